/* Seeded random numbers (SplitMix64), the same on every platform. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t mixed = random->state += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31;
}

/* A number from 0 to `bound` - 1. */
static inline int random_below(Random *random, int bound) {
    return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}
