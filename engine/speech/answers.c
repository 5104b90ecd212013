#include "speech/answers.h"

#include "chess/movegen.h"
#include "speech/facts.h"
#include "speech/sight.h"

const char *const QUESTION_WORDS[QUESTION_COUNT + 1] = {
    [QUESTION_BOARD] = "board",         [QUESTION_STATUS] = "status",
    [QUESTION_TIME] = "time",           [QUESTION_LAST_MOVE] = "lastMove",
    [QUESTION_TURN] = "turn",           [QUESTION_RECENT_MOVES] = "recentMoves",
    [QUESTION_DIAGRAM] = "diagram",     [QUESTION_PIECES] = "pieces",
    [QUESTION_MATERIAL] = "material",   [QUESTION_THREATS] = "threats",
    [QUESTION_ATTACKERS] = "attackers", [QUESTION_MOVES] = "moves",
    [QUESTION_RANK] = "rank",           [QUESTION_FILE] = "file",
    [QUESTION_DIAGONALS] = "diagonals", [QUESTION_NEAREST] = "nearest",
    [QUESTION_FIND] = "find",           [QUESTION_SUMMARY] = "summary",
    [QUESTION_RESULT] = "result",       [QUESTION_REQUEST] = "request",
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

json_t *with_proposal(json_t *facts, const Position *position) {
    facts = with(facts, "fen", fen_fact(position));
    facts = with(facts, "pieces", json_integer(count_squares(occupied_squares(position))));
    return with(facts, "turn", color_fact(position->turn));
}

json_t *past_move_facts(const Position *position, Move move) {
    Position next = position_after(position, move);
    json_t *facts = with(move_facts(position, move), "check", json_boolean(next.checkers));
    return with(facts, "mate", json_boolean(next.checkers && !has_legal_move(&next)));
}

static json_t *status_facts(const Session *session, const Command *command) {
    (void)command;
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

static json_t *last_move_facts(const Session *session, const Command *command) {
    (void)command;
    const History *history = &session->history;
    if (history->count == 0) {
        return with(json_object(), "move", json_null());
    }
    Position before = history_position(history, history->count - 1);
    return past_move_facts(&before, history->moves[history->count - 1]);
}

json_t *resumed_facts(const Session *session) {
    json_t *facts = status_facts(session, NULL);
    facts = with(facts, "last", last_move_facts(session, NULL));
    facts = with(facts, "selected", occupant_fact(session_position(session), session->selected));
    bool has_time = timer_is_running(session) && session->timer.deadline > session->timer.now;
    return with(facts, "clock",
                has_time ? time_facts(session, timer_seconds_left(session)) : json_null());
}

/* With the facts of the event that told of it, so that it is asked again in the same words. */
static json_t *request_facts(const Session *session, const Command *command) {
    (void)command;
    const Request *request = &session->request;
    json_t *facts = with(json_object(), "type", request_fact(request->type));
    if (request->type == NO_REQUEST) {
        return facts;
    }
    facts = with(facts, "color", color_fact(request->by));
    facts = with(facts, "plies", json_integer(request->plies));
    return request->type == REQUEST_IMPORT ? with_proposal(facts, &request->position) : facts;
}

static json_t *recent_move_facts(const Session *session, const Command *command) {
    const History *history = &session->history;
    int first = history->count > command->plies ? history->count - command->plies : 0;
    Position position = history_position(history, first);
    json_t *moves = json_array();
    for (int ply = first; ply < history->count; ply++) {
        json_t *facts = past_move_facts(&position, history->moves[ply]);
        moves = plus(moves,
                     with(facts, "numbered", json_boolean(ply == first || position.turn == WHITE)));
        position = position_after(&position, history->moves[ply]);
    }
    return with(json_object(), "moves", moves);
}

static const struct {
    Answer *answer;
    bool needs_square;
} ANSWERS[QUESTION_COUNT] = {
    [QUESTION_BOARD] = {board_facts, false},
    [QUESTION_STATUS] = {status_facts, false},
    [QUESTION_LAST_MOVE] = {last_move_facts, false},
    [QUESTION_TURN] = {status_facts, false},
    [QUESTION_RECENT_MOVES] = {recent_move_facts, false},
    [QUESTION_DIAGRAM] = {diagram_facts, false},
    [QUESTION_PIECES] = {pieces_facts, false},
    [QUESTION_MATERIAL] = {material_facts, false},
    [QUESTION_THREATS] = {threat_facts, false},
    [QUESTION_ATTACKERS] = {attacker_facts, true},
    [QUESTION_MOVES] = {destination_facts, true},
    [QUESTION_RANK] = {rank_facts, true},
    [QUESTION_FILE] = {file_facts, true},
    [QUESTION_DIAGONALS] = {diagonal_facts, true},
    [QUESTION_NEAREST] = {nearest_facts, true},
    [QUESTION_FIND] = {find_facts, false},
    [QUESTION_SUMMARY] = {status_facts, false},
    [QUESTION_RESULT] = {status_facts, false},
    [QUESTION_REQUEST] = {request_facts, false},
};

bool question_needs_square(Question question) {
    return ANSWERS[question].needs_square;
}

json_t *answer_facts(const Session *session, const Command *command, const Event *event) {
    return command->question == QUESTION_TIME ? time_facts(session, event->count)
                                              : ANSWERS[command->question].answer(session, command);
}
