/* How good a position is, without looking ahead. */
#pragma once

#include "chess/position.h"
#include "search/weights.h"

enum { MAX_EVALUATION = 20000 };
enum { FULL_PHASE = 24, FULL_SCALE = 64, DANGER_DIVISOR = 256, PAWN_CACHE_SIZE = 1 << 13 };

/* What depends on pawns and kings alone. */
typedef struct {
    Key key;
    Bitboard passed;
    Score score;
} PawnEntry;

/* Start from a zeroed struct. */
typedef struct {
    PawnEntry entries[PAWN_CACHE_SIZE];
} PawnCache;

/* In centipawns, for the side to move. */
int evaluate(const Position *position, PawnCache *cache);

/* How often each weight counted, for the tuner. Written only in a build with EARSHOT_TRACE. */
typedef struct {
    int counts[COLOR_COUNT][WEIGHT_COUNT];
    int phase;
    int scale[COLOR_COUNT]; /* of the endgame value, should that colour be ahead */
} Trace;

int evaluate_traced(const Position *position, Trace *trace);
