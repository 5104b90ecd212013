/* The legal moves most like a typed move that was refused. */
#pragma once

#include "chess/move_text.h"
#include "chess/position.h"

enum { MAX_NEAREST = 3 };

typedef struct {
    Move moves[MAX_NEAREST];
    int count;
} NearestMoves;

/* For a text that was understood, by what it describes. */
NearestMoves nearest_to_pattern(const Position *position, const MovePattern *pattern);

/* For one that was not, by its spelling. */
NearestMoves nearest_to_spelling(const Position *position, const char *text);
