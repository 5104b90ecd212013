/* Plays like a person: each move's odds are the model's liking for it, raised or lowered by what a
 * shallow search finds. A stronger person looks deeper, and heeds the search more. */
#include <string.h>

#include "chess/random.h"
#include "search/habits.h"
#include "search/searcher.h"

enum {
    /* A move this much less liked than the favourite is not worth an exact score. */
    OUT_OF_THE_RUNNING = 7 * BIT,
    /* Its score is then a bound, and it is likely to be worse. */
    BEYOND_THE_BOUND = 6 * BIT,
    SHUFFLING = 4 * BIT,
    LAST_LOOK_NODES = 500,
    FIRST_MOVE_CARE = 200,
    FAR_AHEAD = 600,
    FINISHING_CARE = 400,
    CERTAIN = 1 << 24,
    SURE_OF_MATE_RATING = 900,
};

typedef struct {
    MoveList list;
    int habits[MAX_MOVES];
    int likings[MAX_MOVES];
    int scores[MAX_MOVES]; /* NO_SCORE where the search gave only a bound */
    int depth;
} Options;

/* A pawn matters less the more lopsided the game, and a mate more the nearer it is. */
static int liking_for(int score, int care) {
    int size = abs(score);
    int felt = smaller(size, 200) / 2 + smaller(size, 600) / 4 + smaller(size, 3000) / 4;
    felt += 50 * larger(size - (MATE - 12), 0);
    return (score < 0 ? -felt : felt) * care / 100;
}

/* The highest score that is liked less than that, short of a mate on the next move. */
static int score_below(int liking, int care) {
    int score = -MATE;
    for (int step = 1 << 15; step > 0; step /= 2) {
        score += score + step < MATE - 1 && liking_for(score + step, care) < liking ? step : 0;
    }
    return score;
}

/* Whether it takes back the last move of a piece that nothing attacks, or repeats a position. */
static bool shuffles(const History *history, const Frame *root, Move move) {
    Position after = position_after(&root->position, move);
    Move last = history->count >= 2 ? history->moves[history->count - 2] : NO_MOVE;
    bool found = after.quiet_plies && move_from(move) == move_to(last) &&
                 move_to(move) == move_from(last) && !contains(root->legal.danger, move_from(move));
    for (int back = 1; back <= root->reversible; back++) {
        found |= history->keys[history->count - back] == after.key;
    }
    return found;
}

static void find_habits(const Searcher *searcher, const Frame *root, bool is_careless,
                        Options *options) {
    const MoveList *list = &options->list;
    find_likings(searcher->history, searcher->style.rating, is_careless, list, options->habits);
    for (int index = 0; index < list->count; index++) {
        options->habits[index] -= SHUFFLING * shuffles(searcher->history, root, list->moves[index]);
        options->likings[index] = options->habits[index];
    }
}

static int care_in(const Position *position, const Style *style) {
    /* With no model to keep it from silly moves, the search must. */
    if (!has_habits()) {
        return 5 * style->care;
    }
    /* Far ahead, with two enemy pieces at most to watch, it does not throw the game away. */
    Bitboard enemies = position->by_color[opposite(position->turn)] & ~position->by_piece[PAWN];
    if (count_squares(enemies) <= 3 && evaluate(position) >= FAR_AHEAD) {
        return larger(style->care, FINISHING_CARE);
    }
    /* People choose their first move by habit. */
    return occupied_squares(position) == HOME_RANKS ? smaller(style->care, FIRST_MOVE_CARE)
                                                    : style->care;
}

/* Scores every move one ply deeper, the best liked first. A stop leaves the options as they were.
 */
