#include "search/levels.h"

#include "chess/random.h"

/* Spaced by matches: see docs/bot.md. */
static const Style LEVELS[MAX_LEVEL + 1] = {
    [1] = {.nodes = 200, .depth = 1, .noise = 130, .oversight = 165, .greed = 60},
    [2] = {.nodes = 400, .depth = 2, .noise = 98, .oversight = 122, .greed = 40},
    [3] = {.nodes = 700, .depth = 3, .noise = 60, .oversight = 60, .greed = 25},
    [4] = {.nodes = 1700, .depth = 5, .noise = 30, .oversight = 18, .greed = 10},
    [5] = {.nodes = 2800, .depth = 6, .noise = 23, .oversight = 9, .greed = 5},
    [6] = {.nodes = 6500, .noise = 15, .oversight = 3},
    [7] = {.nodes = 12500, .noise = 11, .oversight = 1},
    [8] = {.nodes = 32000, .noise = 5},
    [9] = {.nodes = 100000},
    [10] = {0},
};

enum {
    FIRST_TECHNIQUE_LEVEL = 3,
    FIRST_NETWORK_LEVEL = 7,
    TECHNIQUE_NODES = 10000,
    OPENING_MOVES = 5,
    OPENING_PIECES = 30,
    OPENING_NOISE = 10,
};

/* The smaller of two limits, where 0 is none. */
static uint64_t tighter(uint64_t one, uint64_t other) {
    return one == 0 || (other != 0 && other < one) ? other : one;
}

/* Chasing a bare king about for fifty moves is no fun to play against. */
static Style against_bare_king(Style style, int level) {
    if (level < FIRST_TECHNIQUE_LEVEL) {
        return (Style){.nodes = 2 * style.nodes, .depth = 3, .noise = 10};
    }
    return (Style){.nodes = style.nodes > TECHNIQUE_NODES ? style.nodes : TECHNIQUE_NODES};
}

Style style_for(const SearchRequest *request, const Position *position) {
    Style style = LEVELS[request->level];
    if (request->level < MAX_LEVEL && !several(position->by_color[opposite(position->turn)])) {
        style = against_bare_king(style, request->level);
    }
    bool opening = position->move_number <= OPENING_MOVES &&
                   count_squares(occupied_squares(position)) >= OPENING_PIECES;
    if (opening && style.noise < OPENING_NOISE && (request->seed || request->level < MAX_LEVEL)) {
        style.noise = OPENING_NOISE;
    }
    style.nodes = tighter(style.nodes, request->nodes);
    style.depth = (int)tighter(tighter((uint64_t)style.depth, (uint64_t)request->depth), MAX_DEPTH);
    style.plain = request->plain || request->level < FIRST_NETWORK_LEVEL;
    style.seed = random_next(&(Random){request->seed}) ^ position->key;
    return style;
}

int style_bias(const Style *style, const Position *position, Move move) {
    Random random = {style->seed + move};
    /* The sum of three dice is bell-shaped, with a spread of `noise` and no wild outliers. */
    int bias = captured_piece(position, move) != NO_PIECE ? style->greed : 0;
    for (int die = 0; die < 3; die++) {
        bias += random_below(&random, 2 * style->noise + 1) - style->noise;
    }
    return bias;
}

/* A move is overlooked throughout one search or not at all, as a person's blind spot is. People
 * look first at their biggest pieces, and at the square they have just moved to. */
bool style_overlooks(const Style *style, const Position *position, Move move, Move previous) {
    static const int CARE[PIECE_COUNT + 1] = {1, 2, 2, 3, 6, 1, 1};
    int care = CARE[captured_piece(position, move)] * (move_to(move) == move_to(previous) ? 2 : 1);
    return random_below(&(Random){~style->seed + move}, 256) * care < style->oversight;
}
