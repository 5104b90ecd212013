#include "chess/notation.h"

#include <string.h>

#include "chess/movegen.h"
#include "chess/typing.h"

#define RANK_NAMES(rank) \
    "a" rank, "b" rank, "c" rank, "d" rank, "e" rank, "f" rank, "g" rank, "h" rank

static const char SQUARE_NAMES[SQUARE_COUNT][3] = {
    RANK_NAMES("1"), RANK_NAMES("2"), RANK_NAMES("3"), RANK_NAMES("4"),
    RANK_NAMES("5"), RANK_NAMES("6"), RANK_NAMES("7"), RANK_NAMES("8"),
};

const char *square_name(Square square) {
    return SQUARE_NAMES[square];
}

Square square_from_name(const char *name) {
    char file = to_lower(name[0]);
    if (file < 'a' || file > 'h' || name[1] < '1' || name[1] > '8' || name[2]) {
        return NO_SQUARE;
    }
    return square_at(file - 'a', name[1] - '1');
}

char piece_letter(Piece piece) {
    return "PNBRQK"[piece];
}

Piece piece_from_letter(char letter) {
    Piece piece = PAWN;
    while (piece < NO_PIECE && piece_letter(piece) != to_upper(letter)) {
        piece++;
    }
    return piece;
}

static char *write_square(Square square, char *out) {
    *out++ = square_name(square)[0];
    *out++ = square_name(square)[1];
    return out;
}

void uci_write(const Position *position, Move move, char text[UCI_SIZE]) {
    char *out = write_square(move_target(position, move), write_square(move_from(move), text));
    if (is_promotion(move)) {
        *out++ = to_lower(piece_letter(move_promotion(move)));
    }
    *out = '\0';
}

Move uci_read(const Position *position, const char *text) {
    size_t length = strlen(text);
    if (length != 4 && length != 5) {
        return NO_MOVE;
    }
    Square from = square_from_name((char[]){text[0], text[1], '\0'});
    Square to = square_from_name((char[]){text[2], text[3], '\0'});
    if (from == NO_SQUARE || to == NO_SQUARE) {
        return NO_MOVE;
    }
    LegalMoves legal;
    find_legal_moves(position, &legal);
    Move move = move_between(position, from, to, piece_from_letter(text[4]));
    return is_among(position, &legal, move) && is_promotion(move) == (length == 5) ? move : NO_MOVE;
}

Bitboard rivals_of(const Position *position, Move move) {
    Square from = move_from(move);
    if (piece_at(position, from) == PAWN && file_of(from) == file_of(move_to(move))) {
        return 0;
    }
    Bitboard rivals = 0;
    Bitboard twins = pieces_of(position, position->turn, piece_at(position, from)) & ~bit(from) &
                     attackers_by(position, position->turn, move_to(move));
    while (twins) {
        Square twin = pop_square(&twins);
        if (!king_attackers_after(position, move_between(position, twin, move_to(move), QUEEN))) {
            rivals |= bit(twin);
        }
    }
    return rivals;
}

/* As little of the start square as tells this piece from its rivals. */
static char *write_origin(const Position *position, Move move, char *out) {
    Square from = move_from(move);
    Bitboard rivals = rivals_of(position, move);
    bool shares_file = rivals & file_set(file_of(from));
    bool shares_rank = rivals & rank_set(rank_of(from));
    if (rivals && (!shares_file || shares_rank)) {
        *out++ = square_name(from)[0];
    }
    if (shares_file) {
        *out++ = square_name(from)[1];
    }
    return out;
}

static char *write_ordinary(const Position *position, Move move, char *out) {
    Piece piece = piece_at(position, move_from(move));
    bool captures = captured_piece(position, move) != NO_PIECE;
    if (piece != PAWN) {
        *out++ = piece_letter(piece);
        out = write_origin(position, move, out);
    } else if (captures) {
        *out++ = square_name(move_from(move))[0];
    }
    if (captures) {
        *out++ = 'x';
    }
    out = write_square(move_to(move), out);
    if (is_promotion(move)) {
        *out++ = '=';
        *out++ = piece_letter(move_promotion(move));
    }
    return out;
}

void san_write(const Position *position, Move move, char text[SAN_SIZE]) {
    char *out;
    if (is_castle(move)) {
        memcpy(text, "O-O-O", sizeof "O-O-O");
        out = text + (move_wing(move) == KINGSIDE ? 3 : 5);
    } else {
        out = write_ordinary(position, move, text);
    }
    Position next = position_after(position, move);
    if (next.checkers) {
        *out++ = has_legal_move(&next) ? '+' : '#';
    }
    *out = '\0';
}
