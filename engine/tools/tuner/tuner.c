/* Fits the evaluation's weights to labelled positions, by Adam on the squared error of the expected
 * result. It starts from the usual piece count alone, and prints engine/search/weights.inc. */
#include <math.h>
#include <stdlib.h>

#include "chess/exchange.h"
#include "chess/random.h"
#include "tools/tuner/samples.h"

enum { MIDDLE, END, BATCH = 4096, HELD_OUT_ONE_IN = 20 };

/* Pulls weights that few positions speak for towards zero. */
#define DECAY 2e-10

typedef double Weights[WEIGHT_COUNT][2];

typedef struct {
    Weights weights;
    Weights gradient;
    Weights momentum;
    Weights variance;
} Model;

/* Gives the squared error on one sample, and adds to the gradient if it is to `learn`. */
static double assess(Model *model, const Samples *samples, const Sample *sample, bool learn) {
    const Feature *features = samples->features + sample->first_feature;
    /* The ordinary terms, white's danger and black's: their sums, then their slopes. */
    double sums[3][2] = {{0}};
    for (int index = 0; index < sample->feature_count; index++) {
        int weight = features[index].weight % WEIGHT_COUNT;
        int group = (weight >= TERM_DANGER_BASE) + (features[index].weight >= WEIGHT_COUNT);
        sums[group][MIDDLE] += model->weights[weight][MIDDLE] * features[index].count;
        sums[group][END] += model->weights[weight][END] * features[index].count;
    }
    double white = fmax(sums[1][MIDDLE], 0);
    double black = fmax(sums[2][MIDDLE], 0);
    double middle = sums[0][MIDDLE] + (white * white - black * black) / DANGER_DIVISOR;
    double end = sums[0][END] + fmax(sums[1][END], 0) - fmax(sums[2][END], 0);
    double end_share = sample->end_share[end > 0 ? WHITE : BLACK];
    double expected = expected_result(middle * sample->middle_share + end * end_share);
    double error = expected - sample->target;

    double slope = error * expected * (1 - expected) / CENTIPAWNS_PER_LOGIT;
    double by_middle = slope * sample->middle_share;
    double by_end = slope * end_share;
    const double slopes[3][2] = {
        {by_middle, by_end},
        {by_middle * 2 * white / DANGER_DIVISOR, sums[1][END] > 0 ? by_end : 0},
        {-by_middle * 2 * black / DANGER_DIVISOR, sums[2][END] > 0 ? -by_end : 0},
    };
    for (int index = 0; learn && index < sample->feature_count; index++) {
        int weight = features[index].weight % WEIGHT_COUNT;
        int group = (weight >= TERM_DANGER_BASE) + (features[index].weight >= WEIGHT_COUNT);
        model->gradient[weight][MIDDLE] += slopes[group][MIDDLE] * features[index].count;
        model->gradient[weight][END] += slopes[group][END] * features[index].count;
    }
    return error * error;
}

static void take_step(Model *model, double rate) {
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        for (int phase = MIDDLE; phase <= END; phase++) {
            double *value = &model->weights[weight][phase];
            double *momentum = &model->momentum[weight][phase];
            double *variance = &model->variance[weight][phase];
            double gradient = model->gradient[weight][phase] / BATCH +
                              (weight > LAST_MATERIAL ? DECAY * *value : 0);
            *momentum += 0.1 * (gradient - *momentum);
            *variance += 0.01 * (gradient * gradient - *variance);
            *value -= rate * *momentum / (sqrt(*variance) + 1e-10);
            model->gradient[weight][phase] = 0;
        }
    }
}

/* Runs of neighbouring lines are held out together, as they come from one game. */
static bool is_held_out(size_t index) {
    return index / 200 % HELD_OUT_ONE_IN == HELD_OUT_ONE_IN - 1;
}

static void report(Model *model, const Samples *samples, int step) {
    double errors[2] = {0};
    double counts[2] = {0};
    for (size_t index = 0; index < samples->count; index++) {
        errors[is_held_out(index)] += assess(model, samples, &samples->samples[index], false);
        counts[is_held_out(index)]++;
    }
    (void)fprintf(stderr, "step %d: error %.6f, held out %.6f\n", step, errors[0] / counts[0],
                  errors[1] / fmax(counts[1], 1));
}

static void train(Model *model, const Samples *samples, int steps) {
    Random random = {1};
    for (Piece piece = PAWN; piece < KING; piece++) {
        model->weights[TERM_MATERIAL + piece][MIDDLE] = PIECE_VALUES[piece];
        model->weights[TERM_MATERIAL + piece][END] = PIECE_VALUES[piece];
    }
    /* A danger of zero has no slope to learn from. */
    model->weights[TERM_DANGER_BASE][MIDDLE] = model->weights[TERM_DANGER_BASE][END] = 50;
    report(model, samples, 0);
    for (int step = 1; step <= steps; step++) {
        for (int drawn = 0; drawn < BATCH; drawn++) {
            size_t index = (size_t)random_below(&random, (int)samples->count);
            assess(model, samples, &samples->samples[index], !is_held_out(index));
        }
        take_step(model, 0.8 * (steps + 1 - step) / steps);
        if (step % (steps / 4 + 1) == 0 || step == steps) {
            report(model, samples, step);
        }
    }
}

static void print_term(const Model *model, const char *name, int first, int count) {
    (void)printf("/* %s */", name);
    for (int index = 0; index < count; index++) {
        const double *weight = model->weights[first + index];
        (void)printf("%sSCORE(%ld, %ld),", index % 4 ? " " : "\n", lround(weight[MIDDLE]),
                     lround(weight[END]));
    }
    (void)puts("");
}

int main(int count, char **arguments) {
    int steps = count == 2 ? (int)strtol(arguments[1], NULL, 10) : 0;
    if (steps < 1) {
        (void)fputs("Usage: earshot-tuner STEPS < labelled positions > weights.inc\n", stderr);
        return 2;
    }
    chess_init();
    Samples samples = {0};
    Model model = {0};
    bool usable = samples_read(&samples, stdin);
    if (usable) {
        train(&model, &samples, steps);
        (void)printf("/* Written by engine/tools/tuner from %zu positions. */\n", samples.count);
#define PRINT_TERM(name, size) print_term(&model, #name, TERM_##name, size);
        TERMS(PRINT_TERM)
    }
    samples_free(&samples);
    return usable ? 0 : 1;
}
