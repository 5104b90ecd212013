/* Hands out a node's moves, likeliest first. Each stage is ordered only if the search gets to it.
 */
#pragma once

#include "search/searcher.h"

typedef enum {
    STAGE_TABLE_MOVE,
    STAGE_LIST_NOISY,
    STAGE_GOOD_NOISY,
    STAGE_KILLER,
    STAGE_LIST_QUIET,
    STAGE_QUIET,
    STAGE_BAD_NOISY,
} Stage;

typedef struct {
    MoveScores *move_scores;
    const Frame *frame;
    Stage stage;
    Move table_move;
    Move killer;
    bool skip_quiet; /* the search may set this at any time */
    int next;
    int end;
    int bad_count;             /* losing captures wait at the front of the list */
    int32_t ranked[MAX_MOVES]; /* a rank in the high half, a move in the low */
} Picker;

/* The frame's legal moves must have been found. `table_move` may be any bits. */
void picker_start(Picker *picker, Searcher *searcher, const Frame *frame, Move table_move,
                  bool skip_quiet);

/* NO_MOVE when none is left. */
Move picker_next(Picker *picker);
