/* Gives each refusal its code, facts and sentence. */
#include <stdio.h>

#include "chess/movegen.h"
#include "speech/answers.h"
#include "speech/facts.h"
#include "speech/speech.h"

static const char *const CODES[REFUSAL_COUNT] = {
    [REFUSED_NOT_YOUR_TURN] = "not_your_turn",
    [REFUSED_GAME_OVER] = "game_over",
    [REFUSED_GAME_TOO_LONG] = "game_too_long",
    [REFUSED_PROMOTION_PENDING] = "promotion_pending",
    [REFUSED_NO_PROMOTION] = "no_promotion",
    [REFUSED_NOTHING_TO_CANCEL] = "nothing_to_cancel",
    [REFUSED_NOTHING_TO_UNDO] = "nothing_to_undo",
    [REFUSED_REQUEST_PENDING] = "request_pending",
    [REFUSED_NO_REQUEST] = "no_request",
    [REFUSED_OWN_REQUEST] = "own_request",
    [REFUSED_AIDS_OFF] = "aids_off",
    [REFUSED_HINTS_ON] = "hints_on",
    [REFUSED_CLAIMS_OFF] = "claims_off",
    [REFUSED_NOTHING_TO_CLAIM] = "nothing_to_claim",
    [REFUSED_WRONG_CLAIM] = "nothing_to_claim",
    [REFUSED_NO_TIMER] = "no_timer",
    [REFUSED_PREMOVE] = "bad_premove",
    [REFUSED_AMBIGUOUS_PREMOVE] = "ambiguous_premove",
    [REFUSED_NO_PREMOVE] = "no_premove",
};

static const struct {
    const char *code;
    const char *reason;
} MATCH_WORDS[MATCH_KIND_COUNT] = {
    [MATCH_UNREADABLE] = {"unreadable_move", NULL},
    [MATCH_AMBIGUOUS] = {"ambiguous_move", NULL},
    [MATCH_EMPTY_SQUARE] = {"empty_square", NULL},
    [MATCH_ENEMY_PIECE] = {"enemy_piece", NULL},
    [MATCH_WRONG_PIECE] = {"wrong_piece", NULL},
    [MATCH_NO_SUCH_PIECE] = {"illegal_move", "no_such_piece"},
    [MATCH_OUT_OF_REACH] = {"illegal_move", "out_of_reach"},
    [MATCH_NO_SUCH_CAPTURE] = {"illegal_move", "no_such_capture"},
    [MATCH_BAD_PROMOTION] = {"illegal_move", "bad_promotion"},
    [MATCH_NO_PROMOTION] = {"illegal_move", "not_a_promotion"},
    [MATCH_OBSTACLE] = {"illegal_move", NULL},
};

static const char *const OBSTACLE_WORDS[NO_OBSTACLE] = {
    [OBSTACLE_SHAPE] = "wrong_shape",
    [OBSTACLE_ALREADY_THERE] = "already_there",
    [OBSTACLE_PAWN_JUMP] = "pawn_jump",
    [OBSTACLE_NOTHING_TO_CAPTURE] = "nothing_to_capture",
    [OBSTACLE_BLOCKED] = "blocked",
    [OBSTACLE_OWN_PIECE] = "own_piece",
    [OBSTACLE_CASTLING_RIGHT] = "castling_right",
    [OBSTACLE_CASTLING_BLOCKED] = "castling_blocked",
    [OBSTACLE_CASTLING_IN_CHECK] = "castling_in_check",
    [OBSTACLE_CASTLING_ATTACKED] = "castling_attacked",
    [OBSTACLE_ATTACKED] = "attacked",
    [OBSTACLE_IN_CHECK] = "in_check",
    [OBSTACLE_PINNED] = "pinned",
};

static const char *const FEN_WORDS[FEN_FAULT_COUNT] = {
    [FEN_EMPTY] = "empty",
    [FEN_TOO_LONG] = "too_long",
    [FEN_RANK_COUNT] = "rank_count",
    [FEN_SQUARE_COUNT] = "square_count",
    [FEN_UNKNOWN_LETTER] = "unknown_letter",
    [FEN_TURN] = "turn",
    [FEN_CASTLING] = "castling",
    [FEN_EN_PASSANT] = "en_passant",
    [FEN_COUNTER] = "counter",
    [FEN_EXTRA_TEXT] = "extra_text",
    [FEN_KING_COUNT] = "king_count",
    [FEN_BACK_RANK_PAWN] = "back_rank_pawn",
    [FEN_PIECE_COUNT] = "piece_count",
    [FEN_PAWN_COUNT] = "pawn_count",
    [FEN_WAITING_IN_CHECK] = "waiting_in_check",
};

