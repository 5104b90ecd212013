/* What a line of play wins, and by which tactic. A tactic counts only if it stands on the board
 * and the line goes on to collect by it. */
#pragma once

#include "chess/position.h"

enum { MAX_LINE = 20 };

/* A search's result, for the side to move in `start`. */
typedef struct {
    Position start;
    int score;
    int mate; /* as in SearchResult */
    int length;
    Move moves[MAX_LINE];
} ScoredLine;

typedef enum {
    MOTIF_MATE,
    MOTIF_FORK,
    MOTIF_SKEWER,
    MOTIF_DISCOVERED_ATTACK,
    MOTIF_PIN,
    MOTIF_HANGING_PIECE,
    MOTIF_COUNT
} Motif;

/* Its squares are those after move `ply` of the line; for a hanging piece, those before it. */
typedef struct {
    Motif motif;
    int ply;
    Square attacker;
    Bitboard targets; /* of a pin or skewer, the piece in front */
    Square behind;    /* NO_SQUARE but for a pin or skewer */
    int collected;    /* the ply that takes the prize */
    bool disarms;     /* a pin that keeps its piece from capturing, and does not win it */
} Tactic;

typedef struct {
    int mate;                    /* moves to mate, or 0 */
    int gain;                    /* centipawns of material, or 0 */
    int traded[KING];            /* by piece: how many more the winner took than lost */
    bool promotes;               /* the gain includes a new piece */
    int length;                  /* the plies that show all this; 1 if nothing is won */
    Tactic tactics[MOTIF_COUNT]; /* each motif once, the most telling first; never mate */
    int tactic_count;
} Payoff;

/* For the side that starts the line. Material is counted from `base`, so that what the move before
 * the line took is set against what the line takes. */
Payoff find_payoff(const ScoredLine *line, const Position *base);

/* The position after the first `plies` moves. */
Position line_position(const ScoredLine *line, int plies);

/* motifs.c: adds the tactics by which the line's first `payoff->length` plies make their gain. */
void find_tactics(const ScoredLine *line, Payoff *payoff);
