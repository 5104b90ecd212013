#include "chess/position.h"

#include <string.h>

#include "chess/random.h"

/* Filled once, by chess_init. */
static struct {
    Key piece[COLOR_COUNT][PIECE_COUNT][SQUARE_COUNT];
    Key castling[16];
    Key en_passant[SQUARE_COUNT + 1];
    Key black_to_move;
    bool filled;
} tables;

void chess_init(void) {
    if (tables.filled) {
        return;
    }
    attacks_init();
    Random random = {1};
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        for (Piece piece = PAWN; piece <= KING; piece++) {
            tables.piece[WHITE][piece][square] = random_next(&random);
            tables.piece[BLACK][piece][square] = random_next(&random);
        }
        tables.en_passant[square] = random_next(&random);
    }
    for (int rights = 0; rights < 16; rights++) {
        tables.castling[rights] = random_next(&random);
    }
    tables.black_to_move = random_next(&random);
    tables.filled = true;
}

static inline void toggle(Position *position, Color color, Piece piece, Square square) {
    Key key = tables.piece[color][piece][square];
    position->by_piece[piece] ^= bit(square);
    position->by_color[color] ^= bit(square);
    position->key ^= key;
    position->pawn_key ^= piece == PAWN ? key : 0;
}

static inline void put(Position *position, Color color, Piece piece, Square square) {
    toggle(position, color, piece, square);
    position->board[square] = (uint8_t)piece;
}

static inline void lift(Position *position, Color color, Piece piece, Square square) {
    toggle(position, color, piece, square);
    position->board[square] = NO_PIECE;
}

void position_clear(Position *position) {
    memset(position, 0, sizeof *position);
    memset(position->board, NO_PIECE, sizeof position->board);
    position->en_passant = NO_SQUARE;
    position->move_number = 1;
    for (Color color = WHITE; color <= BLACK; color++) {
        position->castling_rooks[color][KINGSIDE] = (uint8_t)home_square(color, FILE_H);
        position->castling_rooks[color][QUEENSIDE] = (uint8_t)home_square(color, FILE_A);
    }
}

void position_put(Position *position, Color color, Piece piece, Square square) {
    put(position, color, piece, square);
}

Bitboard king_attackers_after(const Position *position, Move move) {
    Square from = move_from(move);
    Square to = move_to(move);
    Bitboard captured = bit(capture_square(move));
    Square king = piece_at(position, from) == KING ? to : king_square(position, position->turn);
    Bitboard occupied = (occupied_squares(position) & ~bit(from) & ~captured) | bit(to);
    return attackers_of(position, king, occupied) & position->by_color[opposite(position->turn)] &
           ~captured;
}

Bitboard en_passant_capturers(const Position *position) {
    Square target = position->en_passant;
    if (target == NO_SQUARE) {
        return 0;
    }
    Color us = position->turn;
    Bitboard capturers = 0;
    Bitboard beside = pawn_attacks(opposite(us), bit(target)) & pieces_of(position, us, PAWN);
    while (beside) {
        Square from = pop_square(&beside);
        if (!king_attackers_after(position, move_of(from, target, MOVE_EN_PASSANT))) {
            capturers |= bit(from);
        }
    }
    return capturers;
}

/* FIDE 9.2.3: an en passant square counts only if the capture can be played. */
static void settle_en_passant(Position *position) {
    if (!en_passant_capturers(position)) {
        position->en_passant = NO_SQUARE;
    }
    position->key ^= tables.en_passant[position->en_passant];
}

static inline Bitboard find_checkers(const Position *position) {
    Color us = position->turn;
    Square king = king_square(position, us);
    Bitboard enemies = position->by_color[opposite(us)];
    Bitboard checkers = (pawn_attacks(us, bit(king)) & position->by_piece[PAWN]) |
                        (knight_attacks(king) & position->by_piece[KNIGHT]);
    Bitboard aligned = enemies & ((bishop_rays(king) & diagonal_sliders(position)) |
                                  (rook_rays(king) & straight_sliders(position)));
    while (aligned) {
        Square slider = pop_square(&aligned);
        checkers |= between(king, slider) & occupied_squares(position) ? 0 : bit(slider);
    }
    return checkers & enemies;
}

void position_finish(Position *position) {
    position->key ^= tables.castling[position->castling];
    position->key ^= position->turn == BLACK ? tables.black_to_move : 0;
    settle_en_passant(position);
    position->checkers = find_checkers(position);
}

static inline void hand_over(const Position *restrict position, Position *restrict next) {
    *next = *position;
    next->key ^= tables.black_to_move ^ tables.en_passant[position->en_passant];
    next->en_passant = NO_SQUARE;
    next->turn = opposite(position->turn);
    next->move_number += position->turn == BLACK;
    next->quiet_plies++;
}

void position_pass(const Position *restrict position, Position *restrict next) {
    hand_over(position, next);
}

/* `touched` has the squares that a move of `piece` starts and ends on. */
static inline void drop_castling_rights(Position *next, Color us, Piece piece, Bitboard touched) {
    unsigned lost =
        piece == KING ? castling_right(us, KINGSIDE) | castling_right(us, QUEENSIDE) : 0;
    for (Color color = WHITE; color <= BLACK; color++) {
        for (Wing wing = KINGSIDE; wing <= QUEENSIDE; wing++) {
            lost |=
                contains(touched, castling_rook(next, color, wing)) * castling_right(color, wing);
        }
    }
    next->key ^= tables.castling[next->castling] ^ tables.castling[next->castling & ~lost];
    next->castling &= (uint8_t)~lost;
}

void position_play(const Position *restrict position, Move move, Position *restrict next) {
    Color us = position->turn;
    Square from = move_from(move);
    Square to = move_to(move);
    Piece piece = piece_at(position, from);
    Piece captured = captured_piece(position, move);

    hand_over(position, next);
    lift(next, us, piece, from);
    if (captured != NO_PIECE) {
        lift(next, opposite(us), captured, capture_square(move));
        next->quiet_plies = 0;
    } else if (is_castle(move)) {
        /* Before the king lands, which may be where the rook stood. */
        lift(next, us, ROOK, castling_rook(position, us, move_wing(move)));
        put(next, us, ROOK, castling_rook_target(us, move_wing(move)));
    }
    put(next, us, is_promotion(move) ? move_promotion(move) : piece, to);

    if (piece == PAWN) {
        next->quiet_plies = 0;
        if ((from ^ to) == 16) {
            next->en_passant = (uint8_t)(to ^ 8);
            settle_en_passant(next);
        }
    }
    Bitboard touched = bit(from) | bit(to);
    if (position->castling && (touched & (position->by_piece[KING] | position->by_piece[ROOK]))) {
        drop_castling_rights(next, us, piece, touched);
    }
    next->checkers = find_checkers(next);
}
