#include "search/network.h"

#include <string.h>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

/* Not constant only because the first searcher adds up the rows of `input`. */
static Network NETWORK = {
#include "search/network.inc"
};

static void add_up_rows(void) {
    static bool done;
    for (int input = 1; !done && input < NETWORK_INPUTS; input++) {
        for (int neuron = 0; neuron < NEURONS; neuron++) {
            int8_t *weight = &NETWORK.input[input][neuron];
            *weight = (int8_t)(*weight + NETWORK.input[input - 1][neuron]);
        }
    }
    done = true;
}

void network_cache_init(NetworkCache *cache) {
    add_up_rows();
    Accumulator empty = {0};
    memcpy(empty.sums, NETWORK.bias, sizeof empty.sums);
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        empty.inputs[square] = NETWORK_INPUTS;
    }
    *cache = (NetworkCache){{{empty, empty}, {empty, empty}}};
}

static inline Bitboard catch_up(Accumulator *accumulator, const Position *position, Color side) {
    Bitboard changed = accumulator->own ^ position->by_color[side];
    accumulator->own = position->by_color[side];
    for (Piece piece = PAWN; piece <= KING; piece++) {
        changed |= accumulator->by_piece[piece] ^ position->by_piece[piece];
        accumulator->by_piece[piece] = position->by_piece[piece];
    }
    return changed;
}

#ifdef __wasm_simd128__

static inline void swap_input(int16_t *restrict sums, const int8_t *removed, const int8_t *added) {
#pragma unroll
    for (int neuron = 0; neuron < NEURONS; neuron += 8) {
        v128_t change = wasm_i16x8_sub(wasm_i16x8_load8x8(added + neuron),
                                       wasm_i16x8_load8x8(removed + neuron));
        wasm_v128_store(sums + neuron, wasm_i16x8_add(wasm_v128_load(sums + neuron), change));
    }
}

static inline int32_t weighted_output(const int16_t *sums, const int16_t *weights) {
    v128_t total = wasm_i32x4_splat(0);
#pragma unroll
    for (int neuron = 0; neuron < NEURONS; neuron += 8) {
        v128_t level = wasm_i16x8_max(wasm_v128_load(sums + neuron), wasm_i16x8_splat(0));
        level = wasm_i16x8_min(level, wasm_i16x8_splat(NEURON_FULL));
        total = wasm_i32x4_add(total, wasm_i32x4_dot_i16x8(wasm_i16x8_mul(level, level),
                                                           wasm_v128_load(weights + neuron)));
    }
    return wasm_i32x4_extract_lane(total, 0) + wasm_i32x4_extract_lane(total, 1) +
           wasm_i32x4_extract_lane(total, 2) + wasm_i32x4_extract_lane(total, 3);
}

#else

/* Native compilers vectorise these by themselves. */
static inline void swap_input(int16_t *restrict sums, const int8_t *removed, const int8_t *added) {
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        sums[neuron] = (int16_t)(sums[neuron] + added[neuron] - removed[neuron]);
    }
}

static inline int32_t weighted_output(const int16_t *sums, const int16_t *weights) {
    int32_t total = 0;
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        int16_t level = sums[neuron] > 0 ? sums[neuron] : 0;
        level = level < NEURON_FULL ? level : NEURON_FULL;
        total += (int16_t)(level * level) * weights[neuron];
    }
    return total;
}

#endif

static inline int32_t side_output(const Position *position, NetworkCache *cache, Color side,
                                  const int16_t *weights) {
    bool mirrored = is_mirrored(position, side);
    Accumulator *accumulator = &cache->by_view[side][mirrored];
    int16_t sums[NEURONS];
    memcpy(sums, accumulator->sums, sizeof sums);
    for (Bitboard changed = catch_up(accumulator, position, side); changed;) {
        Square square = pop_square(&changed);
        int input = network_input(position, side, mirrored, square);
        swap_input(sums, NETWORK.input[accumulator->inputs[square]], NETWORK.input[input]);
        accumulator->inputs[square] = (uint16_t)input;
    }
    memcpy(accumulator->sums, sums, sizeof sums);
    return weighted_output(sums, weights);
}

int network_evaluate(const Position *position, NetworkCache *cache) {
    int bucket = output_bucket(position);
    int32_t total =
        side_output(position, cache, position->turn, NETWORK.output[bucket][0]) +
        side_output(position, cache, opposite(position->turn), NETWORK.output[bucket][1]);
    return total / (NEURON_FULL * NEURON_FULL) + NETWORK.output_bias[bucket];
}
