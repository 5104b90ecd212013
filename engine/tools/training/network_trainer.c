/* Trains the network from random weights, on the squared error of the expected result, and prints
 * engine/search/network.inc. Input weights are rounded while it learns, as they are in play. Their
 * gradients are summed in 16 bits, which makes it several times as fast. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tools/training/adam.h"
#include "tools/training/example.h"

enum { BATCH = 16384, GROUP = 128, HELD_OUT = 200000, REPORTS = 20 };
enum { OUTPUTS = 2 * NEURONS + 1, BIAS_ROW = NETWORK_INPUTS, ROWS = NETWORK_INPUTS + 1 };
enum { RUN = 128 }; /* this many sums fit in the registers */
enum { SLOPE_UNIT = 32768, MAX_SLOPE = 2047 };

#define CENTIPAWNS_PER_LOGIT 150.0F
#define FIRST_RATE 0.002F
#define DECAY 0.02F
/* The expected result hardly tells a rook ahead from a queen ahead, so the plain error counts too.
 */
#define PLAIN_SHARE 0.002F

/* Neurons are in units of NEURON_FULL, and the output in logits. An output's last weight is its
 * bias.
 */
typedef struct {
    _Alignas(64) int8_t rounded[ROWS][NEURONS];
    int32_t input_gradient[ROWS][NEURONS];
    /* For a group of examples: each side's slopes, and for each input, the sides that had it. */
    int16_t slopes[2 * GROUP][NEURONS];
    uint8_t sides[ROWS][2 * GROUP];
    int side_count[ROWS];
    float output[OUTPUT_BUCKETS][OUTPUTS];
    float output_gradient[OUTPUT_BUCKETS][OUTPUTS];
    Weight input_weights[ROWS][NEURONS];
    Weight output_weights[OUTPUT_BUCKETS][OUTPUTS];
} Model;

typedef struct {
    uint16_t inputs[2][33];
    int count;
    float levels[2 * NEURONS];
    float logit;
} Pass;

static float expected_result(float logit) {
    return 1 / (1 + expf(-logit));
}

static void forward(const Model *restrict model, const Example *example, Pass *restrict pass) {
    pass->count = list_inputs(example, pass->inputs[0]);
    for (int index = 0; index < pass->count; index++) {
        pass->inputs[1][index] = pass->inputs[0][index] ^ example->to_other_side;
    }
    pass->inputs[0][pass->count] = pass->inputs[1][pass->count] = BIAS_ROW;
    pass->count++;
    for (int first = 0; first < 2 * NEURONS; first += RUN) {
        int16_t sums[RUN] = {0};
        for (int index = 0; index < pass->count; index++) {
            const int8_t *row =
                &model->rounded[pass->inputs[first / NEURONS][index]][first % NEURONS];
            for (int neuron = 0; neuron < RUN; neuron++) {
                sums[neuron] = (int16_t)(sums[neuron] + row[neuron]);
            }
        }
        for (int neuron = 0; neuron < RUN; neuron++) {
            pass->levels[first + neuron] = (float)clipped_level(sums[neuron]) / NEURON_FULL;
        }
    }
    const float *output = model->output[example->bucket];
    float logit = output[OUTPUTS - 1];
    for (int neuron = 0; neuron < 2 * NEURONS; neuron++) {
        logit += pass->levels[neuron] * pass->levels[neuron] * output[neuron];
    }
    pass->logit = logit;
}

static void learn(Model *restrict model, const Example *example, int place) {
    Pass pass;
    forward(model, example, &pass);
    float target = (float)example->score / CENTIPAWNS_PER_LOGIT;
    float expected = expected_result(pass.logit);
    float slope = (expected - expected_result(target)) * expected * (1 - expected) +
                  PLAIN_SHARE * fminf(fmaxf(pass.logit - target, -1), 1);
    const float *restrict output = model->output[example->bucket];
    float *restrict gradient = model->output_gradient[example->bucket];
    gradient[OUTPUTS - 1] += slope;
    for (int side = 0; side < 2; side++) {
        int16_t *restrict slopes = model->slopes[2 * place + side];
        for (int neuron = 0, at = side * NEURONS; neuron < NEURONS; neuron++, at++) {
            float level = pass.levels[at];
            float scaled = 2 * SLOPE_UNIT * slope * output[at] * (level < 1 ? level : 0);
            gradient[at] += slope * level * level;
            slopes[neuron] = (int16_t)(int)rintf(fminf(fmaxf(scaled, -MAX_SLOPE), MAX_SLOPE));
        }
        for (int index = 0; index < pass.count; index++) {
            int input = pass.inputs[side][index];
            model->sides[input][model->side_count[input]++] = (uint8_t)(2 * place + side);
        }
    }
}

static void sum_group(Model *model) {
    for (int input = 0; input < ROWS; input++) {
        for (int first = 0; first < NEURONS && model->side_count[input]; first += RUN) {
            int16_t sums[RUN] = {0};
            for (int index = 0; index < model->side_count[input]; index++) {
                const int16_t *slopes = &model->slopes[model->sides[input][index]][first];
                for (int neuron = 0; neuron < RUN; neuron++) {
                    sums[neuron] = (int16_t)(sums[neuron] + slopes[neuron]);
                }
            }
            for (int neuron = 0; neuron < RUN; neuron++) {
                model->input_gradient[input][first + neuron] += sums[neuron];
            }
        }
        model->side_count[input] = 0;
    }
}

