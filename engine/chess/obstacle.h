/* Why a piece cannot go to a square. */
#pragma once

#include "chess/position.h"

/* Ordered from the move that is furthest from legal to the nearest. */
typedef enum {
    OBSTACLE_SHAPE,
    OBSTACLE_ALREADY_THERE,
    OBSTACLE_PAWN_JUMP,
    OBSTACLE_NOTHING_TO_CAPTURE,
    OBSTACLE_BLOCKED,
    OBSTACLE_OWN_PIECE,
    OBSTACLE_CASTLING_RIGHT,
    OBSTACLE_CASTLING_BLOCKED,
    OBSTACLE_CASTLING_IN_CHECK,
    OBSTACLE_CASTLING_ATTACKED,
    OBSTACLE_ATTACKED,
    OBSTACLE_IN_CHECK,
    OBSTACLE_PINNED,
    NO_OBSTACLE
} ObstacleKind;

typedef struct {
    ObstacleKind kind;
    Square square;  /* the square that is blocked or attacked, or where the pinning piece is */
    Square culprit; /* the piece that blocks, attacks or pins, or NO_SQUARE */
    Wing wing;
} Obstacle;

/* `from` holds a piece of the side to move. */
Obstacle find_obstacle(const Position *position, Square from, Square to);

Obstacle find_castling_obstacle(const Position *position, Wing wing);

/* The wing meant by moving the king onto its rook, or to where castling puts it if no plain step
 * could; or NO_WING. */
Wing castling_gesture(const Position *position, Square from, Square to);

/* Whether the piece could get there if its king's safety did not matter. */
static inline bool is_within_reach(Obstacle obstacle) {
    return obstacle.kind >= OBSTACLE_ATTACKED;
}
