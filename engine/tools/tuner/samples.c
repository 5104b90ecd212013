#include "tools/tuner/samples.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "chess/fen.h"
#include "chess/movegen.h"
#include "search/exchange.h"

/* The label's score is the steadier teacher; the result adds what it cannot see. */
#define RESULT_SHARE 0.15

double expected_result(double centipawns) {
    return 1 / (1 + exp(-centipawns / CENTIPAWNS_PER_LOGIT));
}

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

/* Winning material at once is the search's business, not the evaluation's. */
static bool is_quiet(const Position *position) {
    LegalMoves legal;
    Move moves[MAX_MOVES];
    find_legal_moves(position, &legal);
    for (int count = spell_moves(position, &legal, NOISY_MOVES, moves); count > 0; count--) {
        if (exchange_gains(position, moves[count - 1], 1)) {
            return false;
        }
    }
    return !position->checkers;
}

static bool read_line(const char *line, Position *position, double *target) {
    FenReport report;
    const char *labels = strchr(line, ';');
    if (!labels || !fen_read(line, position, &report)) {
        return false;
    }
    char *middle;
    char *end;
    double result = strtod(labels + 1, &middle);
    if (middle == labels + 1 || *middle != ';' || !(result >= 0 && result <= 1)) {
        return false;
    }
    double score = strtod(middle + 1, &end);
    *target = RESULT_SHARE * result + (1 - RESULT_SHARE) * expected_result(score);
    return end != middle + 1 && isfinite(score);
}

bool samples_read(Samples *samples, FILE *input) {
    char line[256];
    for (long number = 1; fgets(line, sizeof line, input); number++) {
        Position position;
        double target;
        if (!line[strspn(line, " \t\r\n")]) {
            continue;
        }
        if (!read_line(line, &position, &target)) {
            (void)fprintf(stderr, "Line %ld is not \"FEN;result;centipawns\".\n", number);
            return false;
        }
        if (!make_room(samples)) {
            (void)fprintf(stderr, "Memory ran out at line %ld.\n", number);
            return false;
        }
        if (is_quiet(&position)) {
            add_sample(samples, &position, target);
        }
    }
    return true;
}

void samples_free(Samples *samples) {
    free(samples->samples);
    free(samples->features);
}
