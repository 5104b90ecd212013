/* What a person may notice about a position and about each move in it, as numbered cues for the
 * move model. Any change to them needs the model trained again. */
#pragma once

#include "chess/history.h"

enum { CUE_COUNT = 809, MOST_CUES = 56 };

typedef struct {
    uint16_t items[MOST_CUES];
    int count;
    int next; /* the first number of the next kind of cue */
    bool is_careless;
} Cues;

/* Who attacks what. */
typedef struct {
    Bitboard by_piece[COLOR_COUNT][PIECE_COUNT];
    Bitboard once[COLOR_COUNT];
    Bitboard twice[COLOR_COUNT];
    Bitboard loose[COLOR_COUNT]; /* that colour's pieces that look as if they could be won */
} Attacks;

typedef struct {
    const Position *position;
    Attacks attacks;
    Move earlier[3]; /* the latest first; NO_MOVE where unknown */
    Cues cues;
} Outlook;

/* A careless player does not look at what is attacked or defended. */
void notice_position(const History *history, int rating, bool is_careless, Outlook *outlook);

/* Only the cues that the move adds to the position's. */
void notice_move(const Outlook *outlook, Move move, Cues *cues);
