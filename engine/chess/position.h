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
    return piece_at(position, capture_square(move));
}

static inline bool is_noisy(const Position *position, Move move) {
    return is_promotion(move) || captured_piece(position, move) != NO_PIECE;
}

static inline unsigned castling_right(Color color, Wing wing) {
    return 1U << (2 * color + wing);
}

static inline Square castling_rook(Color color, Wing wing) {
    return home_square(color, wing == KINGSIDE ? FILE_H : FILE_A);
}

static inline Square castling_target(Color color, Wing wing) {
    return home_square(color, wing == KINGSIDE ? FILE_G : FILE_C);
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

/* The enemies that would attack the mover's king after `move`, which need not be legal. */
Bitboard king_attackers_after(const Position *position, Move move);
