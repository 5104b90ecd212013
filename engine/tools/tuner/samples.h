/* Labelled positions, reduced to how often each weight counts in them. */
#pragma once

#include <stdio.h>

#include "search/evaluate.h"

/* A score in centipawns is this many times the logarithm of the odds of winning. */
#define CENTIPAWNS_PER_LOGIT 180.0

/* An ordinary weight has one feature, white's count less black's. A danger weight has one for
 * each colour: black's stands WEIGHT_COUNT further on. */
typedef struct {
    uint16_t weight;
    int16_t count;
} Feature;

typedef struct {
    size_t first_feature;
    int feature_count;
    float middle_share;
    float end_share[COLOR_COUNT]; /* by who is ahead */
    float target;                 /* white's expected result */
} Sample;

typedef struct {
    Sample *samples;
    size_t count;
    size_t capacity;
    Feature *features;
    size_t feature_count;
    size_t feature_capacity;
} Samples;

/* Reads lines of "FEN;result;centipawns", both for white. Says what is wrong and gives false. */
bool samples_read(Samples *samples, FILE *input);
void samples_free(Samples *samples);

double expected_result(double centipawns);
