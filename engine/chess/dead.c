#include "chess/dead.h"

#include "chess/history.h"

bool cannot_mate(const Position *position, Color color) {
    return !several(position->by_color[color]) || insufficient_material(position);
}

bool is_dead_position(const Position *position) {
    return cannot_mate(position, WHITE) && cannot_mate(position, BLACK);
}
