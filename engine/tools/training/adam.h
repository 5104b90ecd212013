/* Adam with weight decay, and the random start and the pace that both trainers share. */
#pragma once

#include <math.h>

#include "chess/random.h"

typedef struct {
    float value;
    float momentum;
    float variance;
} Weight;

/* Moves a weight against its gradient, within `limit` either way. */
static inline void adam_step(Weight *weight, float gradient, float rate, float decay, float limit) {
    weight->momentum += 0.1F * (gradient - weight->momentum);
    weight->variance += 0.002F * (gradient * gradient - weight->variance);
    float value = weight->value * (1 - rate * decay) -
                  rate * weight->momentum / (sqrtf(weight->variance) + 1e-6F);
    weight->value = fminf(fmaxf(value, -limit), limit);
}

/* The share of the full rate: up over the first 500 steps, and down to nothing at the last. */
static inline float pace(int step, int steps) {
    return fminf((float)(steps + 1 - step) / (float)steps, (float)step / 500);
}

static inline float random_within(Random *random, float limit) {
    return limit * (float)(random_below(random, 2001) - 1000) / 1000;
}
