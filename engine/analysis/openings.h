/* The well-known opening lines of openings.txt, found by position. Nothing here allocates. */
#pragma once

#include "chess/history.h"

enum { ECO_SIZE = 4, OPENING_WORD_SIZE = 24 };

/* The words stand for names in the catalogues. */
typedef struct {
    char eco[ECO_SIZE];
    char family[OPENING_WORD_SIZE];
    char variation[OPENING_WORD_SIZE]; /* may be empty */
} Opening;

/* How far a game has followed the known lines. */
typedef struct {
    const Opening *opening; /* of its last known position; NULL if there is none */
    int plies;              /* up to that position */
} KnownLine;

/* NULL for the usual start, which has no name, and for any position that is not known. */
const Opening *opening_at(const Position *position);

/* Whether a game from here can have an opening: it is the usual start, and not Chess960. */
bool starts_openings(const Position *start);

KnownLine known_line(const History *history);

/* Whether a legal move leads from one known position to another. Reaching one is not enough: the
 * move may pass up a piece that was left hanging on the way. */
bool is_known_move(const Position *before, Move move);
