#include "tools/tuner/samples.h"

#include <stdlib.h>

/* The label's score is the steadier teacher; the result adds what it cannot see. */
#define RESULT_SHARE 0.1

static bool make_room(Samples *samples) {
    if (samples->count == samples->capacity) {
        samples->capacity = 2 * samples->capacity + 1024;
        Sample *grown = realloc(samples->samples, samples->capacity * sizeof *grown);
        if (!grown) {
            return false;
        }
        samples->samples = grown;
    }
    if (samples->feature_count + (size_t)2 * WEIGHT_COUNT > samples->feature_capacity) {
        samples->feature_capacity = 2 * samples->feature_capacity + (size_t)2 * WEIGHT_COUNT;
        Feature *grown = realloc(samples->features, samples->feature_capacity * sizeof *grown);
        if (!grown) {
            return false;
        }
        samples->features = grown;
    }
    return true;
}

static void add_feature(Samples *samples, int weight, int count) {
    if (count != 0) {
        samples->features[samples->feature_count++] = (Feature){(uint16_t)weight, (int16_t)count};
    }
}

static void add_sample(Samples *samples, const Position *position, double target) {
    Trace trace;
    evaluate_traced(position, &trace);
    size_t first = samples->feature_count;
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        bool danger = weight >= TERM_DANGER_BASE;
        add_feature(samples, weight,
                    trace.counts[WHITE][weight] - (danger ? 0 : trace.counts[BLACK][weight]));
        add_feature(samples, WEIGHT_COUNT + weight, danger ? trace.counts[BLACK][weight] : 0);
    }
    float middle = (float)trace.phase / FULL_PHASE;
    samples->samples[samples->count++] = (Sample){
        first,
        (int)(samples->feature_count - first),
        middle,
        {(1 - middle) * (float)trace.scale[WHITE] / FULL_SCALE,
         (1 - middle) * (float)trace.scale[BLACK] / FULL_SCALE},
        (float)target,
    };
}

static bool take_sample(void *samples, const Labelled *labelled) {
    if (!make_room(samples)) {
        return false;
    }
    add_sample(samples, &labelled->position,
               RESULT_SHARE * labelled->result +
                   (1 - RESULT_SHARE) * expected_result(labelled->score));
    return true;
}

bool samples_read(Samples *samples, FILE *input) {
    return read_labelled(input, take_sample, samples);
}

void samples_free(Samples *samples) {
    free(samples->samples);
    free(samples->features);
}
