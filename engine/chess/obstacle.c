#include "chess/obstacle.h"

#include <stdlib.h>

#include "chess/movegen.h"

static Obstacle plain_obstacle(ObstacleKind kind) {
    return (Obstacle){kind, NO_SQUARE, NO_SQUARE, NO_WING};
}

static Obstacle piece_obstacle(ObstacleKind kind, Square square) {
    return (Obstacle){kind, square, square, NO_WING};
}

Wing castling_gesture(const Position *position, Square from, Square to) {
    Color us = position->turn;
    bool at_home =
        is_chess960(position) ? relative_rank(us, from) == 0 : from == home_square(us, FILE_E);
    if (from != king_square(position, us) || !at_home) {
        return NO_WING;
    }
    Wing side = to > from ? KINGSIDE : QUEENSIDE;
    if (to == castling_rook(position, us, side) && contains(pieces_of(position, us, ROOK), to)) {
        return side;
    }
    return to == castling_target(us, side) && abs(to - from) > 1 ? side : NO_WING;
}

Obstacle find_castling_obstacle(const Position *position, Wing wing) {
    Color us = position->turn;
    Square king = king_square(position, us);
    Square rook = castling_rook(position, us, wing);
    Square target = castling_target(us, wing);
    if (!(position->castling & castling_right(us, wing))) {
        return (Obstacle){OBSTACLE_CASTLING_RIGHT, NO_SQUARE, NO_SQUARE, wing};
    }
    Bitboard blockers = castling_blockers(position, king, wing);
    if (blockers) {
        Square blocker = nearest_square(king, blockers);
        return (Obstacle){OBSTACLE_CASTLING_BLOCKED, blocker, blocker, wing};
    }
    if (position->checkers) {
        return (Obstacle){OBSTACLE_CASTLING_IN_CHECK, king, first_square(position->checkers), wing};
    }
    for (Bitboard path = path_to(king, target); path;) {
        Square square = nearest_square(king, path);
        /* The rook is no shield for the square that the king ends on. */
        Bitboard occupied = occupied_squares(position) ^ (square == target ? bit(rook) : 0);
        Bitboard attackers =
            attackers_of(position, square, occupied) & position->by_color[opposite(us)];
        if (attackers) {
            return (Obstacle){OBSTACLE_CASTLING_ATTACKED, square, first_square(attackers), wing};
        }
        path ^= bit(square);
    }
    return (Obstacle){NO_OBSTACLE, NO_SQUARE, NO_SQUARE, wing};
}

static Obstacle blocker_on(const Position *position, Square from, Bitboard path) {
    Bitboard blockers = path & occupied_squares(position);
    return blockers ? piece_obstacle(OBSTACLE_BLOCKED, nearest_square(from, blockers))
                    : plain_obstacle(NO_OBSTACLE);
}

/* Whether a diagonal step would take a pawn en passant, legally or not. The position keeps no
 * square for an illegal capture, so one that the king's safety forbids is known by its shape. */
static bool looks_en_passant(const Position *position, Square from, Square to) {
    Color us = position->turn;
    return to == position->en_passant ||
           (relative_rank(us, to) == 5 && position->quiet_plies == 0 &&
            contains(pieces_of(position, opposite(us), PAWN), to ^ 8) &&
            king_attackers_after(position, move_of(from, to, MOVE_EN_PASSANT)));
}

static Obstacle pawn_obstacle(const Position *position, Square from, Square to) {
    Color us = position->turn;
    if (contains(pawn_attacks(us, bit(from)), to)) {
        bool captures = piece_at(position, to) != NO_PIECE || looks_en_passant(position, from, to);
        return captures ? plain_obstacle(NO_OBSTACLE)
                        : (Obstacle){OBSTACLE_NOTHING_TO_CAPTURE, to, NO_SQUARE, NO_WING};
    }
    bool jumps = to == from + 2 * pawn_step(us);
    if (!jumps && to != from + pawn_step(us)) {
        return plain_obstacle(OBSTACLE_SHAPE);
    }
    if (jumps && relative_rank(us, from) != 1) {
        return plain_obstacle(OBSTACLE_PAWN_JUMP);
    }
    return blocker_on(position, from, between(from, to) | bit(to));
}

static Obstacle path_obstacle(const Position *position, Square from, Square to) {
    Piece piece = piece_at(position, from);
    if (piece == PAWN) {
        return pawn_obstacle(position, from, to);
    }
    if (!contains(piece_attacks(position->turn, piece, from, 0), to)) {
        return plain_obstacle(OBSTACLE_SHAPE);
    }
    return blocker_on(position, from, between(from, to));
}

static Obstacle king_safety_obstacle(const Position *position, Square from, Square to) {
    Piece piece = piece_at(position, from);
    bool en_passant =
        piece == PAWN && file_of(from) != file_of(to) && piece_at(position, to) == NO_PIECE;
    Move move = move_of(from, to, en_passant ? MOVE_EN_PASSANT : MOVE_PLAIN);
    Bitboard attackers = king_attackers_after(position, move);
    if (!attackers) {
        return plain_obstacle(NO_OBSTACLE);
    }
    if (piece == KING) {
        return (Obstacle){OBSTACLE_ATTACKED, to, first_square(attackers), NO_WING};
    }
    Bitboard checkers = attackers & position->checkers;
    return checkers ? piece_obstacle(OBSTACLE_IN_CHECK, first_square(checkers))
                    : piece_obstacle(OBSTACLE_PINNED, first_square(attackers));
}

Obstacle find_obstacle(const Position *position, Square from, Square to) {
    if (from == to) {
        return plain_obstacle(OBSTACLE_ALREADY_THERE);
    }
    Wing wing = castling_gesture(position, from, to);
    if (wing != NO_WING) {
        return find_castling_obstacle(position, wing);
    }
    Obstacle obstacle = path_obstacle(position, from, to);
    if (obstacle.kind != NO_OBSTACLE) {
        return obstacle;
    }
    if (color_at(position, to) == position->turn) {
        return piece_obstacle(OBSTACLE_OWN_PIECE, to);
    }
    return king_safety_obstacle(position, from, to);
}
