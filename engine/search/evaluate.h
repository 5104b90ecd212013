/* How good a position is by rules of thumb, without looking ahead and without the network. */
#pragma once

#include "chess/position.h"

enum { MAX_EVALUATION = 20000, FULL_SCALE = 64 };

/* In centipawns, for the side to move. */
int evaluate(const Position *position);

/* endgames.c. How much of its lead in an ending that side can hope to use, of FULL_SCALE. */
int endgame_scale(const Position *position, Color strong);

/* Guides that side to mate a bare king. 0 if there is none, or it cannot be forced. */
int mating_value(const Position *position, Color strong);

/* That side's worth if its pawn and the kings are all that is left, else 0. */
int lone_pawn_value(const Position *position, Color strong);
