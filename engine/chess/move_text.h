/* What a typed move says, before any position is consulted. */
#pragma once

#include "chess/bitboard.h"

enum { MAX_MOVE_CHARACTERS = 100 };

/* A description that some moves fit. */
typedef struct {
    Piece piece;      /* NO_PIECE: whatever stands on the one start square */
    Bitboard origins; /* where it may start */
    Square to;
    Piece promotion;
    Wing wing; /* castling, in which case the rest is unused */
} MovePattern;

/* A leading B is the bishop or the file, so a text can have two readings. */
typedef enum {
    READING_SINGLE,
    READING_FALLBACK,           /* the second, if no piece could reach the square by the first */
    READING_FALLBACK_IF_NEEDED, /* likewise, but only where its rank tells two bishops apart */
    READING_EITHER,
} ReadingRule;

typedef struct {
    MovePattern first;
    MovePattern second;
    ReadingRule rule;
} MoveText;

/* False when the text is no move in any notation. */
bool move_text_read(const char *text, MoveText *move);