static void take_step(Model *model, float rate) {
    for (int input = 0; input < ROWS; input++) {
        for (int neuron = 0; neuron < NEURONS; neuron++) {
            Weight *weight = &model->input_weights[input][neuron];
            adam_step(weight, (float)model->input_gradient[input][neuron] / SLOPE_UNIT, rate, DECAY,
                      (float)INT8_MAX / NEURON_FULL);
            model->rounded[input][neuron] = (int8_t)(int)rintf(weight->value * NEURON_FULL);
        }
    }
    for (int bucket = 0; bucket < OUTPUT_BUCKETS; bucket++) {
        for (int index = 0; index < OUTPUTS; index++) {
            Weight *weight = &model->output_weights[bucket][index];
            adam_step(weight, model->output_gradient[bucket][index], rate, 0, 10);
            model->output[bucket][index] = weight->value;
        }
    }
    memset(model->input_gradient, 0, sizeof model->input_gradient);
    memset(model->output_gradient, 0, sizeof model->output_gradient);
}

static void start(Model *model, Random *random) {
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        for (int input = 0; input < ROWS; input++) {
            /* No pawn ever stands on a back rank. */
            bool unused = input < 2 * SQUARE_COUNT && contains(BACK_RANKS, input % SQUARE_COUNT);
            model->input_weights[input][neuron].value = unused ? 0 : random_within(random, 0.04F);
        }
        model->input_weights[BIAS_ROW][neuron].value = 0.3F;
        float output = random_within(random, 0.1F);
        for (int bucket = 0; bucket < OUTPUT_BUCKETS; bucket++) {
            model->output_weights[bucket][neuron].value = output;
            model->output_weights[bucket][NEURONS + neuron].value = -output;
        }
    }
    take_step(model, 0);
}

static void report(const Model *model, const Example *held_out, int count, int step) {
    double sum = 0;
    for (int index = 0; index < count; index++) {
        Pass pass;
        forward(model, &held_out[index], &pass);
        double error = expected_result(pass.logit) -
                       expected_result((float)held_out[index].score / CENTIPAWNS_PER_LOGIT);
        sum += error * error;
    }
    (void)fprintf(stderr, "step %d: held-out error %.6f\n", step, sum / (count + !count));
}

static void train(Model *model, const Example *examples, int count, int steps) {
    Random random = {1};
    int held_out = count / 20 < HELD_OUT ? count / 20 : HELD_OUT;
    start(model, &random);
    for (int step = 1; step <= steps; step++) {
        for (int done = 0; done < BATCH; done += GROUP) {
            /* Fetched together, they wait for memory together. */
            Example group[GROUP];
            for (int place = 0; place < GROUP; place++) {
                group[place] = examples[random_below(&random, count - held_out)];
            }
            for (int place = 0; place < GROUP; place++) {
                learn(model, &group[place], place);
            }
            sum_group(model);
        }
        take_step(model, FIRST_RATE * pace(step, steps));
        if (step % (steps / REPORTS + 1) == 0 || step == steps) {
            report(model, examples + count - held_out, held_out, step);
        }
    }
}

static void print_network(const Model *model, int examples) {
    (void)printf("/* Written by engine/tools/training/network_trainer.c from %d positions. */\n{",
                 examples);
    for (int input = 0; input < ROWS; input++) {
        int like = likest_input(input);
        for (int neuron = 0; neuron < NEURONS; neuron++) {
            (void)printf("%s%d", neuron ? "," : "\n{",
                         (int8_t)(model->rounded[input][neuron] -
                                  (like < 0 ? 0 : model->rounded[like][neuron])));
        }
        (void)printf("},");
    }
    (void)printf("\n},\n{");
    for (int bucket = 0; bucket < OUTPUT_BUCKETS; bucket++) {
        for (int index = 0; index < OUTPUTS; index++) {
            (void)printf("%s%ld", index ? "," : "\n{",
                         lrintf(model->output[bucket][index] * CENTIPAWNS_PER_LOGIT));
        }
        (void)printf("},");
    }
    (void)puts("\n},");
}

static bool is_sound(const Example *example) {
    uint16_t inputs[32];
    bool sound = count_squares(example->occupied) <= 32 && example->bucket < OUTPUT_BUCKETS &&
                 example->to_other_side < 2 * SQUARE_COUNT;
    for (int count = sound ? list_inputs(example, inputs) : 0; count > 0; count--) {
        sound &= inputs[count - 1] < NETWORK_INPUTS;
    }
    return sound;
}

/* Gives the number read, or says why there are none. */
static int read_examples(Example **examples) {
    enum { CHUNK = 1 << 20 };
    int count = 0;
    for (size_t read = CHUNK; read == CHUNK && count < INT32_MAX - CHUNK; count += (int)read) {
        Example *grown = realloc(*examples, ((size_t)count + CHUNK) * sizeof *grown);
        if (!grown) {
            (void)fprintf(stderr, "Memory ran out after %d positions.\n", count);
            return 0;
        }
        *examples = grown;
        read = fread(grown + count, sizeof *grown, CHUNK, stdin);
    }
    bool sound = count > 0;
    for (int index = 0; sound && index < count; index++) {
        sound = is_sound(&(*examples)[index]);
    }
    if (!sound) {
        (void)fputs("The input is not positions from earshot-positions.\n", stderr);
    }
    return sound ? count : 0;
}

int main(int count, char **arguments) {
    int steps = count == 2 ? (int)strtol(arguments[1], NULL, 10) : 0;
    if (steps < 1) {
        (void)fputs("Usage: earshot-network STEPS < positions > network.inc\n", stderr);
        return 2;
    }
    static Model model;
    Example *examples = NULL;
    int read = read_examples(&examples);
    if (read) {
        train(&model, examples, read, steps);
        print_network(&model, read);
    }
    free(examples);
    return read ? 0 : 1;
}
