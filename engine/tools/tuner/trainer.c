/* Trains the network from random weights, by Adam on the squared error of the expected result, and
 * prints engine/search/network.inc. Input weights are rounded while it learns, as they are in play.
 */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "chess/random.h"
#include "search/network.h"
#include "tools/tuner/labels.h"

enum { BATCH = 8192, HELD_OUT = 100000, REPORTS = 10, LOOK_AHEAD = 8 };

#define FIRST_RATE 0.004F
#define DECAY 0.01F

/* The mover's inputs. The other side's are the same with `to_other_side` flipped. */
typedef struct {
    uint16_t inputs[32];
    uint16_t to_other_side;
    uint8_t count;
    uint8_t bucket;
    float target;
} Example;

typedef struct {
    Example *items;
    size_t count;
    size_t capacity;
} Examples;

/* Neurons are in units of NEURON_FULL, and the output in logits. */
typedef union {
    struct {
        float input[NETWORK_INPUTS][NEURONS];
        float bias[NEURONS];
        float output[OUTPUT_BUCKETS][2][NEURONS];
        float output_bias[OUTPUT_BUCKETS];
    };
    float all[(NETWORK_INPUTS + 1 + 2 * OUTPUT_BUCKETS) * NEURONS + OUTPUT_BUCKETS];
} Parameters;

enum {
    PARAMETER_COUNT = sizeof(Parameters) / sizeof(float),
    ROUNDED_COUNT = (NETWORK_INPUTS + 1) * NEURONS
};

typedef struct {
    Parameters exact;
    Parameters rounded;
    Parameters gradient;
    Parameters momentum;
    Parameters variance;
} Model;

static bool take_example(void *context, const Labelled *labelled) {
    Examples *examples = context;
    if (examples->count == examples->capacity) {
        examples->capacity = 2 * examples->capacity + 1024;
        Example *grown = realloc(examples->items, examples->capacity * sizeof *grown);
        if (!grown) {
            return false;
        }
        examples->items = grown;
    }
    const Position *position = &labelled->position;
    Color us = position->turn;
    bool mirrored = is_mirrored(position, us);
    Example example = {.bucket = (uint8_t)output_bucket(position)};
    example.to_other_side =
        SQUARE_COUNT | 56 | (mirrored == is_mirrored(position, opposite(us)) ? 0 : 7);
    example.target = (float)expected_result(us == WHITE ? labelled->score : -labelled->score);
    for (Bitboard rest = occupied_squares(position); rest;) {
        example.inputs[example.count++] =
            (uint16_t)network_input(position, us, mirrored, pop_square(&rest));
    }
    examples->items[examples->count++] = example;
    return true;
}

static inline void add_row(float *restrict sums, const float *restrict row) {
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        sums[neuron] += row[neuron];
    }
}

/* Gives the error, and leaves each side's clipped neurons in `levels`. */
static float forward(const Parameters *weights, const Example *example, float levels[2][NEURONS]) {
    float logit = weights->output_bias[example->bucket];
    for (int side = 0; side < 2; side++) {
        float sums[NEURONS];
        memcpy(sums, weights->bias, sizeof sums);
        for (int index = 0; index < example->count; index++) {
            add_row(sums, weights->input[example->inputs[index] ^ (side * example->to_other_side)]);
        }
        for (int neuron = 0; neuron < NEURONS; neuron++) {
            float level = fminf(fmaxf(sums[neuron], 0), 1);
            levels[side][neuron] = level;
            logit += level * level * weights->output[example->bucket][side][neuron];
        }
    }
    return 1 / (1 + expf(-logit)) - example->target;
}

static void learn(Model *model, const Example *example) {
    Parameters *gradient = &model->gradient;
    float levels[2][NEURONS];
    float error = forward(&model->rounded, example, levels);
    float expected = example->target + error;
    float slope = error * expected * (1 - expected);
    gradient->output_bias[example->bucket] += slope;
    for (int side = 0; side < 2; side++) {
        const float *output = model->rounded.output[example->bucket][side];
        float slopes[NEURONS];
        for (int neuron = 0; neuron < NEURONS; neuron++) {
            float level = levels[side][neuron];
            gradient->output[example->bucket][side][neuron] += slope * level * level;
            slopes[neuron] = slope * output[neuron] * 2 * (level < 1 ? level : 0);
        }
        add_row(gradient->bias, slopes);
        for (int index = 0; index < example->count; index++) {
            add_row(gradient->input[example->inputs[index] ^ (side * example->to_other_side)],
                    slopes);
        }
    }
}

