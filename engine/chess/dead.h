/* Positions in which mate has become impossible. Each answer is true only when it is proved, takes
 * a bounded time and allocates nothing. The side to move must have a legal move. */
#pragma once

#include "chess/position.h"

/* Whether no series of legal moves lets `color` give mate (FIDE 6.9). */
bool cannot_mate(const Position *position, Color color);

/* Whether that is so of both sides (FIDE 5.2.2). */
bool is_dead_position(const Position *position);
