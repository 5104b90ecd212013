/* What a glance at the board shows: pieces that can be won, pins, a mate, what a move changed.
 * All of it is exact, by legal moves, and none of it searches. */
#pragma once

#include "chess/position.h"

typedef struct {
    Square pinned;
    Square pinner;
    Square behind; /* the king, or a piece worth more than both */
} Pin;

/* Each pinned piece is named once. */
typedef struct {
    Pin pins[16];
    int count;
} Pins;

/* The position as if `color` were to move. If that leaves the other king in check, the functions
 * here do not count taking it as a move. */
Position with_turn(const Position *position, Color color);

/* Where the piece on a square could go, were it its side's turn. */
Bitboard destinations(const Position *position, Square from);

/* The pieces of `owner` that the other side, were it to move, could take and come out ahead. */
Bitboard winnable_pieces(const Position *position, Color owner);

/* The pinned pieces of `owner`. */
Pins find_pins(const Position *position, Color owner);

/* A move that `color` would mate with, were it its turn; NO_MOVE also if it is giving check. */
Move threatened_mate(const Position *position, Color color);

/* The squares where `color` could gain by promoting, were it its turn. */
Bitboard threatened_promotions(const Position *position, Color color);

typedef struct {
    Position after;
    Bitboard attacked;                /* by the moved piece, and not by it before */
    Bitboard uncovering;              /* sliders whose line the move opened on a piece */
    Bitboard uncovered[SQUARE_COUNT]; /* what each of them now attacks */
    Pins pins;                        /* that are new */
    Move mate;                        /* that is threatened */
} Effects;

/* False if the move changed nothing worth telling. Check is not counted. */
bool find_effects(const Position *position, Move move, Effects *effects);

/* Keeps of a move's effects those that call for an answer. False if none is left. */
bool drop_trivial_effects(const Position *position, Move move, Effects *effects);
