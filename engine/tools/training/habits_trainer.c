/* Trains the move model from random weights, to make people's moves likely, and writes
 * engine/search/habits.bin. Weights are rounded while it learns, as they are in play. */
#include <stdlib.h>
#include <string.h>

#include "search/habits.h"
#include "tools/training/adam.h"
#include "tools/training/games.h"

enum { BATCH = 1024, HELD_OUT_SHARE = 40, CARELESS_ONE_IN = 16, OPENING_PLIES = 10 };

#define FIRST_RATE 0.006F
#define DECAY 0.02F
#define UNLIKELY 0.003F /* such a move is not worth learning from, unless it was played */

/* Laid out as Habits is. */
typedef union {
    struct {
        float cues[CUE_COUNT][IMPRESSIONS];
        float impressions[IMPRESSIONS + 1][OPINIONS];
        float opinions[OPINIONS];
    };
    float all[sizeof(Habits)];
} Layers;

typedef struct {
    _Alignas(64) Layers rounded;
    _Alignas(64) Layers gradient;
    Weight weights[sizeof(Habits)];
} Model;

/* A position that a person moved in. `lists` has the position's cues and then each move's, and each
 * list starts with its length. */
typedef struct {
    int move_count;
    int played;
    bool is_measured;
    uint16_t lists[];
} Choice;

typedef struct {
    Choice **items;
    int count;
} Choices;

typedef struct {
    const uint16_t *list;
    float impressions[IMPRESSIONS + 1];
    float opinions[OPINIONS];
    float odds;
} Pass;

static uint16_t *write_list(uint16_t *end, const Cues *cues) {
    *end++ = (uint16_t)cues->count;
    memcpy(end, cues->items, (size_t)cues->count * sizeof *end);
    return end + cues->count;
}

static Choice *choice_of(const History *history, int rating, bool is_careless, Move played) {
    uint16_t lists[(MAX_MOVES + 1) * (MOST_CUES + 1)];
    MoveList list;
    Outlook outlook;
    list_legal_moves(&history->current, &list);
    notice_position(history, rating, is_careless, &outlook);
    Choice head = {list.count, .is_measured = !is_careless && history->count >= OPENING_PLIES};
    uint16_t *end = write_list(lists, &outlook.cues);
    for (int index = 0; index < list.count; index++) {
        Cues cues;
        notice_move(&outlook, list.moves[index], &cues);
        end = write_list(end, &cues);
        head.played = list.moves[index] == played ? index : head.played;
    }
    size_t bytes = (size_t)(end - lists) * sizeof *end;
    Choice *choice = malloc(sizeof head + bytes);
    if (choice) {
        *choice = head;
        memcpy(choice->lists, lists, bytes);
    }
    return choice;
}

/* The games are taken in a random order, so that the last are a fair sample to hold out. */
static bool gather_choices(RatedGames *people, Random *random, Choices *choices) {
    History history = {0};
    choices->items = calloc((size_t)people->count * MAX_RATED_PLIES, sizeof(Choice *));
    bool ready = choices->items && history_reserve(&history, MAX_RATED_PLIES);
    for (int left = people->count; ready && left > 0; left--) {
        RatedGame *game = &people->games[random_below(random, left)];
        replay_rated_game(game, 0, &history);
        for (int ply = 0; ready && ply < game->count && !game->is_bullet; ply++) {
            Choice *choice =
                choice_of(&history, game->ratings[ply % 2],
                          random_below(random, CARELESS_ONE_IN) == 0, game->moves[ply]);
            choices->items[choices->count++] = choice;
            ready = choice;
            history_play(&history, game->moves[ply]);
        }
        *game = people->games[left - 1];
    }
    history_free(&history);
    if (!ready || choices->count == 0) {
        (void)fputs(ready ? "There is no move outside bullet games.\n" : "Memory ran out.\n",
                    stderr);
    }
    return ready && choices->count > 0;
}

