/* Sets of squares, one bit each. */
#pragma once

#include "chess/types.h"

typedef uint64_t Bitboard;

#define ALL_SQUARES (~(Bitboard)0)
#define LIGHT_SQUARES ((Bitboard)0x55AA55AA55AA55AA)
#define BACK_RANKS ((Bitboard)0xFF000000000000FF)
#define HOME_RANKS ((Bitboard)0xFFFF00000000FFFF) /* where the armies start */

static inline Bitboard bit(Square square) {
    return (Bitboard)1 << (square & 63);
}

static inline bool contains(Bitboard set, Square square) {
    return set >> (square & 63) & 1;
}

static inline Bitboard file_set(int file) {
    return (Bitboard)0x0101010101010101 << file;
}

static inline Bitboard rank_set(int rank) {
    return (Bitboard)0xFF << 8 * rank;
}

static inline int count_squares(Bitboard set) {
    return __builtin_popcountll(set);
}

static inline bool several(Bitboard set) {
    return (set & (set - 1)) != 0;
}

/* The set must not be empty. */
static inline Square first_square(Bitboard set) {
    return __builtin_ctzll(set);
}

/* The set must not be empty. */
static inline Square last_square(Bitboard set) {
    return 63 - __builtin_clzll(set);
}

static inline Square pop_square(Bitboard *set) {
    Square square = first_square(*set);
    *set &= *set - 1;
    return square;
}

/* The member nearest to `origin` of a non-empty set that lies on one ray from it. */
static inline Square nearest_square(Square origin, Bitboard ray) {
    return first_square(ray) > origin ? first_square(ray) : last_square(ray);
}

static inline Bitboard shift_forward(Color color, Bitboard set) {
    return color == WHITE ? set << 8 : set >> 8;
}

static inline Bitboard shift_west(Bitboard set) {
    return (set & ~file_set(FILE_A)) >> 1;
}

static inline Bitboard shift_east(Bitboard set) {
    return (set & ~file_set(FILE_H)) << 1;
}

/* Every square ahead of the given ones. */
static inline Bitboard ahead_of(Color color, Bitboard set) {
    set = shift_forward(color, set);
    set |= color == WHITE ? set << 8 : set >> 8;
    set |= color == WHITE ? set << 16 : set >> 16;
    return set | (color == WHITE ? set << 32 : set >> 32);
}

static inline Bitboard beside(Bitboard set) {
    return shift_west(set) | shift_east(set);
}
