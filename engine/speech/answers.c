#include "speech/answers.h"

#include "chess/chess960.h"
#include "chess/movegen.h"
#include "speech/clock_facts.h"
#include "speech/dangers.h"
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
    [QUESTION_CAPTURES] = "captures",
};

json_t *with_result(json_t *facts, const Session *session, Ending ending, Color winner) {
    facts = is_drawn_outright(session) ? with(facts, "outright", json_true()) : facts;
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
    Move premove = session->premove.move;
    if (premove != NO_MOVE && !session->audience.plays[position->turn]) {
        facts = with(facts, "premove", premove_facts(position, premove));
    }
    return with_result(facts, session, session->ending, session->winner);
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

json_t *with_conditions(json_t *facts, const Session *session) {
    const Position *start = &session->history.start;
    facts = has_clocks(session) ? with_time_control(facts, session) : facts;
    if (!is_chess960(start)) {
        return facts;
    }
    facts = with(facts, "variant", word_fact(VARIANT_WORDS[VARIANT_CHESS960]));
    bool is_fresh = session->history.count < 2 && chess960_number(start) >= 0;
    return with(facts, "backRank", occupants_fact(start, is_fresh ? rank_set(0) : 0));
}

static json_t *clock_time_facts(const Voice *voice, Color by, int running) {
    json_t *facts = time_facts(voice->session, (running + 999) / 1000);
    return with_clocks(with(facts, "timed", json_true()), voice, by, running);
}

json_t *resumed_facts(const Voice *voice) {
    const Session *session = voice->session;
    json_t *facts = status_facts(session, NULL);
    facts = with(facts, "last", last_move_facts(session, NULL));
    facts = with(facts, "selected", occupant_fact(session_position(session), session->selected));
    facts = with_conditions(facts, session);
    if (clocks_have_started(session) && session->ending == NO_ENDING) {
        facts = with_clocks(facts, voice, NO_COLOR, clock_left(session, session_turn(session)));
    }
    bool has_time = !has_clocks(session) && timer_is_running(session) &&
                    session->timer.deadline > session->timer.now;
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
    Phrasing *phrasing;
    bool needs_square;
    bool has_marks;
} ANSWERS[QUESTION_COUNT] = {
    [QUESTION_BOARD] = {.answer = board_facts, .phrasing = with_board_rows},
    [QUESTION_STATUS] = {.answer = status_facts},
    [QUESTION_LAST_MOVE] = {.answer = last_move_facts, .has_marks = true},
    [QUESTION_TURN] = {.answer = status_facts},
    [QUESTION_RECENT_MOVES] = {.answer = recent_move_facts},
    [QUESTION_DIAGRAM] = {.answer = diagram_facts},
    [QUESTION_PIECES] = {.answer = pieces_facts, .has_marks = true},
    [QUESTION_MATERIAL] = {.answer = material_facts},
    [QUESTION_THREATS] = {.answer = threat_facts, .phrasing = with_told_dangers, .has_marks = true},
    [QUESTION_ATTACKERS] = {.answer = attacker_facts, .needs_square = true, .has_marks = true},
    [QUESTION_MOVES] = {.answer = destination_facts, .needs_square = true, .has_marks = true},
    [QUESTION_RANK] = {.answer = rank_facts, .needs_square = true, .has_marks = true},
    [QUESTION_FILE] = {.answer = file_facts, .needs_square = true, .has_marks = true},
    [QUESTION_DIAGONALS] = {.answer = diagonal_facts, .needs_square = true, .has_marks = true},
    [QUESTION_NEAREST] = {.answer = nearest_facts, .needs_square = true, .has_marks = true},
    [QUESTION_FIND] = {.answer = find_facts, .has_marks = true},
    [QUESTION_SUMMARY] = {.answer = status_facts},
    [QUESTION_RESULT] = {.answer = status_facts},
    [QUESTION_REQUEST] = {.answer = request_facts},
    [QUESTION_CAPTURES] = {.answer = capture_facts, .has_marks = true},
};

bool question_needs_square(Question question) {
    return ANSWERS[question].needs_square;
}

json_t *describe_answer(const Voice *voice, const Command *command, const Event *event) {
    Question question = command->question;
    const char *message = QUESTION_WORDS[question];
    json_t *facts;
    if (question != QUESTION_TIME) {
        facts = ANSWERS[question].answer(voice->session, command);
    } else if (has_clocks(voice->session)) {
        facts = clock_time_facts(voice, command->by, event->count);
        message = "clocks";
    } else {
        facts = time_facts(voice->session, event->count);
    }
    Phrasing *phrasing = ANSWERS[question].phrasing;
    json_t *told = phrasing ? phrasing(copy_of_facts(facts), voice, command) : json_incref(facts);
    Bitboard named = 0;
    json_t *described = with(json_object(), "type", word_fact(QUESTION_WORDS[question]));
    described = with(described, "text", say_naming(voice, message, told, &named));
    json_decref(told);
    if (ANSWERS[question].has_marks) {
        described = with(described, "marks", squares_fact(named));
    }
    return with(described, "data", facts);
}
