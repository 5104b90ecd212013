/* The calls that look at a game, set its speech and close it. */
#include <limits.h>

#include "protocol/calls.h"
#include "protocol/requests.h"
#include "protocol/saves.h"
#include "protocol/view.h"
#include "session/standing.h"
#include "speech/dictation.h"
#include "speech/facts.h"
#include "speech/speech.h"

static bool reply_with_save(Engine *engine, const Game *game, Fields fields) {
    double now = read_time(read_object(fields, "options"), game->session.timer.now);
    return fields.complaint->field ? reply_bad_option(engine, fields)
                                   : reply_with(engine, write_save(game, now));
}

bool call_save(Engine *engine, Game *game, Fields fields) {
    return reply_with_save(engine, game, fields);
}

/* A save without what belongs to one board: the piece in hand, and how its player listens. */
bool call_snapshot(Engine *engine, Game *game, Fields fields) {
    Game shared = {.session = game->session, .voice = plain_voice(engine, &game->session)};
    shared.session.selected = NO_SQUARE;
    shared.session.promotion_square = NO_SQUARE;
    shared.voice.catalogue = engine->languages.catalogues[0];
    return reply_with_save(engine, &shared, fields);
}

bool call_sync(Engine *engine, Game *game, Fields fields) {
    Session *session = &game->session;
    double now = read_time(read_object(fields, "options"), session->timer.now);
    Game other = {.voice = game->voice};
    Outcome outcome;
    json_t *error = load_save(engine, fields, now, &other, &outcome);
    bool is_read = json_is_null(error);
    bool is_same = is_read && is_same_game(session, &other.session);
    bool replied = is_read ? reply_with(engine, json_boolean(is_same)) : reply_error(engine, error);
    if (replied && is_same && has_time_left(session)) {
        for (int ply = first_timed_ply(session);
             has_clocks(session) && ply < session->history.count; ply++) {
            session_set_reading(session, ply, clock_reading(&other.session, ply));
        }
        session_set_time_left(session, now, timer_time_left(&other.session, now));
    }
    session_free(&other.session);
    return replied;
}

bool call_view(Engine *engine, Game *game, Fields fields) {
    (void)fields;
    return reply_with(engine, write_view(&game->voice, &game->labels));
}

bool call_about(Engine *engine, Game *game, Fields fields) {
    (void)fields;
    json_t *about = with(json_object(), "seed", json_integer((int64_t)game->session.seed));
    about = with(about, "givenPlies", json_integer(game->session.given_plies));
    return reply_with(engine,
                      with(about, "listener", word_fact(LISTENER_WORDS[game->voice.listener])));
}

bool call_record(Engine *engine, Game *game, Fields fields) {
    int first_ply = read_whole(fields, "firstPly", 0, INT_MAX, 0);
    return fields.complaint->field ? reply_bad_option(engine, fields)
                                   : reply_with(engine, describe_record(&game->voice, first_ply));
}

bool call_read_words(Engine *engine, Game *game, Fields fields) {
    const char *text = read_text(required(fields), "text", MAX_MOVE_CHARACTERS, "");
    return fields.complaint->field ? reply_bad_option(engine, fields)
                                   : reply_with(engine, named_facts(&game->voice, text));
}

bool call_set_speech(Engine *engine, Game *game, Fields fields) {
    Voice voice = game->voice;
    read_speech(read_object(fields, "speech"), &voice);
    if (fields.complaint->field) {
        return reply_bad_option(engine, fields);
    }
    if (!reply_with(engine, json_null())) {
        return false;
    }
    game->voice = voice;
    seat_listener(game, game->session.audience.premoves);
    labels_clear(&game->labels);
    return true;
}

bool call_close(Engine *engine, Game *game, Fields fields) {
    int handle = read_whole(fields, "game", 0, INT_MAX, 0);
    if (!reply_with(engine, json_null())) {
        return false;
    }
    game_free(game);
    engine->games[handle] = NULL;
    engine->first_free = handle < engine->first_free ? handle : engine->first_free;
    return true;
}
