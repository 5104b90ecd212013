/* What it means for nothing to have changed. */
#pragma once

#include <string.h>

#include "check.h"

static inline bool same_position(const Position *one, const Position *other) {
    return memcmp(one->by_piece, other->by_piece, sizeof one->by_piece) == 0 &&
           memcmp(one->by_color, other->by_color, sizeof one->by_color) == 0 &&
           memcmp(one->board, other->board, sizeof one->board) == 0 &&
           one->checkers == other->checkers && one->key == other->key &&
           one->pawn_key == other->pawn_key && one->quiet_plies == other->quiet_plies &&
           one->move_number == other->move_number && one->turn == other->turn &&
           one->castling == other->castling && one->en_passant == other->en_passant;
}