static void look_deeper(Searcher *searcher, Frame *root, Options *options) {
    Options deeper = *options;
    int waiting[MAX_MOVES];
    int care = care_in(&root->position, &searcher->style);
    int bar = INT32_MIN / 2;
    memcpy(waiting, options->likings, sizeof waiting);
    searcher->root_depth = ++deeper.depth;
    for (int done = 0; done < deeper.list.count; done++) {
        int index = index_of_most(waiting, deeper.list.count);
        int alpha = score_below(bar - deeper.habits[index], care);
        int score = score_root_move(searcher, root, deeper.list.moves[index], alpha, MATE,
                                    deeper.depth, done > 0);
        waiting[index] = INT32_MIN;
        deeper.scores[index] = score > alpha ? score : NO_SCORE;
        deeper.likings[index] =
            deeper.habits[index] + liking_for(score, care) - (score > alpha ? 0 : BEYOND_THE_BOUND);
        bar = larger(bar, deeper.likings[index] - OUT_OF_THE_RUNNING);
    }
    if (!searcher->stopped) {
        *options = deeper;
    }
}

/* Adds a share, of 256, of the chances that the likings give. Whole numbers keep devices in step.
 */
static void add_chances(const Options *options, int share, Chances *chances) {
    int count = options->list.count;
    int most = options->likings[index_of_most(options->likings, count)];
    int64_t odds[MAX_MOVES];
    int64_t total = 0;
    for (int index = 0; index < count; index++) {
        int behind = smaller(most - options->likings[index], 24 * BIT);
        int64_t part = behind % BIT;
        /* A parabola follows a power of 2 to within half a percent. */
        total += odds[index] = (CERTAIN - part * (44032 - 44 * part)) >> behind / BIT;
    }
    for (int index = 0; index < count; index++) {
        chances->odds[index] += (int)(odds[index] * share * (CERTAIN / 256) / total);
    }
}

static void weigh(Searcher *searcher, Frame *root, Options *options, Chances *chances) {
    const Style *style = &searcher->style;
    *chances = (Chances){.list = options->list};
    if (style->careless) {
        find_habits(searcher, root, true, options);
        add_chances(options, style->careless, chances);
    }
    find_habits(searcher, root, false, options);
    while (options->depth < style->depth && !searcher->stopped) {
        look_deeper(searcher, root, options);
    }
    add_chances(options, 256 - style->careless, chances);
}

void choose_as_person(Searcher *searcher, Frame *root, const MoveList *list, SearchResult *result) {
    Options options = {.list = *list};
    Chances chances;
    int total = 0;
    int chosen = 0;
    weigh(searcher, root, &options, &chances);
    bool takes_mate = searcher->style.rating >= SURE_OF_MATE_RATING;
    Random random = {searcher->style.seed};
    /* Each move takes the choice from those before it, with its share of the odds so far. */
    for (int index = 0; index < list->count; index++) {
        total += chances.odds[index];
        chosen = random_below(&random, total) < chances.odds[index] ? index : chosen;
    }
    for (int index = 0; takes_mate && index < list->count; index++) {
        Position after = position_after(&root->position, list->moves[index]);
        chosen = forced_ending(&after) == ENDING_CHECKMATE ? index : chosen;
    }
    result->move = result->line[0] = list->moves[chosen];
    result->score = options.scores[chosen];
    result->depth = options.depth;
    if (result->score == NO_SCORE || result->depth == 0) {
        /* One ply must do, and may pass the limits a little. */
        searcher->next_check = searcher->nodes + LAST_LOOK_NODES;
        searcher->stopped = false;
        result->score = score_root_move(searcher, root, result->move, -MATE, MATE, 1, false);
        result->depth = !searcher->stopped;
    }
}

bool find_chances(const History *history, int rating, Chances *chances) {
    SearchRequest request = {.rating = rating};
    Style style = style_of_rating(rating);
    Searcher *searcher = searcher_for(&request, &style);
    if (!searcher) {
        return false;
    }
    Options options = {0};
    Frame *root = begin_search(searcher, history, &request, style);
    list_legal_moves(&history->current, &options.list);
    *chances = (Chances){0};
    if (options.list.count > 0) {
        weigh(searcher, root, &options, chances);
    }
    searcher_destroy(searcher);
    for (int index = 0; index < chances->list.count; index++) {
        chances->total += ++chances->odds[index];
    }
    return true;
}
