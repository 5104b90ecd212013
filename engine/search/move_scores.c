#include "search/move_scores.h"

#include <stdlib.h>

enum { HISTORY_LIMIT = 8192, CORRECTION_LIMIT = 1024 };

/* Moves a value towards its limit, by less the nearer it is. */
static inline void nudge(int16_t *value, int bonus, int limit) {
    *value = (int16_t)(*value + bonus - *value * abs(bonus) / limit);
}

static void reward(MoveScores *move_scores, const Frame *frame, Move move, int bonus) {
    if (is_noisy(&frame->position, move)) {
        nudge(capture_slot(move_scores, &frame->position, move), bonus, HISTORY_LIMIT);
        return;
    }
    int piece = moving_piece(&frame->position, move);
    nudge(quiet_slot(move_scores, frame, move), bonus, HISTORY_LIMIT);
    nudge(&(*frame[-1].follow_up)[piece][move_to(move)], bonus, HISTORY_LIMIT);
    nudge(&(*frame[-2].follow_up)[piece][move_to(move)], bonus, HISTORY_LIMIT);
}

void learn_cutoff(MoveScores *move_scores, Frame *frame, Move best, const Tried *tried, int depth) {
    int bonus = smaller(170 * depth - 50, 1400);
    bool quiet = !is_noisy(&frame->position, best);
    if (quiet) {
        frame->killer = best;
    }
    reward(move_scores, frame, best, bonus);
    for (int index = 0; index < tried->count; index++) {
        if (quiet || is_noisy(&frame->position, tried->moves[index])) {
            reward(move_scores, frame, tried->moves[index], -bonus);
        }
    }
}

static inline int16_t *pawn_slot(MoveScores *move_scores, const Position *position) {
    return &move_scores->pawn_correction[position->turn][position->pawn_key % CORRECTION_SIZE];
}

/* By where the knights, bishops and kings stand. */
static inline int16_t *army_slot(MoveScores *move_scores, const Position *position) {
    Bitboard army =
        position->by_piece[KNIGHT] | position->by_piece[BISHOP] | position->by_piece[KING];
    return &move_scores->army_correction[position->turn]
                                        [(army * 0x9E3779B97F4A7C15 >> 51) % CORRECTION_SIZE];
}

int evaluation_correction(MoveScores *move_scores, const Position *position) {
    return (*pawn_slot(move_scores, position) + *army_slot(move_scores, position)) / 16;
}

void learn_correction(MoveScores *move_scores, const Position *position, int error, int depth) {
    int bonus = clamped(error * depth / 6, -CORRECTION_LIMIT / 4, CORRECTION_LIMIT / 4);
    nudge(pawn_slot(move_scores, position), bonus, CORRECTION_LIMIT);
    nudge(army_slot(move_scores, position), bonus, CORRECTION_LIMIT);
}
