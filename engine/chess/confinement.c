/* Every piece is first taken to be a wall: one that never moves and is never captured. Whatever the
 * other walls allow is then added, until nothing more can be. The sets that result hold all that
 * legal play could reach, and usually more. A piece is known by the square that it stands on now.
 */
#include "chess/confinement.h"

#include <string.h>

typedef struct {
    Bitboard reach[SQUARE_COUNT];   /* of each piece */
    Bitboard ground[COLOR_COUNT];   /* the reach of all but the king */
    Bitboard landings[COLOR_COUNT]; /* where a side may move with a capture */
    Bitboard checks[COLOR_COUNT];   /* what all but the king may attack */
    Bitboard moved;
    Bitboard exposed;  /* the pieces that may be captured */
    Bitboard wandered; /* the pawns that may leave their file */
} Bounds;

static Bitboard above_and_below(Bitboard set) {
    return set << 8 | set >> 8;
}

/* A slider's move is a series of these steps, and the first of them cannot be blocked. */
static Bitboard steps_from(Color color, Piece piece, Bitboard set) {
    if (piece == PAWN) {
        return pawn_attacks(color, set);
    }
    if (piece == KNIGHT) {
        return beside(set << 16 | set >> 16) |
               above_and_below(shift_west(shift_west(set)) | shift_east(shift_east(set)));
    }
    return (piece == ROOK ? 0 : beside(above_and_below(set))) |
           (piece == BISHOP ? 0 : beside(set) | above_and_below(set));
}

static Bitboard walls_of(const Position *position, const Bounds *bounds) {
    return occupied_squares(position) & ~bounds->moved & ~bounds->exposed;
}

/* The squares that a piece can never enter. For a pawn, those that it cannot enter straight on. */
static Bitboard closed_to(const Position *position, const Bounds *bounds, Square square) {
    Color them = opposite(color_at(position, square));
    Bitboard walls = walls_of(position, bounds);
    if (piece_at(position, square) == PAWN) {
        /* Two pawns that keep to one file never pass each other. */
        Bitboard facing = pieces_of(position, them, PAWN) & ~bounds->exposed & ~bounds->wandered;
        return contains(bounds->wandered, square) ? walls : walls | facing;
    }
    Bitboard closed = walls & (~position->by_color[them] | position->by_piece[KING]);
    for (Piece piece = PAWN; piece <= KING && piece_at(position, square) == KING; piece++) {
        closed |= steps_from(them, piece, walls & pieces_of(position, them, piece));
    }
    return closed;
}

static void widen(const Position *position, Bounds *bounds, Square square) {
    Color us = color_at(position, square);
    Piece piece = piece_at(position, square);
    Bitboard open = ~closed_to(position, bounds, square);
    Bitboard reach = bounds->reach[square] | bit(square);
    Bitboard attacks;
    Bitboard landings;
    do {
        bounds->reach[square] = reach;
        attacks = steps_from(us, piece, reach);
        /* This covers en passant, as a pawn that can step twice can also stop halfway. */
        landings = attacks & (piece == PAWN ? bounds->ground[opposite(us)] : open);
        reach |= landings | (piece == PAWN ? shift_forward(us, reach) & open : 0);
    } while (reach != bounds->reach[square]);

    bounds->landings[us] |= landings;
    bounds->moved |= several(reach) ? bit(square) : 0;
    bounds->wandered |= landings ? bit(square) : 0;
    if (piece != KING) {
        bounds->ground[us] |= reach;
        bounds->checks[us] |= attacks;
        bounds->exposed |= reach & bounds->landings[opposite(us)] ? bit(square) : 0;
    }
}

/* False if a pawn may promote, after which anything could happen. */
static bool find_bounds(const Position *position, Bounds *bounds) {
    Bounds before;
    *bounds = (Bounds){0};
    do {
        before = *bounds;
        for (Bitboard rest = occupied_squares(position); rest;) {
            Square square = pop_square(&rest);
            widen(position, bounds, square);
            if (piece_at(position, square) == PAWN && (bounds->reach[square] & BACK_RANKS)) {
                return false;
            }
        }
    } while (memcmp(&before, bounds, sizeof before) != 0);
    return true;
}

/* Whether a side has enough pieces that could stand on these squares, beside its king. */
static bool can_fill(const Position *position, const Bounds *bounds, Color color,
                     Bitboard squares) {
    int pieces = 0;
    for (Bitboard rest = position->by_color[color] & ~position->by_piece[KING]; rest;) {
        pieces += (bounds->reach[pop_square(&rest)] & squares) != 0;
    }
    return !(squares & ~bounds->ground[color]) && count_squares(squares) <= pieces;
}

/* A mate needs a check, and each square around the king attacked or held by its own side. */
static bool has_room_to_mate(const Position *position, const Bounds *bounds, Color us) {
    Color them = opposite(us);
    for (Bitboard rest = bounds->reach[king_square(position, them)] & bounds->checks[us]; rest;) {
        Square king = pop_square(&rest);
        Bitboard flights = king_attacks(king) & ~bounds->checks[us];
        Bitboard posts =
            bounds->reach[king_square(position, us)] & ~king_attacks(king) & ~bit(king);
        while (posts) {
            if (can_fill(position, bounds, them, flights & ~king_attacks(pop_square(&posts)))) {
                return true;
            }
        }
    }
    return false;
}

/* A lone knight, or bishops of one colour, mate only a king that its own pieces hem in. A queen
 * there could take the knight, and a queen or rook could take a bishop or block its check. */
static bool lacks_material(const Position *position, Color us) {
    Bitboard men = occupied_squares(position) & ~position->by_piece[KING];
    Bitboard ours = men & position->by_color[us];
    Bitboard theirs = men ^ ours;
    if (ours & position->by_piece[KNIGHT]) {
        return !several(ours) && !(theirs & ~position->by_piece[QUEEN]);
    }
    Bitboard shade = ours & LIGHT_SQUARES ? LIGHT_SQUARES : ~LIGHT_SQUARES;
    Bitboard harmless =
        (position->by_piece[BISHOP] & shade) | (theirs & straight_sliders(position));
    return !ours || men == harmless;
}

/* Nothing is confined unless some pawns stand face to face. The two special moves are not modelled.
 */
static bool may_be_locked(const Position *position) {
    return (pieces_of(position, WHITE, PAWN) << 8 & pieces_of(position, BLACK, PAWN)) &&
           !position->castling && position->en_passant == NO_SQUARE;
}

Sides possible_winners(const Position *position, Sides sides) {
    Bounds bounds;
    bool is_bounded = may_be_locked(position) && find_bounds(position, &bounds);
    for (Color color = WHITE; color <= BLACK; color++) {
        if (lacks_material(position, color) ||
            (is_bounded && !has_room_to_mate(position, &bounds, color))) {
            sides &= ~side_of(color);
        }
    }
    return sides;
}
