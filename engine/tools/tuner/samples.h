/* Labelled positions, reduced to how often each weight counts in them. */
#pragma once

#include "search/evaluate.h"
#include "tools/tuner/labels.h"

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

/* As read_labelled. */
bool samples_read(Samples *samples, FILE *input);
void samples_free(Samples *samples);
