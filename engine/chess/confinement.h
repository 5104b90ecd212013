/* Where the pieces of a locked position can ever stand, and whether that leaves room for a mate. */
#pragma once

#include "chess/position.h"

/* One bit for each colour. */
typedef unsigned Sides;
enum { BOTH_SIDES = 3 };

static inline Sides side_of(Color color) {
    return 1U << color;
}

/* Those of `sides` that are not shown, without trying a move, to be unable ever to mate. */
Sides possible_winners(const Position *position, Sides sides);
