#include "search/levels.h"

#include "chess/integers.h"
#include "chess/random.h"
#include "search/evaluate.h"

typedef struct {
    int16_t rating;
    int16_t depth;
    int16_t care;
    int16_t careless;
} Manner;

/* Levels 1 to 8, and the highest rating. docs/bot.md tells how they were fitted. */
static const Manner MANNERS[] = {
    {LOWEST_RATING, 1, 20, 200}, {600, 1, 30, 80},   {900, 2, 45, 0},
    {1200, 3, 110, 0},           {1500, 4, 240, 0},  {1800, 5, 580, 0},
    {2100, 7, 1050, 0},          {2400, 8, 1800, 0}, {HIGHEST_RATING, 10, 4000, 0},
};

enum {
    MASTER_LEVEL = 9,
    MASTER_NODES = 100000,
    FIRST_NETWORK_RATING = 2000,
    PLAIN_NODES = 12000,
    NETWORK_NODES = 40000,
    WINNING_SCORE = 400,
    DRIFTING_PLIES = 12,
    OPENING_MOVES = 5,
    OPENING_PIECES = 30,
    OPENING_NOISE = 10,
};

int rating_of_level(int level) {
    return level < MASTER_LEVEL ? MANNERS[level - 1].rating : 0;
}

Style style_of_rating(int rating) {
    const Manner *below = MANNERS;
    while (below[1].rating < rating) {
        below++;
    }
    const Manner *above = below + 1;
    int part = rating - below->rating;
    int whole = above->rating - below->rating;
    bool plain = rating < FIRST_NETWORK_RATING;
    return (Style){.nodes = plain ? PLAIN_NODES : NETWORK_NODES,
                   .depth = below->depth + (above->depth - below->depth) * part / whole,
                   .rating = rating,
                   .care = below->care + (above->care - below->care) * part / whole,
                   .careless = below->careless + (above->careless - below->careless) * part / whole,
                   .plain = plain};
}

/* A won game that drifts on for fifty moves is no fun to play against. */
static bool needs_technique(const Position *position) {
    Bitboard enemies = position->by_color[opposite(position->turn)];
    bool is_simple = !several(enemies & ~position->by_piece[PAWN]);
    return !several(enemies) || ((is_simple || position->quiet_plies >= DRIFTING_PLIES) &&
                                 evaluate(position) >= WINNING_SCORE);
}

/* The smaller of two limits, where 0 is none. */
static uint64_t tighter(uint64_t one, uint64_t other) {
    return one == 0 || (other != 0 && other < one) ? other : one;
}

Style style_for(const SearchRequest *request, const Position *position) {
    int rating = request->rating ? request->rating : rating_of_level(request->level);
    Style style = {.nodes = request->level == MASTER_LEVEL ? MASTER_NODES : 0};
    if (rating) {
        style = style_of_rating(rating);
        style =
            needs_technique(position) ? (Style){.nodes = style.nodes, .plain = style.plain} : style;
    }
    bool varies = (request->seed || request->level < MAX_LEVEL) &&
                  position->move_number <= OPENING_MOVES &&
                  count_squares(occupied_squares(position)) >= OPENING_PIECES;
    style.noise = larger(request->noise, varies ? OPENING_NOISE : 0);
    style.nodes = tighter(style.nodes, request->nodes);
    style.depth = (int)tighter(tighter((uint64_t)style.depth, (uint64_t)request->depth), MAX_DEPTH);
    style.plain |= request->plain;
    style.seed = random_next(&(Random){request->seed}) ^ position->key;
    return style;
}

int style_bias(const Style *style, Move move) {
    Random random = {style->seed + move};
    /* The sum of three dice is bell-shaped, with a spread of `noise` and no wild outliers. */
    int bias = 0;
    for (int die = 0; die < 3; die++) {
        bias += random_below(&random, 2 * style->noise + 1) - style->noise;
    }
    return bias;
}
