/* Static exchange evaluation: who comes out ahead when both sides keep capturing on one square. */
#pragma once

#include "chess/position.h"

/* The usual count in centipawns, by Piece, with 0 for the king and for no piece. */
extern const int PIECE_VALUES[PIECE_COUNT + 1];

/* Whether the move gains at least `threshold`. Pins are ignored. */
bool exchange_gains(const Position *position, Move move, int threshold);
