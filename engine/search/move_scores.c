#include "search/move_scores.h"

#include <stdlib.h>

enum { HISTORY_LIMIT = 8192, CORRECTION_LIMIT = 1024 };

/* Moves a value towards its limit, by less the nearer it is. */
static inline void nudge(int16_t *value, int bonus, int limit) {
    *value = (int16_t)(*value + bonus - *value * abs(bonus) / limit);
}

void reward_move(MoveScores *move_scores, const Frame *frame, Move move, int bonus) {
    if (is_noisy(&frame->position, move)) {
        nudge(capture_slot(move_scores, &frame->position, move), bonus, HISTORY_LIMIT);
        return;
    }
    int piece = moving_piece(&frame->position, move);
    nudge(quiet_slot(move_scores, frame, move), bonus, HISTORY_LIMIT);
    nudge(&(*frame[-1].follow_up)[piece][move_to(move)], bonus, HISTORY_LIMIT);
    nudge(&(*frame[-2].follow_up)[piece][move_to(move)], bonus, HISTORY_LIMIT);
    nudge(&(*frame[-4].follow_up)[piece][move_to(move)], bonus, HISTORY_LIMIT);
}

void learn_cutoff(MoveScores *move_scores, Frame *frame, Move best, const Tried *tried, int depth) {
    int bonus = bonus_for(depth);
    bool quiet = !is_noisy(&frame->position, best);
    if (quiet) {
        frame->killer = best;
    }
    reward_move(move_scores, frame, best, bonus);
    for (int index = 0; index < tried->count; index++) {
        if (quiet || is_noisy(&frame->position, tried->moves[index])) {
            reward_move(move_scores, frame, tried->moves[index], -bonus);
        }
    }
}

/* The evaluation tends to be off alike where the pawns, either side's other pieces, the knights and
 * bishops, or the last two moves are the same. */
static inline void find_corrections(MoveScores *move_scores, const Frame *frame, int16_t **slots) {
    const Position *position = &frame->position;
    Bitboard pawns = position->by_piece[PAWN];
    Key keys[CORRECTION_KINDS] = {
        position->pawn_key,
        position->by_color[WHITE] & ~pawns,
        position->by_color[BLACK] & ~pawns,
        position->by_piece[KNIGHT] | position->by_piece[BISHOP] | position->by_piece[KING],
        (Key)frame[-1].move << 16 | frame[-2].move,
    };
    for (int kind = 0; kind < CORRECTION_KINDS; kind++) {
        Key mixed = (keys[kind] ^ keys[kind] >> 31) * 0x9E3779B97F4A7C15;
        slots[kind] =
            &move_scores->corrections[kind][position->turn][mixed >> (64 - CORRECTION_BITS)];
    }
}

int evaluation_correction(MoveScores *move_scores, const Frame *frame) {
    int16_t *slots[CORRECTION_KINDS];
    int sum = 0;
    find_corrections(move_scores, frame, slots);
    for (int kind = 0; kind < CORRECTION_KINDS; kind++) {
        sum += *slots[kind];
    }
    return sum / 24;
}

void learn_correction(MoveScores *move_scores, const Frame *frame, int error, int depth) {
    int16_t *slots[CORRECTION_KINDS];
    int bonus = clamped(error * depth / 4, -CORRECTION_LIMIT / 4, CORRECTION_LIMIT / 4);
    find_corrections(move_scores, frame, slots);
    for (int kind = 0; kind < CORRECTION_KINDS; kind++) {
        nudge(slots[kind], bonus, CORRECTION_LIMIT);
    }
}