static json_t *choice_facts(const Position *position, const MoveMatch *match) {
    json_t *choices = json_array();
    for (Bitboard origins = match->choices; origins;) {
        Square from = pop_square(&origins);
        for (Bitboard rest = match->targets ? match->targets & legal_targets(position, from)
                                            : bit(match->to);
             rest;) {
            Move move = move_between(position, from, pop_square(&rest), QUEEN);
            choices = plus(choices, move_facts(position, move));
        }
    }
    return choices;
}

static json_t *with_nearest(json_t *facts, const Position *position, const NearestMoves *nearest) {
    json_t *moves = json_array();
    for (int index = 0; index < nearest->count; index++) {
        moves = plus(moves, move_facts(position, nearest->moves[index]));
    }
    return with(facts, "nearest", moves);
}

json_t *match_facts(const Position *position, const MoveMatch *match) {
    const Obstacle *obstacle = &match->obstacle;
    const char *reason = match->kind == MATCH_OBSTACLE ? OBSTACLE_WORDS[obstacle->kind]
                                                       : MATCH_WORDS[match->kind].reason;
    json_t *facts = with(json_object(), "reason", word_fact(reason));
    facts = with(facts, "piece", piece_fact(match->piece));
    facts = with(facts, "victim", piece_fact(match->victim));
    facts = with(facts, "from", square_fact(match->from));
    facts = with(facts, "to", square_fact(match->to));
    facts = with(facts, "square", square_fact(obstacle->square));
    facts = with(facts, "castle", word_fact(WING_WORDS[obstacle->wing]));
    facts = with(facts, "found", occupant_fact(position, match->from));
    facts = with(facts, "culprit", occupant_fact(position, obstacle->culprit));
    return match->kind == MATCH_AMBIGUOUS ? with(facts, "choices", choice_facts(position, match))
                                          : facts;
}

json_t *fen_facts(const FenReport *report) {
    json_t *facts = with(json_object(), "reason", word_fact(FEN_WORDS[report->fault]));
    facts = with(facts, "color", color_fact(report->color));
    facts = with(facts, "square", square_fact(report->square));
    facts = with(facts, "rank", json_integer(report->rank));
    facts = with(facts, "count", json_integer(report->count));
    return with(facts, "found", word_fact(report->found));
}

json_t *describe_error(const Voice *voice, const char *code, json_t *facts) {
    char message[48];
    (void)snprintf(message, sizeof message, "error.%s", code);
    json_t *error = with(json_object(), "code", word_fact(code));
    error = with(error, "text", say(voice, message, facts));
    error = with(error, "sound", word_fact("illegal"));
    return with(error, "data", facts);
}

json_t *describe_refusal(const Voice *voice, const Outcome *outcome) {
    const Session *session = voice->session;
    if (outcome->refusal == REFUSED_FEN) {
        return describe_error(voice, "bad_fen", fen_facts(&outcome->fen));
    }
    if (outcome->refusal == REFUSED_OTHER_VARIANT) {
        return describe_error(voice, "bad_fen",
                              with(json_object(), "reason", word_fact("variant")));
    }
    if (outcome->refusal == REFUSED_MOVE) {
        const Position *position = session_position(session);
        json_t *facts =
            with_nearest(match_facts(position, &outcome->match), position, &outcome->nearest);
        return describe_error(voice, MATCH_WORDS[outcome->match.kind].code, facts);
    }
    json_t *facts = with(json_object(), "turn", color_fact(session_turn(session)));
    facts = with(facts, "request", pending_request_fact(session));
    facts = with(facts, "played", json_integer(session->history.count));
    facts = with(facts, "autoDraw", json_boolean(session->options.auto_draw));
    if (outcome->refusal == REFUSED_WRONG_CLAIM) {
        facts = with(facts, "withMove", json_true());
    }
    return describe_error(voice, CODES[outcome->refusal], facts);
}
