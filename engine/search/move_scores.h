/* Learning during a search: history scores for ordering moves, and corrections to evaluation. */
#pragma once

#include "search/searcher.h"

enum { MAX_TRIED = 32 };

/* The moves that a node has searched without success. */
typedef struct {
    Move moves[MAX_TRIED];
    int count;
} Tried;

static inline int16_t *quiet_slot(MoveScores *move_scores, const Frame *frame, Move move) {
    int threats = contains(frame->legal.danger, move_from(move)) +
                  2 * contains(frame->legal.danger, move_to(move));
    return &move_scores->quiet[frame->position.turn][threats][move & 0xFFF];
}

static inline int16_t *capture_slot(MoveScores *move_scores, const Position *position, Move move) {
    return &move_scores->capture[captured_piece(position, move)][moving_piece(position, move)]
                                [move_to(move)];
}

static inline int quiet_history(MoveScores *move_scores, const Frame *frame, Move move) {
    int piece = moving_piece(&frame->position, move);
    return *quiet_slot(move_scores, frame, move) + (*frame[-1].follow_up)[piece][move_to(move)] +
           (*frame[-2].follow_up)[piece][move_to(move)] +
           (*frame[-4].follow_up)[piece][move_to(move)] / 2;
}

/* Rewards the move that caused a cutoff, at the cost of those tried before it. */
void learn_cutoff(MoveScores *move_scores, Frame *frame, Move best, const Tried *tried, int depth);

/* Raises or lowers the history of one of the frame's moves. */
void reward_move(MoveScores *move_scores, const Frame *frame, Move move, int bonus);

static inline int bonus_for(int depth) {
    return smaller(170 * depth - 50, 1400);
}

int evaluation_correction(MoveScores *move_scores, const Frame *frame);
void learn_correction(MoveScores *move_scores, const Frame *frame, int error, int depth);