static inline void add_rows(float *restrict sums, const Layers *layers, const uint16_t *list) {
    for (int index = 1; index <= list[0]; index++) {
        for (int at = 0; at < IMPRESSIONS; at++) {
            sums[at] += layers->cues[list[index]][at];
        }
    }
}

static inline void add_to_rows(Layers *layers, const uint16_t *list, const float *restrict slopes) {
    for (int index = 1; index <= list[0]; index++) {
        for (int at = 0; at < IMPRESSIONS; at++) {
            layers->cues[list[index]][at] += slopes[at];
        }
    }
}

/* Gives the sum of the moves' odds. */
static float forward(const Layers *restrict layers, const Choice *choice, Pass *restrict passes) {
    float shared[IMPRESSIONS] = {0};
    float total = 0;
    float most = -1e9F;
    const uint16_t *list = choice->lists;
    add_rows(shared, layers, list);
    for (Pass *pass = passes; pass < passes + choice->move_count; pass++) {
        float sums[IMPRESSIONS];
        float opinions[OPINIONS] = {0};
        pass->list = list += list[0] + 1;
        memcpy(sums, shared, sizeof sums);
        add_rows(sums, layers, list);
        for (int at = 0; at < IMPRESSIONS; at++) {
            pass->impressions[at] = fmaxf(sums[at], 0);
        }
        pass->impressions[IMPRESSIONS] = BIAS_IMPRESSION;
        for (int at = 0; at <= IMPRESSIONS; at++) {
/* Unrolled further, GCC vectorises the wrong loop. */
#pragma GCC unroll 4
            for (int opinion = 0; opinion < OPINIONS; opinion++) {
                opinions[opinion] += pass->impressions[at] * layers->impressions[at][opinion];
            }
        }
        float liking = 0;
        for (int opinion = 0; opinion < OPINIONS; opinion++) {
            pass->opinions[opinion] = fmaxf(opinions[opinion], 0);
            liking += pass->opinions[opinion] * layers->opinions[opinion];
        }
        most = fmaxf(most, pass->odds = liking);
    }
    for (Pass *pass = passes; pass < passes + choice->move_count; pass++) {
        total += pass->odds = exp2f(fmaxf(pass->odds - most, -60));
    }
    return total;
}

static void backward(Model *restrict model, const Pass *restrict pass, float slope,
                     float *restrict slopes) {
    float opinion_slopes[OPINIONS];
    for (int opinion = 0; opinion < OPINIONS; opinion++) {
        model->gradient.opinions[opinion] += slope * pass->opinions[opinion];
        opinion_slopes[opinion] =
            slope * model->rounded.opinions[opinion] * (float)(pass->opinions[opinion] > 0);
    }
    for (int at = 0; at <= IMPRESSIONS; at++) {
        float sum = 0;
#pragma GCC unroll 4
        for (int opinion = 0; opinion < OPINIONS; opinion++) {
            model->gradient.impressions[at][opinion] +=
                opinion_slopes[opinion] * pass->impressions[at];
            sum += opinion_slopes[opinion] * model->rounded.impressions[at][opinion];
        }
        slopes[at] = sum * (float)(pass->impressions[at] > 0);
    }
    add_to_rows(&model->gradient, pass->list, slopes);
}

static void learn(Model *model, const Choice *choice) {
    Pass passes[MAX_MOVES];
    float shared[IMPRESSIONS] = {0};
    float total = forward(&model->rounded, choice, passes);
    float kept = 0;
    for (int index = 0; index < choice->move_count; index++) {
        bool matters = index == choice->played || passes[index].odds > UNLIKELY * total;
        kept += passes[index].odds *= (float)matters;
    }
    for (int index = 0; index < choice->move_count; index++) {
        float slope = passes[index].odds / kept - (float)(index == choice->played);
        if (passes[index].odds > 0) {
            float slopes[IMPRESSIONS + 1];
            backward(model, &passes[index], slope, slopes);
            for (int at = 0; at < IMPRESSIONS; at++) {
                shared[at] += slopes[at];
            }
        }
    }
    add_to_rows(&model->gradient, choice->lists, shared);
}

