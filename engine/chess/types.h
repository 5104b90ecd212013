/* The vocabulary of the whole engine: colours, pieces, squares and moves. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

typedef enum { WHITE, BLACK, NO_COLOR } Color;
typedef enum { PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, NO_PIECE } Piece;
enum { COLOR_COUNT = 2, PIECE_COUNT = 6 };

/* A1 is 0, B1 is 1 and H8 is 63. Files and ranks count from 0. */
typedef int Square;
enum { SQUARE_COUNT = 64, NO_SQUARE = 64 };
enum { FILE_A, FILE_B, FILE_C, FILE_D, FILE_E, FILE_F, FILE_G, FILE_H };

typedef uint64_t Key;

/* Six bits each for the two squares, then the kind. Castling is the king's move to the G or C file,
 * which in Chess960 may be one square long, or none. */
typedef uint16_t Move;
enum { NO_MOVE = 0 };
typedef enum { MOVE_PLAIN, MOVE_CASTLE, MOVE_EN_PASSANT, MOVE_PROMOTION = 8 } MoveKind;

typedef enum { KINGSIDE, QUEENSIDE, NO_WING } Wing;

typedef enum { VARIANT_STANDARD, VARIANT_CHESS960 } Variant;

static inline Color opposite(Color color) {
    return (Color)(color ^ 1);
}

/* Of a file or a rank. */
static inline int edge_distance(int line) {
    return line < 4 ? line : 7 - line;
}

static inline Square square_at(int file, int rank) {
    return rank * 8 + file;
}

static inline int file_of(Square square) {
    return square & 7;
}

static inline int rank_of(Square square) {
    return square >> 3;
}

/* From 0 in a corner to 6. */
static inline int steps_from_edges(Square square) {
    return edge_distance(file_of(square)) + edge_distance(rank_of(square));
}

/* How many moves a king needs from one square to the other. */
static inline int king_steps(Square one, Square other) {
    int files = abs(file_of(one) - file_of(other));
    int ranks = abs(rank_of(one) - rank_of(other));
    return files > ranks ? files : ranks;
}

/* The rank as that side counts it: 0 is its own back rank. */
static inline int relative_rank(Color color, Square square) {
    return color == WHITE ? rank_of(square) : 7 - rank_of(square);
}

static inline Square home_square(Color color, int file) {
    return square_at(file, color == WHITE ? 0 : 7);
}

static inline int pawn_step(Color color) {
    return color == WHITE ? 8 : -8;
}

static inline Move move_of(Square from, Square to, MoveKind kind) {
    return (Move)(from | to << 6 | (int)kind << 12);
}

static inline Move promotion_of(Square from, Square to, Piece piece) {
    return (Move)(move_of(from, to, MOVE_PROMOTION) | (int)piece << 12);
}

static inline Square move_from(Move move) {
    return move & 63;
}

static inline Square move_to(Move move) {
    return move >> 6 & 63;
}

static inline bool is_promotion(Move move) {
    return move >> 12 >= MOVE_PROMOTION;
}

static inline bool is_castle(Move move) {
    return move >> 12 == MOVE_CASTLE;
}

static inline bool is_en_passant(Move move) {
    return move >> 12 == MOVE_EN_PASSANT;
}

static inline Piece move_promotion(Move move) {
    return is_promotion(move) ? (Piece)(move >> 12 & 7) : NO_PIECE;
}

static inline Wing move_wing(Move move) {
    if (!is_castle(move)) {
        return NO_WING;
    }
    return file_of(move_to(move)) == FILE_G ? KINGSIDE : QUEENSIDE;
}
