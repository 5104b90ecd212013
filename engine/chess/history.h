/* The moves of a game, and the draws that depend on them. */
#pragma once

#include "chess/position.h"

/* Ten bytes a half-move: earlier positions are found by replaying, which takes microseconds. */
typedef struct {
    Position start;
    Position current;
    Move *moves;
    Key *keys; /* of the position before each move */
    int count;
    int capacity;
} History;

typedef enum {
    NO_ENDING,
    ENDING_CHECKMATE,
    ENDING_STALEMATE,
    ENDING_REPETITION,
    ENDING_FIFTY_MOVES,
    ENDING_INSUFFICIENT_MATERIAL,
    ENDING_AGREEMENT,
    ENDING_RESIGNATION,
    ENDING_DECLARED, /* by a host, for a reason of its own */
    ENDING_TIMEOUT,
    ENDING_DEAD_POSITION,
    ENDING_ABANDONED,
    ENDING_COUNT
} Ending;

/* Whether it is for want of a legal move, so that no rule could have play go on. */
static inline bool leaves_no_move(Ending ending) {
    return ending == ENDING_CHECKMATE || ending == ENDING_STALEMATE;
}

/* Whether any loser is named with it, and not read off the board. */
static inline bool names_loser(Ending ending) {
    return ending == ENDING_RESIGNATION || ending == ENDING_DECLARED || ending == ENDING_TIMEOUT ||
           ending == ENDING_ABANDONED;
}

enum { FIFTY_MOVE_PLIES = 100, SEVENTY_FIVE_MOVE_PLIES = 150 };

/* The longest game that the FIDE Laws allow has 17,697 half-moves. With draws ignored there is no
 * such bound, and a save must still fit in a request. */
enum { MAX_GAME_PLIES = 50000 };

/* Starts again from a position. The history must be zeroed or in use. */
void history_restart(History *history, const Position *start);
void history_free(History *history);

/* Makes room for more moves. False when memory runs out, with the history as it was. */
bool history_reserve(History *history, int more);

/* Plays a legal move, for which there must be room. */
void history_play(History *history, Move move);

/* Keeps only the first `count` moves. */
void history_truncate(History *history, int count);

/* The position after the first `ply` moves. */
Position history_position(const History *history, int ply);

bool insufficient_material(const Position *position);

/* Checkmate, stalemate or insufficient material: the endings that no option turns off. */
Ending forced_ending(const Position *position);

/* How often the current position has stood, this time included. */
int count_occurrences(const History *history);

/* Threefold repetition or fifty moves, if one holds now. */
Ending claimable_draw(const History *history);

/* The same, if it would hold after a legal move. */
Ending claimable_draw_after(const History *history, Move move);

/* Fivefold repetition or seventy-five moves, which need no claim (FIDE 9.6). */
Ending automatic_draw(const History *history);