static float unit_of(size_t index) {
    if (index < offsetof(Habits, impressions)) {
        return CUE_UNIT;
    }
    return index < offsetof(Habits, opinions) ? IMPRESSION_UNIT : OPINION_UNIT;
}

static void take_step(Model *model, float rate) {
    for (size_t index = 0; index < sizeof(Habits); index++) {
        float unit = unit_of(index);
        bool is_cue = index < offsetof(Habits, impressions);
        adam_step(&model->weights[index], model->gradient.all[index], is_cue ? rate : rate / 4,
                  DECAY, INT8_MAX / unit);
        model->rounded.all[index] = rintf(model->weights[index].value * unit) / unit;
    }
    model->gradient = (Layers){0};
}

static void report(const Model *model, Choice *const *held_out, int count, int epoch) {
    double bits = 0;
    int measured = 0;
    int matched = 0;
    for (int index = 0; index < count; index++) {
        const Choice *choice = held_out[index];
        Pass passes[MAX_MOVES];
        if (choice->is_measured) {
            float total = forward(&model->rounded, choice, passes);
            int likeliest = 0;
            for (int move = 0; move < choice->move_count; move++) {
                likeliest = passes[move].odds > passes[likeliest].odds ? move : likeliest;
            }
            bits -= log2f(passes[choice->played].odds / total);
            matched += likeliest == choice->played;
            measured++;
        }
    }
    (void)fprintf(stderr, "epoch %d: held out, %.4f bits a move and %.2f%% matched\n", epoch,
                  bits / (measured + !measured), 100.0 * matched / (measured + !measured));
}

static void train(Model *model, const Choices *choices, Random *random, int epochs) {
    int usable = choices->count - choices->count / HELD_OUT_SHARE;
    int steps = usable / BATCH + 1;
    for (size_t index = 0; index < sizeof(Habits); index++) {
        model->weights[index].value =
            random_within(random, index < offsetof(Habits, impressions) ? 0.08F : 0.3F);
    }
    take_step(model, 0);
    for (int step = 1; step <= epochs * steps; step++) {
        for (int index = 0; index < BATCH; index++) {
            learn(model, choices->items[random_below(random, usable)]);
        }
        take_step(model, FIRST_RATE * pace(step, epochs * steps));
        if (step % steps == 0) {
            report(model, choices->items + usable, choices->count - usable, step / steps);
        }
    }
}

/* A cue's larger weights are made even, up and down in turn, so that the file gzips smaller. */
static int coarsened(int weight, size_t index) {
    bool is_odd = index < offsetof(Habits, impressions) && abs(weight) > 4 && weight % 2;
    return is_odd ? weight + (index % 2 && weight < INT8_MAX ? 1 : -1) : weight;
}

int main(int count, char **arguments) {
    int epochs = count == 2 ? (int)strtol(arguments[1], NULL, 10) : 0;
    if (epochs < 1 || epochs > 1000) {
        (void)fputs("Usage: earshot-habits EPOCHS < games.tsv > habits.bin\n", stderr);
        return 2;
    }
    chess_init();
    static Model model;
    Random random = {1};
    RatedGames people;
    Choices choices = {0};
    bool ready = read_rated_games(stdin, &people) && gather_choices(&people, &random, &choices);
    if (ready) {
        train(&model, &choices, &random, epochs);
        for (size_t index = 0; index < sizeof(Habits); index++) {
            (void)putchar(coarsened((int)lrintf(model.rounded.all[index] * unit_of(index)), index));
        }
    }
    for (int index = 0; index < choices.count; index++) {
        free(choices.items[index]);
    }
    free((void *)choices.items);
    free(people.games);
    return ready ? 0 : 1;
}
