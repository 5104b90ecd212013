#include "protocol/shared_facts.h"

#include <math.h>

#include "protocol/requests.h"
#include "speech/facts.h"

static const char *const WORDS[] = {
    "move",         "timeUp", "offerDraw", "claimDraw", "resign", "requestUndo",
    "requestHints", "answer", "importFen", "abandon",   NULL};
static const CommandType TYPES[] = {COMMAND_PLAY,          COMMAND_EXPIRE, COMMAND_OFFER_DRAW,
                                    COMMAND_CLAIM_DRAW,    COMMAND_RESIGN, COMMAND_REQUEST_UNDO,
                                    COMMAND_REQUEST_HINTS, COMMAND_ANSWER, COMMAND_IMPORT_FEN,
                                    COMMAND_ABANDON};

Command read_shared_fact(Fields fields, const Voice *voice) {
    Command command = {.type = TYPES[read_word(required(fields), "type", WORDS, 0)]};
    bool expires = command.type == COMMAND_EXPIRE;
    command.by = (Color)read_word(expires ? fields : required(fields), "by", COLOR_WORDS, NO_COLOR);
    command.names_the_late = expires && command.by != NO_COLOR;
    bool needs_move = command.type == COMMAND_PLAY || (expires && !has_clocks(voice->session));
    if (needs_move || command.type == COMMAND_CLAIM_DRAW) {
        command.move = read_legal_move(needs_move ? required(fields) : fields,
                                       session_position(voice->session));
        command.has_reading = field_value(fields, "clock");
        command.reading = read_whole(fields, "clock", 0, MAX_CLOCK_MILLISECONDS, 0);
    } else if (!expires) {
        read_arguments(fields, voice, &command);
    }
    return command;
}

static Command resolved(const Command *command, const Outcome *outcome) {
    for (const Event *event = outcome->events; event < outcome->events + outcome->event_count;
         event++) {
        if (event->type == EVENT_MOVE || event->type == EVENT_FLAG_FALL) {
            bool expired =
                outcome->events[0].type == EVENT_TIME_UP || event->type == EVENT_FLAG_FALL;
            CommandType own = claims_with_move(command) ? COMMAND_CLAIM_DRAW : COMMAND_PLAY;
            return (Command){
                .type = expired ? COMMAND_EXPIRE : own, .by = event->color, .move = event->move};
        }
    }
    return outcome->refusal == NOT_REFUSED ? *command : (Command){.type = COMMAND_ASK};
}

static json_t *with_move(json_t *fact, const Session *session, Move move) {
    fact = with(fact, "move", uci_fact(session_position(session), move));
    return has_clocks(session)
               ? with(fact, "clock",
                      json_integer(clock_reading(session, session->history.count - 1)))
               : fact;
}

static json_t *with_argument(json_t *fact, const Session *session, const Command *command) {
    switch (command->type) {
    case COMMAND_PLAY:
    case COMMAND_EXPIRE:
    case COMMAND_CLAIM_DRAW:
        return command->move == NO_MOVE ? fact : with_move(fact, session, command->move);
    case COMMAND_ABANDON:
        return command->draws ? with(fact, "draw", json_true()) : fact;
    case COMMAND_REQUEST_UNDO:
        return with(fact, "plies", json_integer(command->plies));
    case COMMAND_ANSWER:
        return with(fact, "accept", json_boolean(command->accept));
    case COMMAND_IMPORT_FEN:
        return with(fact, "fen", word_fact(command->text));
    default:
        return fact;
    }
}

json_t *write_shared_fact(const Session *session, const Command *command, const Outcome *outcome) {
    Command plain = resolved(command, outcome);
    int kind = 0;
    while (WORDS[kind] && TYPES[kind] != plain.type) {
        kind++;
    }
    if (!WORDS[kind]) {
        return json_null();
    }
    json_t *fact = with(json_object(), "type", word_fact(WORDS[kind]));
    fact = with_argument(with(fact, "by", color_fact(plain.by)), session, &plain);
    if (!has_time_left(session)) {
        return fact;
    }
    double left = round(timer_time_left(session, session->timer.now));
    return with(fact, "timeLeft", json_integer((json_int_t)left));
}
