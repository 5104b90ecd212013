/* A server's short way to play an ordinary move. Nobody hears its games, and the objects of `apply`
 * cost it several times as much as the rules do. */
#include <math.h>
#include <string.h>

#include "chess/notation.h"
#include "protocol/calls.h"
#include "speech/facts.h"

enum { AT_GAME, AT_COLOR, AT_MOVE, AT_NOW, JUDGED_FIELDS };

/* Up to here, a whole number of milliseconds is exact, with any turn added. */
static const double LATEST_TIME = 1e15;

static double whole_at(const json_t *request, size_t index, double most) {
    const json_t *value = json_array_get(request, index);
    double number = json_is_number(value) ? json_number_value(value) : -1;
    return number <= most && number == floor(number) ? number : -1;
}

static const char *text_at(const json_t *request, size_t index) {
    const json_t *value = json_array_get(request, index);
    const char *text = json_string_value(value);
    return text && strlen(text) == json_string_length(value) ? text : "";
}

static void add_time(Text *reply, bool exists, double milliseconds) {
    text_add(reply, exists ? "," : ",null");
    if (exists) {
        text_add_number(reply, (long long)round(milliseconds));
    }
}

static bool play(Session *session, const Command *command, Text *reply) {
    Session checkpoint = *session;
    Outcome outcome;
    session_apply(session, command, &outcome);
    bool is_ordinary = outcome.refusal == NOT_REFUSED && session->ending == NO_ENDING;
    if (is_ordinary) {
        int plies = session->history.count;
        bool timed = has_clocks(session);
        text_add(reply, "{\"result\":[");
        text_add_number(reply, plies);
        add_time(reply, timed, timed ? clock_reading(session, plies - 1) : 0);
        add_time(reply, has_time_left(session), timer_time_left(session, session->timer.now));
        add_time(reply, timer_is_running(session) && !session->timer.paused,
                 session->timer.deadline);
        text_add(reply, "]}");
    }
    if (!is_ordinary || reply->failed) {
        *session = checkpoint;
    }
    return is_ordinary;
}

bool answer_judged_move(Engine *engine, const json_t *request) {
    int handle = (int)fmax(whole_at(request, AT_GAME, engine->game_capacity - 1), -1);
    Game *game = handle < 0 ? NULL : engine->games[handle];
    double now = whole_at(request, AT_NOW, LATEST_TIME);
    if (!game || now < 0 || json_array_size(request) != JUDGED_FIELDS) {
        return reply_with(engine, json_null());
    }
    Session *session = &game->session;
    Command command = {.type = COMMAND_PLAY,
                       .by = session_turn(session),
                       .now = now,
                       .move = uci_read(session_position(session), text_at(request, AT_MOVE))};
    bool is_played = command.move != NO_MOVE &&
                     strcmp(text_at(request, AT_COLOR), COLOR_WORDS[command.by]) == 0 &&
                     session_reserve(session) && play(session, &command, &engine->reply);
    return is_played ? !engine->reply.failed : reply_with(engine, json_null());
}
