/* A small neural network that evaluates positions for the stronger levels.
 *
 * Each side sees the board as 768 inputs (own or enemy, piece, square), turned so that its king is
 * on the right half of its own first ranks. These feed NEURONS clipped and squared sums. Both
 * sides' neurons then feed one output, chosen by the number of pieces. */
#pragma once

#include "chess/position.h"

/* The module for play leaves the weights out, and judges without them at every level. */
#ifdef EARSHOT_PLAY_ONLY
enum { HAS_NETWORK = false };
#else
enum { HAS_NETWORK = true };
#endif

enum { NEURONS = 64, NETWORK_INPUTS = 768, OUTPUT_BUCKETS = 8 };

/* A neuron is clipped to this, which stands for 1. */
enum { NEURON_FULL = 64 };

/* Written by engine/tools/tuner/trainer.c. Neighbouring squares have like weights, so each row of
 * `input` is written as its difference from the one before, which gzips an eighth smaller. */
typedef struct {
    int8_t input[NETWORK_INPUTS + 1][NEURONS]; /* the last row is zeros, for an empty square */
    int16_t bias[NEURONS];
    int16_t output[OUTPUT_BUCKETS][2][NEURONS]; /* centipawns; the mover's side first */
    int16_t output_bias[OUTPUT_BUCKETS];
} Network;

/* One side's sums for the position it last saw. The next differs from it in a few squares. */
typedef struct {
    int16_t sums[NEURONS];
    Bitboard by_piece[PIECE_COUNT];
    Bitboard own;
    uint16_t inputs[SQUARE_COUNT];
} Accumulator;

typedef struct {
    Accumulator by_view[COLOR_COUNT][2]; /* by side, and whether it is mirrored */
} NetworkCache;

void network_cache_init(NetworkCache *cache);

/* In centipawns, for the side to move. */
int network_evaluate(const Position *position, NetworkCache *cache);

static inline bool is_mirrored(const Position *position, Color side) {
    return file_of(king_square(position, side)) < FILE_E;
}

/* The input for what stands on a square; NETWORK_INPUTS if nothing does. */
static inline int network_input(const Position *position, Color side, bool mirrored,
                                Square square) {
    int piece = piece_at(position, square);
    int enemy = contains(position->by_color[opposite(side)], square);
    int input = (2 * piece + enemy) * SQUARE_COUNT + (square ^ (56 * (int)side + 7 * mirrored));
    return input < NETWORK_INPUTS ? input : NETWORK_INPUTS;
}

static inline int output_bucket(const Position *position) {
    return (count_squares(occupied_squares(position)) - 1) / 4;
}
