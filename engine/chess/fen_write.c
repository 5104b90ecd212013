#include <stdio.h>

#include "chess/fen.h"
#include "chess/notation.h"
#include "chess/typing.h"

static char *write_rank(const Position *position, int rank, char *out) {
    int empty = 0;
    for (int file = 0; file < 8; file++) {
        Square square = square_at(file, rank);
        Piece piece = piece_at(position, square);
        if (piece == NO_PIECE) {
            out -= empty > 0;
            *out++ = (char)('0' + ++empty);
        } else {
            char letter = piece_letter(piece);
            *out++ = color_at(position, square) == WHITE ? letter : to_lower(letter);
            empty = 0;
        }
    }
    return out;
}

static char castling_letter(const Position *position, Color color, Wing wing) {
    Square rook = castling_rook(position, color, wing);
    bool is_outer = rook == outermost(rooks_on_wing(position, color, wing), wing);
    return is_outer ? "KQ"[wing] : (char)('A' + file_of(rook));
}

/* A game may go on from the highest counter that is read, and its FEN must still be readable. */
static int capped(int counter) {
    return counter < MAX_FEN_COUNTER ? counter : MAX_FEN_COUNTER;
}

void fen_write(const Position *position, char fen[FEN_SIZE]) {
    char *out = fen;
    for (int rank = 7; rank >= 0; rank--) {
        out = write_rank(position, rank, out);
        *out++ = rank > 0 ? '/' : ' ';
    }
    *out++ = position->turn == WHITE ? 'w' : 'b';
    *out++ = ' ';
    for (Color color = WHITE; color <= BLACK; color++) {
        for (Wing wing = KINGSIDE; wing <= QUEENSIDE; wing++) {
            if (position->castling & castling_right(color, wing)) {
                char letter = castling_letter(position, color, wing);
                *out++ = color == WHITE ? letter : to_lower(letter);
            }
        }
    }
    if (!position->castling) {
        *out++ = '-';
    }
    (void)snprintf(out, (size_t)(fen + FEN_SIZE - out), " %s %d %d",
                   position->en_passant == NO_SQUARE ? "-" : square_name(position->en_passant),
                   capped(position->quiet_plies), capped(position->move_number));
}
