/* What a typed move says, before any position is consulted. */
#pragma once

#include "chess/bitboard.h"

enum { MAX_MOVE_CHARACTERS = 100 };

/* A description that some moves fit. */
typedef struct {
    Piece piece;      /* NO_PIECE: any */
    Bitboard origins; /* where it may start */
    Square to;        /* NO_SQUARE: any capture */
    Piece victim;     /* NO_PIECE: any or none */
    Piece promotion;
    bool captures; /* it must; the x of notation does not ask for that */
    bool castles;  /* if so, only `wing` is used */
    Wing wing;     /* NO_WING: either */
} MovePattern;

#define BLANK_PATTERN \
    ((MovePattern){NO_PIECE, ALL_SQUARES, NO_SQUARE, NO_PIECE, NO_PIECE, false, false, NO_WING})

/* A leading letter may be a piece or a file, as B is in English, so a text can have two readings.
 */
typedef enum {
    READING_SINGLE,
    READING_FALLBACK,           /* the second, if no piece could reach the square by the first */
    READING_FALLBACK_IF_NEEDED, /* likewise, but only where its rank tells two such pieces apart */
    READING_EITHER,
} ReadingRule;

typedef struct {
    MovePattern first;
    MovePattern second;
    ReadingRule rule;
} MoveText;

/* False when the text is no move in any notation. */
bool move_text_read(const char *text, MoveText *move);

/* The same with a language's capitals for the pieces, from pawn to king, or NULL for English. */
bool move_text_read_in(const char *letters, const char *text, MoveText *move);

/* The piece for a letter in either case. An English letter counts unless the language has taken it.
 */
Piece piece_in_letters(const char *letters, char letter);
