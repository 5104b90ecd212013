#include "search/evaluate.h"

#include "chess/attacks.h"
#include "chess/integers.h"

enum { FULL_PHASE = 24, TEMPO = 12 };

/* One side's worth with all the pieces on the board, and with none. */
typedef struct {
    int middle;
    int end;
} Worth;

static void add(Worth *worth, int times, int middle, int end) {
    worth->middle += times * middle;
    worth->end += times * end;
}

static void add_pawn(Worth *worth, const Position *position, Color us, Square square) {
    Color them = opposite(us);
    Bitboard own = pieces_of(position, us, PAWN);
    Bitboard ahead = ahead_of(us, bit(square));
    int rank = relative_rank(us, square);
    add(worth, 1, 75, 105);
    add(worth, edge_distance(file_of(square)) * smaller(rank, 3), 3, 0);
    add(worth, !(beside(file_set(file_of(square))) & own), -10, -12);
    add(worth, !!(ahead & own), -8, -20);
    if (!((ahead | beside(ahead)) & pieces_of(position, them, PAWN))) {
        Square next = first_square(shift_forward(us, bit(square)));
        int run = rank * (rank - 1) / (piece_at(position, next) == NO_PIECE ? 1 : 2);
        int escort = 2 * king_steps(king_square(position, them), next) -
                     king_steps(king_square(position, us), next);
        add(worth, run, 3, 3 + escort / 2);
    }
}

/* Gives how much the piece bears on the enemy king. */
static int add_officer(Worth *worth, const Position *position, Color us, Square square) {
    static const Worth MATERIAL[] = {{0, 0}, {290, 280}, {305, 295}, {440, 510}, {950, 950}};
    static const Worth FREEDOM[] = {{0, 0}, {5, 4}, {5, 4}, {3, 4}, {1, 3}};
    Color them = opposite(us);
    Piece piece = piece_at(position, square);
    Bitboard guarded = beside(shift_forward(them, pieces_of(position, them, PAWN)));
    Bitboard reach = reach_of(position, square);
    Bitboard pawns = position->by_piece[PAWN] & file_set(file_of(square));
    add(worth, 1, MATERIAL[piece].middle, MATERIAL[piece].end);
    add(worth, count_squares(reach & ~guarded & ~pieces_of(position, us, PAWN)),
        FREEDOM[piece].middle, FREEDOM[piece].end);
    add(worth, contains(guarded, square), -35, -25);
    if (piece == ROOK) {
        add(worth, !pawns + !(pawns & position->by_color[us]), 15, 4);
    } else if (piece != QUEEN) {
        add(worth, steps_from_edges(square) - 3 * (relative_rank(us, square) == 0), 4, 3);
    }
    return smaller(count_squares(reach & king_attacks(king_square(position, them))), 2);
}

static Worth worth_of(const Position *position, Color us) {
    Worth worth = {0};
    Square king = king_square(position, us);
    int pressure = 0;
    for (Bitboard rest = position->by_color[us] ^ bit(king); rest;) {
        Square square = pop_square(&rest);
        if (piece_at(position, square) == PAWN) {
            add_pawn(&worth, position, us, square);
        } else {
            pressure += add_officer(&worth, position, us, square);
        }
    }
    Bitboard shelter = shift_forward(us, king_attacks(king)) & pieces_of(position, us, PAWN);
    add(&worth, pressure * pressure, pieces_of(position, us, QUEEN) ? 6 : 2, 0);
    add(&worth, several(pieces_of(position, us, BISHOP)), 25, 50);
    add(&worth, smaller(count_squares(shelter), 3), 15, 0);
    add(&worth, steps_from_edges(king), -12, 10);
    add(&worth, relative_rank(us, king), -12, 2);
    return worth;
}

int evaluate(const Position *position) {
    Color us = position->turn;
    Color them = opposite(us);
    int known = mating_value(position, us) + lone_pawn_value(position, us) -
                mating_value(position, them) - lone_pawn_value(position, them);
    if (known) {
        return known;
    }
    Worth ours = worth_of(position, us);
    Worth theirs = worth_of(position, them);
    int phase = smaller(count_squares(position->by_piece[KNIGHT] | position->by_piece[BISHOP]) +
                            2 * count_squares(position->by_piece[ROOK]) +
                            4 * count_squares(position->by_piece[QUEEN]),
                        FULL_PHASE);
    int end = ours.end - theirs.end;
    end = end * endgame_scale(position, end > 0 ? us : them) / FULL_SCALE;
    return ((ours.middle - theirs.middle + TEMPO) * phase + end * (FULL_PHASE - phase)) /
           FULL_PHASE;
}
