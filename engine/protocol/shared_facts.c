#include "protocol/shared_facts.h"

#include <math.h>

#include "protocol/requests.h"
#include "speech/facts.h"

static const char *const WORDS[] = {"move",      "timeUp",      "offerDraw",    "claimDraw",
                                    "resign",    "requestUndo", "requestHints", "answer",
                                    "importFen", NULL};
static const CommandType TYPES[] = {COMMAND_PLAY,          COMMAND_EXPIRE, COMMAND_OFFER_DRAW,
                                    COMMAND_CLAIM_DRAW,    COMMAND_RESIGN, COMMAND_REQUEST_UNDO,
                                    COMMAND_REQUEST_HINTS, COMMAND_ANSWER, COMMAND_IMPORT_FEN};

Command read_shared_fact(Fields fields, const Voice *voice) {
    Command command = {.type = TYPES[read_word(required(fields), "type", WORDS, 0)]};
    bool expires = command.type == COMMAND_EXPIRE;
    command.by = (Color)read_word(expires ? fields : required(fields), "by", COLOR_WORDS, NO_COLOR);
    if (expires || command.type == COMMAND_PLAY) {
        command.move = read_legal_move(required(fields), session_position(voice->session));
    } else {
        read_arguments(fields, voice, &command);
    }
    return command;
}

static Command resolved(const Command *command, const Outcome *outcome) {
    for (const Event *event = outcome->events; event < outcome->events + outcome->event_count;
         event++) {
        if (event->type == EVENT_MOVE) {
            bool expired = outcome->events[0].type == EVENT_TIME_UP;
            return (Command){.type = expired ? COMMAND_EXPIRE : COMMAND_PLAY,
                             .by = event->color,
                             .move = event->move};
        }
    }
    return outcome->refusal == NOT_REFUSED ? *command : (Command){.type = COMMAND_ASK};
}

static json_t *with_argument(json_t *fact, const Position *position, const Command *command) {
    switch (command->type) {
    case COMMAND_PLAY:
    case COMMAND_EXPIRE:
        return with(fact, "move", uci_fact(position, command->move));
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
    fact = with_argument(with(fact, "by", color_fact(plain.by)), session_position(session), &plain);
    if (!timer_is_running(session)) {
        return fact;
    }
    double left = round(timer_time_left(session, session->timer.now));
    return with(fact, "timeLeft", json_integer((json_int_t)left));
}
