/* Pieces that a move leaves to be taken at once. They are found on the board, because in a lopsided
 * game a score hardly shows them. */
#pragma once

#include "analysis/payoff.h"

typedef struct {
    ScoredLine line; /* the exchange that takes the piece, with no score */
    Payoff payoff;   /* its gain is 0 where there is no such piece */
} Offer;

/* The most that the other side wins by force by taking a piece, less what the move took. */
Offer find_offer(const Position *position, Move move);

/* Whether a score leaves so little doubt that a piece more or less does not move it much. */
bool is_lopsided(int score);

/* Whether taking it does the taker, whose own choice is `best`, no harm. */
bool is_safe_to_take(const Analyst *taker, const Offer *offer, const ScoredLine *best);

/* The centipawns that the side that starts a line loses in it, or could by its first move. */
int cost_of(const ScoredLine *line);

/* The line itself, unless it offers a piece in a lopsided game and a move that keeps all will do.
 */
ScoredLine thrifty_line(const Analyst *analyst, const ScoredLine *line);
