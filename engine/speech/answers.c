#include "speech/answers.h"

#include "chess/movegen.h"
#include "speech/facts.h"

const char *const QUESTION_WORDS[QUESTION_COUNT + 1] = {
    [QUESTION_BOARD] = "board",
    [QUESTION_STATUS] = "status",
    [QUESTION_TIME] = "time",
    [QUESTION_LAST_MOVE] = "lastMove",
};

json_t *with_result(json_t *facts, Ending ending, Color winner) {
    facts = with(facts, "reason", ending_fact(ending));
    facts = with(facts, "winner", color_fact(winner));
    return with(facts, "loser", color_fact(winner == NO_COLOR ? NO_COLOR : opposite(winner)));
}

json_t *pending_request_fact(const Session *session) {
    if (session->request.type == NO_REQUEST) {
        return json_null();
    }
    json_t *facts = with(json_object(), "type", request_fact(session->request.type));
    return with(facts, "by", color_fact(session->request.by));
}

json_t *past_move_facts(const Position *position, Move move) {
    Position next = position_after(position, move);
    json_t *facts = with(move_facts(position, move), "check", json_boolean(next.checkers));
    return with(facts, "mate", json_boolean(next.checkers && !has_legal_move(&next)));
}

static json_t *board_facts(const Position *position) {
    json_t *ranks = json_array();
    for (int rank = 7; rank >= 0; rank--) {
        Bitboard squares = occupied_squares(position) & rank_set(rank);
        json_t *facts = with(json_object(), "rank", json_integer(rank + 1));
        ranks = plus(ranks, with(facts, "pieces", occupants_fact(position, squares)));
    }
    return with(json_object(), "ranks", ranks);
}

static json_t *status_facts(const Session *session) {
    const Position *position = session_position(session);
    json_t *facts = with(json_object(), "turn", color_fact(position->turn));
    facts = with(facts, "number", json_integer(position->move_number));
    facts = with(facts, "check", json_boolean(position->checkers));
    facts = with(facts, "promoting", json_boolean(session->phase == PHASE_PROMOTING));
    facts = with(facts, "request", pending_request_fact(session));
    return with_result(facts, session->ending, session->winner);
}

static json_t *time_facts(const Session *session, int seconds_left) {
    json_t *facts = with(json_object(), "timed", json_boolean(session->options.turn_seconds));
    facts = with(facts, "running", json_boolean(timer_is_running(session)));
    facts = with(facts, "turn", color_fact(session_turn(session)));
    return with_duration(facts, seconds_left);
}

static json_t *last_move_facts(const History *history) {
    if (history->count == 0) {
        return with(json_object(), "move", json_null());
    }
    Position before = history_position(history, history->count - 1);
    return past_move_facts(&before, history->moves[history->count - 1]);
}

json_t *answer_facts(const Session *session, const Command *command, const Event *event) {
    switch (command->question) {
    case QUESTION_BOARD:
        return board_facts(session_position(session));
    case QUESTION_STATUS:
        return status_facts(session);
    case QUESTION_TIME:
        return time_facts(session, event->count);
    default:
        return last_move_facts(&session->history);
    }
}
