/* Names of squares and pieces, and moves written as UCI and SAN. */
#pragma once

#include "chess/position.h"

enum { UCI_SIZE = 6, SAN_SIZE = 8 };

/* "e4". The square must be on the board. */
const char *square_name(Square square);

/* Reads "e4" or "E4", and nothing else; otherwise gives NO_SQUARE. */
Square square_from_name(const char *name);

char piece_letter(Piece piece);

/* Reads either case; otherwise gives NO_PIECE. */
Piece piece_from_letter(char letter);

/* `position` is any of the move's game: it says how castling is written. */
void uci_write(const Position *position, Move move, char text[UCI_SIZE]);

/* The legal move with exactly this UCI text, or NO_MOVE. */
Move uci_read(const Position *position, const char *text);

/* The other pieces of the same kind that could make a move to the same square. */
Bitboard rivals_of(const Position *position, Move move);

/* Standard algebraic notation of a legal move, with its check or mate sign. */
void san_write(const Position *position, Move move, char text[SAN_SIZE]);
