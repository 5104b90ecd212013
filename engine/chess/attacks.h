/* The squares that each piece attacks.
 *
 * A slider's line is gathered into six bits by one multiplication and looked up in a table of 4 KB
 * ("kindergarten" bitboards). Magic bitboards would save a multiplication but take 800 KB, which
 * has to be filled at every start. */
#pragma once

#include "chess/bitboard.h"

typedef struct {
    Bitboard knight[SQUARE_COUNT];
    Bitboard king[SQUARE_COUNT];
    Bitboard rising[SQUARE_COUNT];  /* the diagonal parallel to A1-H8, without the square */
    Bitboard falling[SQUARE_COUNT]; /* the diagonal parallel to A8-H1, without the square */
    Bitboard across[8][64];         /* by file and blockers: the files reached, on every rank */
    Bitboard upright[8][64];        /* by rank and blockers: the squares reached on the A file */
    Bitboard between[SQUARE_COUNT][SQUARE_COUNT];
} AttackTables;

/* Filled by attacks_init, and read-only after it. */
extern AttackTables attack_tables;

void attacks_init(void);

static inline Bitboard pawn_attacks(Color color, Bitboard pawns) {
    Bitboard ahead = shift_forward(color, pawns);
    return shift_west(ahead) | shift_east(ahead);
}

static inline Bitboard knight_attacks(Square square) {
    return attack_tables.knight[square];
}

static inline Bitboard king_attacks(Square square) {
    return attack_tables.king[square];
}

static inline Bitboard diagonal_attacks(Square square, Bitboard diagonal, Bitboard occupied) {
    Bitboard blockers = (diagonal & occupied) * file_set(FILE_B) >> 58;
    return diagonal & attack_tables.across[file_of(square)][blockers];
}

static inline Bitboard bishop_attacks(Square square, Bitboard occupied) {
    return diagonal_attacks(square, attack_tables.rising[square], occupied) |
           diagonal_attacks(square, attack_tables.falling[square], occupied);
}

/* Gathers A2 to A7 into six bits. The factor is the diagonal from C2 to H7. */
static inline unsigned a_file_blockers(Bitboard occupied) {
    return (unsigned)((occupied & file_set(FILE_A)) * 0x0080402010080400 >> 58);
}

static inline Bitboard rook_attacks(Square square, Bitboard occupied) {
    int file = file_of(square);
    int rank = rank_of(square);
    Bitboard across = attack_tables.across[file][occupied >> (8 * rank + 1) & 63] & rank_set(rank);
    return across | attack_tables.upright[rank][a_file_blockers(occupied >> file)] << file;
}

static inline Bitboard queen_attacks(Square square, Bitboard occupied) {
    return bishop_attacks(square, occupied) | rook_attacks(square, occupied);
}

static inline Bitboard bishop_rays(Square square) {
    return attack_tables.rising[square] | attack_tables.falling[square];
}

static inline Bitboard rook_rays(Square square) {
    return file_set(file_of(square)) ^ rank_set(rank_of(square));
}

/* The squares strictly between two on one line; empty if they share no line. */
static inline Bitboard between(Square one, Square other) {
    return attack_tables.between[one][other];
}

/* The squares that a piece crosses and lands on. */
static inline Bitboard path_to(Square from, Square to) {
    return between(from, to) | bit(to);
}

static inline Bitboard piece_attacks(Color color, Piece piece, Square square, Bitboard occupied) {
    switch (piece) {
    case PAWN:
        return pawn_attacks(color, bit(square));
    case KNIGHT:
        return knight_attacks(square);
    case BISHOP:
        return bishop_attacks(square, occupied);
    case ROOK:
        return rook_attacks(square, occupied);
    case QUEEN:
        return queen_attacks(square, occupied);
    case KING:
        return king_attacks(square);
    default:
        return 0;
    }
}

/* The squares from `origin` in one direction, up to and including the first occupied one. */
Bitboard ray_from(Square origin, int file_step, int rank_step, Bitboard occupied);
