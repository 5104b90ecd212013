/* A valid position, and how a move changes it. */
#pragma once

#include "chess/attacks.h"

typedef struct {
    Bitboard by_piece[PIECE_COUNT];
    Bitboard by_color[COLOR_COUNT];
    Bitboard checkers;
    Key key; /* equal for positions that count as the same under FIDE 9.2.3 */
    Key pawn_key;
    int32_t quiet_plies; /* half-moves since a capture or pawn move */
    int32_t move_number;
    Color turn;
    uint8_t castling;
    uint8_t en_passant; /* set only while the capture is legal */
    uint8_t board[SQUARE_COUNT];
    /* These two never change in play, so any position of a game can spell any of its moves. */
    uint8_t castling_rooks[COLOR_COUNT][2]; /* by wing: where the rook started */
    uint8_t variant;
} Position;

/* Fills the engine's tables. Call it before anything else; later calls do nothing. */
void chess_init(void);

/* To build a position: clear it, put pieces, set the other fields, then finish it. */
void position_clear(Position *position);
void position_put(Position *position, Color color, Piece piece, Square square);
void position_finish(Position *position);

/* Plays a legal move into `next`, which must be another position. Keep the old one to go back. */
void position_play(const Position *restrict position, Move move, Position *restrict next);

/* Hands the turn over without a move. The side to move must not be in check. */
void position_pass(const Position *restrict position, Position *restrict next);

/* The pawns that can legally capture en passant. */
Bitboard en_passant_capturers(const Position *position);

static inline Position position_after(const Position *position, Move move) {
    Position next;
    position_play(position, move, &next);
    return next;
}

static inline Bitboard occupied_squares(const Position *position) {
    return position->by_color[WHITE] | position->by_color[BLACK];
}

static inline Bitboard pieces_of(const Position *position, Color color, Piece piece) {
    return position->by_color[color] & position->by_piece[piece];
}

static inline Bitboard diagonal_sliders(const Position *position) {
    return position->by_piece[BISHOP] | position->by_piece[QUEEN];
}

static inline Bitboard straight_sliders(const Position *position) {
    return position->by_piece[ROOK] | position->by_piece[QUEEN];
}

static inline Square king_square(const Position *position, Color color) {
    return first_square(pieces_of(position, color, KING));
}

static inline Piece piece_at(const Position *position, Square square) {
    return (Piece)position->board[square];
}

static inline Color color_at(const Position *position, Square square) {
    if (contains(position->by_color[WHITE], square)) {
        return WHITE;
    }
    return contains(position->by_color[BLACK], square) ? BLACK : NO_COLOR;
}

/* The square whose piece the move would capture. */
static inline Square capture_square(Move move) {
    return is_en_passant(move) ? move_to(move) ^ 8 : move_to(move);
}

static inline Piece captured_piece(const Position *position, Move move) {
    return is_castle(move) ? NO_PIECE : piece_at(position, capture_square(move));
}

static inline bool is_noisy(const Position *position, Move move) {
    return is_promotion(move) || captured_piece(position, move) != NO_PIECE;
}

static inline unsigned castling_right(Color color, Wing wing) {
    return 1U << (2 * color + wing);
}

static inline bool is_chess960(const Position *position) {
    return position->variant == VARIANT_CHESS960;
}

static inline Square castling_rook(const Position *position, Color color, Wing wing) {
    return position->castling_rooks[color][wing];
}

/* A side's rooks on its back rank, on one side of its king. None if the king has left that rank. */
static inline Bitboard rooks_on_wing(const Position *position, Color color, Wing wing) {
    Square king = king_square(position, color);
    Square corner = home_square(color, wing == KINGSIDE ? FILE_H : FILE_A);
    return relative_rank(color, king) == 0
               ? path_to(king, corner) & pieces_of(position, color, ROOK)
               : 0;
}

static inline Square outermost(Bitboard rooks, Wing wing) {
    return wing == KINGSIDE ? last_square(rooks) : first_square(rooks);
}

static inline Square castling_target(Color color, Wing wing) {
    return home_square(color, wing == KINGSIDE ? FILE_G : FILE_C);
}

static inline Square castling_rook_target(Color color, Wing wing) {
    return home_square(color, wing == KINGSIDE ? FILE_F : FILE_D);
}

/* The pieces in the way of castling: the king's way, or the rook's. */
static inline Bitboard castling_blockers(const Position *position, Square king, Wing wing) {
    Color us = position->turn;
    Square rook = castling_rook(position, us, wing);
    Bitboard ways =
        path_to(king, castling_target(us, wing)) | path_to(rook, castling_rook_target(us, wing));
    return ways & occupied_squares(position) & ~bit(king) & ~bit(rook);
}

/* The square that stands for a move's end in text and under a click. For castling in Chess960 that
 * is the rook's, as the king's own could mean a plain step, or no move at all. */
static inline Square move_target(const Position *position, Move move) {
    if (!is_castle(move) || !is_chess960(position)) {
        return move_to(move);
    }
    return castling_rook(position, rank_of(move_to(move)) == 0 ? WHITE : BLACK, move_wing(move));
}

/* The pieces of both colours that attack a square, pinned or not, with `occupied` as blockers. */
static inline Bitboard attackers_of(const Position *position, Square square, Bitboard occupied) {
    return (pawn_attacks(BLACK, bit(square)) & pieces_of(position, WHITE, PAWN)) |
           (pawn_attacks(WHITE, bit(square)) & pieces_of(position, BLACK, PAWN)) |
           (knight_attacks(square) & position->by_piece[KNIGHT]) |
           (king_attacks(square) & position->by_piece[KING]) |
           (bishop_attacks(square, occupied) & diagonal_sliders(position)) |
           (rook_attacks(square, occupied) & straight_sliders(position));
}

static inline Bitboard attackers_by(const Position *position, Color color, Square square) {
    return attackers_of(position, square, occupied_squares(position)) & position->by_color[color];
}

/* The enemies that would attack the mover's king after `move`, which need not be legal, and is not
 * castling. */
Bitboard king_attackers_after(const Position *position, Move move);

/* Pieces that are neither king nor pawn. */
static inline Bitboard officers_of(const Position *position, Color color) {
    return position->by_color[color] & ~position->by_piece[PAWN] & ~position->by_piece[KING];
}

/* The squares that the piece on `from` attacks. */
static inline Bitboard reach_of(const Position *position, Square from) {
    return piece_attacks(color_at(position, from), piece_at(position, from), from,
                         occupied_squares(position));
}