static void take_step(Model *model, float rate) {
    const float largest = (float)INT8_MAX / NEURON_FULL;
    for (int index = 0; index < PARAMETER_COUNT; index++) {
        float gradient = model->gradient.all[index];
        float momentum = model->momentum.all[index] +=
            0.1F * (gradient - model->momentum.all[index]);
        float variance = model->variance.all[index] +=
            0.005F * (gradient * gradient - model->variance.all[index]);
        float value = model->exact.all[index] * (1 - rate * DECAY) -
                      rate * momentum / (sqrtf(variance) + 1e-6F);
        float limit = index < ROUNDED_COUNT ? largest : 10;
        value = fminf(fmaxf(value, -limit), limit);
        model->exact.all[index] = value;
        model->rounded.all[index] =
            index < ROUNDED_COUNT ? rintf(value * NEURON_FULL) / NEURON_FULL : value;
        model->gradient.all[index] = 0;
    }
}

static void report(const Model *model, const Example *held_out, size_t count, int step) {
    double sum = 0;
    for (size_t index = 0; index < count; index++) {
        float levels[2][NEURONS];
        double error = forward(&model->rounded, &held_out[index], levels);
        sum += error * error;
    }
    (void)fprintf(stderr, "step %d: held-out error %.6f\n", step, sum / (double)(count + !count));
}

static void train(Model *model, const Examples *examples, int steps) {
    Random random = {1};
    size_t held_out = examples->count / 20 < HELD_OUT ? examples->count / 20 : HELD_OUT;
    int usable = (int)(examples->count - held_out);
    for (int index = 0; index < PARAMETER_COUNT; index++) {
        model->exact.all[index] = (float)(random_below(&random, 2001) - 1000) * 5e-5F;
    }
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        model->exact.bias[neuron] = 0.3F;
    }
    take_step(model, 0);
    for (int step = 1; step <= steps; step++) {
        const Example *batch[BATCH + LOOK_AHEAD];
        for (int index = 0; index < BATCH + LOOK_AHEAD; index++) {
            batch[index] = &examples->items[random_below(&random, usable)];
        }
        for (int index = 0; index < BATCH; index++) {
            __builtin_prefetch(batch[index + LOOK_AHEAD]);
            __builtin_prefetch(&batch[index + LOOK_AHEAD]->target);
            learn(model, batch[index]);
        }
        float left = (float)(steps + 1 - step) / (float)steps;
        take_step(model, FIRST_RATE * fminf(left, (float)step / 200));
        if (step % (steps / REPORTS + 1) == 0 || step == steps) {
            report(model, examples->items + usable, held_out, step);
        }
    }
}

static void print_row(const float *values, int count, double scale) {
    for (int index = 0; index < count; index++) {
        (void)printf("%s%ld", index ? "," : "{", lrint(values[index] * scale));
    }
    (void)puts("},");
}

static void print_network(const Parameters *weights, size_t examples) {
    (void)printf("/* Written by engine/tools/tuner/trainer.c from %zu positions. */\n{\n",
                 examples);
    long previous[NEURONS] = {0};
    for (int input = 0; input < NETWORK_INPUTS; input++) {
        /* No pawn ever stands on a back rank, so those rows hold only their random start. */
        bool unused = input < 2 * SQUARE_COUNT && contains(BACK_RANKS, input % SQUARE_COUNT);
        float differences[NEURONS];
        for (int neuron = 0; neuron < NEURONS; neuron++) {
            long weight = unused ? 0 : lrintf(weights->input[input][neuron] * NEURON_FULL);
            differences[neuron] = (int8_t)(weight - previous[neuron]);
            previous[neuron] = weight;
        }
        print_row(differences, NEURONS, 1);
    }
    (void)puts("},");
    print_row(weights->bias, NEURONS, NEURON_FULL);
    (void)puts("{");
    for (int bucket = 0; bucket < OUTPUT_BUCKETS; bucket++) {
        (void)puts("{");
        print_row(weights->output[bucket][0], NEURONS, CENTIPAWNS_PER_LOGIT);
        print_row(weights->output[bucket][1], NEURONS, CENTIPAWNS_PER_LOGIT);
        (void)puts("},");
    }
    (void)puts("},");
    print_row(weights->output_bias, OUTPUT_BUCKETS, CENTIPAWNS_PER_LOGIT);
}

int main(int count, char **arguments) {
    int steps = count == 2 ? (int)strtol(arguments[1], NULL, 10) : 0;
    if (steps < 1) {
        (void)fputs("Usage: earshot-trainer STEPS < labelled positions > network.inc\n", stderr);
        return 2;
    }
    chess_init();
    Examples examples = {0};
    _Alignas(64) Model model = {0};
    bool usable = read_labelled(stdin, take_example, &examples);
    if (usable) {
        train(&model, &examples, steps);
        print_network(&model.rounded, examples.count);
    }
    free(examples.items);
    return usable ? 0 : 1;
}
