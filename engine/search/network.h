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

enum { NEURONS = 256, NETWORK_INPUTS = 768, OUTPUT_BUCKETS = 8 };

/* A neuron is clipped to NEURON_FULL, which stands for 1. */
enum { NEURON_FULL = 64 };

/* Written by engine/tools/training/network_trainer.c. */
typedef struct {
    /* The last row is the bias. Each is written as its difference from its `likest_input`. */
    int8_t input[NETWORK_INPUTS + 1][NEURONS];
    /* In centipawns: for the mover's neurons, then the other side's, and last the bias. */
    int16_t output[OUTPUT_BUCKETS][2 * NEURONS + 1];
} Network;

/* One side's sums for the position it last saw. The next differs from it in a few squares. */
typedef struct {
    _Alignas(16) int16_t sums[NEURONS];
    Bitboard by_piece[PIECE_COUNT];
    Bitboard by_color[COLOR_COUNT];
    uint8_t board[SQUARE_COUNT];
} Accumulator;

typedef struct {
    Accumulator by_view[COLOR_COUNT][2]; /* by side, and whether it is mirrored */
} NetworkCache;

void network_cache_init(NetworkCache *cache);

/* In centipawns, for the side to move. */
int network_evaluate(const Position *position, NetworkCache *cache);

static inline int output_bucket(const Position *position) {
    return (count_squares(occupied_squares(position)) - 1) / 4;
}

/* What to exclusive-or a square with, to see it as `side` does. */
static inline int turning_for(const Position *position, Color side) {
    return 56 * (int)side + 7 * (file_of(king_square(position, side)) < FILE_E);
}

/* An input is this times 64, plus the turned square. */
static inline int input_kind(Piece piece, bool is_enemy) {
    return 2 * (int)piece + is_enemy;
}

/* An earlier input with like weights, or -1. Differences from it gzip smaller. */
static inline int likest_input(int input) {
    return input == NETWORK_INPUTS ? -1 : input - 1;
}

static inline int16_t clipped_level(int16_t sum) {
    int16_t level = sum > 0 ? sum : 0;
    return level < NEURON_FULL ? level : NEURON_FULL;
}
