/* What a line of play wins, and by which tactic. Material counts only if it is won against every
 * defence, and a tactic only if it stands on the board and the line goes on to collect by it. */
#pragma once

#include "analysis/line.h"

enum {
    LEAST_PRIZE = 200, /* centipawns: a piece for a pawn, or a rook for a lesser piece */
    SHORT_MATE = 4,    /* moves: on the way to such a mate, material is beside the point */
    LONGEST_NAMED_MATE = 5,
};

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

typedef enum {
    NO_DEVICE,
    DEVICE_TRAPPED_PIECE,
    DEVICE_REMOVED_DEFENDER,
    DEVICE_OVERLOADED_DEFENDER,
    DEVICE_COUNT
} DeviceKind;

/* How a line wins where it has no motif. Its squares are those before the line. */
typedef struct {
    DeviceKind kind;
    Square prize;
    Square defender; /* NO_SQUARE for a trapped piece */
} Device;

typedef struct {
    int mate;                    /* moves to mate, or 0 */
    int gain;                    /* centipawns of material, or 0 */
    int traded[KING];            /* by piece: how many more the winner took than lost */
    bool promotes;               /* the gain includes a new piece */
    int length;                  /* the plies that show all this; 1 if nothing is won */
    Tactic tactics[MOTIF_COUNT]; /* each motif once, the most telling first; never mate */
    int tactic_count;
    Device device;
} Payoff;

/* For the side that starts the line. Material is counted from `base`, so that what the move before
 * the line took is set against what the line takes. */
Payoff find_payoff(const ScoredLine *line, const Position *base);

/* The centipawns that the line gains as it stands, forced or not. */
int expected_gain(const ScoredLine *line, const Position *base);

/* motifs.c: adds the tactics by which the line's first `payoff->length` plies make their gain. */
void find_tactics(const ScoredLine *line, Payoff *payoff);

/* devices.c: for a payoff with a gain. */
Device find_device(const ScoredLine *line, const Payoff *payoff);
