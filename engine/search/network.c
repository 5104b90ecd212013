#include "search/network.h"

#include <string.h>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

/* Not constant only because the first searcher adds up the differences in `input`. */
_Alignas(64) static Network NETWORK = {
#include "search/network.inc"
};

static void add_up_rows(void) {
    static bool done;
    for (int input = 0; !done && input < NETWORK_INPUTS; input++) {
        int like = likest_input(input);
        for (int neuron = 0; like >= 0 && neuron < NEURONS; neuron++) {
            int8_t *weight = &NETWORK.input[input][neuron];
            *weight = (int8_t)(*weight + NETWORK.input[like][neuron]);
        }
    }
    done = true;
}

void network_cache_init(NetworkCache *cache) {
    add_up_rows();
    Accumulator empty = {0};
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        empty.sums[neuron] = (int16_t)NETWORK.input[NETWORK_INPUTS][neuron];
    }
    *cache = (NetworkCache){{{empty, empty}, {empty, empty}}};
}

/* The rows of the inputs that have come and gone. */
typedef struct {
    const int8_t *added[32];
    const int8_t *removed[32];
    int added_count;
    int removed_count;
} Changes;

static inline int list_rows(Bitboard squares, const uint8_t *board, Bitboard enemies, int turning,
                            const int8_t **rows) {
    int count = 0;
    while (squares) {
        Square square = pop_square(&squares);
        int kind = input_kind((Piece)board[square], contains(enemies, square));
        rows[count++] = NETWORK.input[kind * SQUARE_COUNT + (square ^ turning)];
    }
    return count;
}

static inline void catch_up(Accumulator *last, const Position *position, Color side, int turning,
                            Changes *changes) {
    Bitboard changed = last->by_color[WHITE] ^ position->by_color[WHITE];
    for (Piece piece = PAWN; piece <= KING; piece++) {
        changed |= last->by_piece[piece] ^ position->by_piece[piece];
        last->by_piece[piece] = position->by_piece[piece];
    }
    changes->added_count = list_rows(changed & occupied_squares(position), position->board,
                                     position->by_color[opposite(side)], turning, changes->added);
    changes->removed_count =
        list_rows(changed & (last->by_color[WHITE] | last->by_color[BLACK]), last->board,
                  last->by_color[opposite(side)], turning, changes->removed);
    memcpy(last->by_color, position->by_color, sizeof last->by_color);
    memcpy(last->board, position->board, sizeof last->board);
}

#ifdef __wasm_simd128__

/* Updates the sums, and gives their weighted output. Each run of them stays in the registers. */
static inline int32_t apply(int16_t *sums, const Changes *changes, const int16_t *weights) {
    enum { LANES = 8, RUN = 8 };
    v128_t total = wasm_i32x4_splat(0);
    for (int first = 0; first < NEURONS; first += RUN * LANES) {
        v128_t run[RUN];
#pragma unroll
        for (int at = 0; at < RUN; at++) {
            run[at] = wasm_v128_load(sums + first + at * LANES);
        }
#pragma nounroll
        for (int index = 0; index < changes->added_count; index++) {
            const int8_t *row = changes->added[index] + first;
#pragma unroll
            for (int at = 0; at < RUN; at++) {
                run[at] = wasm_i16x8_add(run[at], wasm_i16x8_load8x8(row + at * LANES));
            }
        }
#pragma nounroll
        for (int index = 0; index < changes->removed_count; index++) {
            const int8_t *row = changes->removed[index] + first;
#pragma unroll
            for (int at = 0; at < RUN; at++) {
                run[at] = wasm_i16x8_sub(run[at], wasm_i16x8_load8x8(row + at * LANES));
            }
        }
#pragma unroll
        for (int at = 0; at < RUN; at++) {
            wasm_v128_store(sums + first + at * LANES, run[at]);
            v128_t level = wasm_i16x8_min(wasm_i16x8_max(run[at], wasm_i16x8_splat(0)),
                                          wasm_i16x8_splat(NEURON_FULL));
            v128_t weight = wasm_v128_load(weights + first + at * LANES);
            total =
                wasm_i32x4_add(total, wasm_i32x4_dot_i16x8(wasm_i16x8_mul(level, level), weight));
        }
    }
    return wasm_i32x4_extract_lane(total, 0) + wasm_i32x4_extract_lane(total, 1) +
           wasm_i32x4_extract_lane(total, 2) + wasm_i32x4_extract_lane(total, 3);
}

#else

static inline void add_row(int16_t *restrict sums, const int8_t *restrict row, int sign) {
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        sums[neuron] = (int16_t)(sums[neuron] + sign * row[neuron]);
    }
}

/* Native compilers vectorise this by themselves. */
static inline int32_t apply(int16_t *sums, const Changes *changes, const int16_t *weights) {
    for (int index = 0; index < changes->added_count; index++) {
        add_row(sums, changes->added[index], 1);
    }
    for (int index = 0; index < changes->removed_count; index++) {
        add_row(sums, changes->removed[index], -1);
    }
    int32_t total = 0;
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        int16_t level = clipped_level(sums[neuron]);
        total += (int16_t)(level * level) * weights[neuron];
    }
    return total;
}

#endif

int network_evaluate(const Position *position, NetworkCache *cache) {
    const int16_t *weights = NETWORK.output[output_bucket(position)];
    int32_t total = 0;
    for (int other = 0; other < 2; other++, weights += NEURONS) {
        Color side = (Color)(position->turn ^ other);
        int turning = turning_for(position, side);
        Accumulator *accumulator = &cache->by_view[side][turning & 1];
        Changes changes;
        catch_up(accumulator, position, side, turning, &changes);
        total += apply(accumulator->sums, &changes, weights);
    }
    return total / (NEURON_FULL * NEURON_FULL) + *weights;
}
