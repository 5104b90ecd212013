/* Chooses a move. */
#pragma once

#include "chess/history.h"
#include "chess/movegen.h"

enum { MAX_LEVEL = 10, MAX_DEPTH = 100, MAX_PLY = 128 };

/* On Lichess's scale. */
enum { LOWEST_RATING = 400, HIGHEST_RATING = 2800 };

/* The rating of the person whom a level plays like, or 0 for the top two. */
int rating_of_level(int level);

/* What callers give the top level when they are asked for no limit. */
enum { FULL_STRENGTH_NODES = 400000 };

/* A mate scores MATE less its distance in plies. */
enum { MATE = 32000, MATE_BOUND = MATE - 2 * MAX_PLY };

static inline bool is_mate_score(int score) {
    return score >= MATE_BOUND || score <= -MATE_BOUND;
}

typedef struct {
    Move move; /* NO_MOVE when there is no legal one */
    int score; /* centipawns for the side to move */
    int mate;  /* moves to mate, negative when being mated, or 0 */
    int depth;
    uint64_t nodes;
    Move line[MAX_PLY]; /* the expected play, starting with `move` */
    int line_length;
} SearchResult;

/* A limit of 0 is no limit. Depth 1 may overrun them a little. With no `ms` and no
 * `interrupted`, the same request gives the same result on every machine. */
typedef struct {
    int level;  /* 1 to MAX_LEVEL; below the top, it brings limits of its own */
    int rating; /* if not 0, it plays like a person of this rating, whatever the level */
    int noise;  /* centipawns by which it may misjudge each move, by the seed */
    int depth;
    uint64_t nodes;
    double ms;
    double target_ms; /* on a clock: about how long to think, with `ms` as the most */
    bool pondering;   /* the time does not start until `interrupted` clears this */
    uint64_t seed;    /* at the top level, 0 turns variety in the opening off */
    bool plain;       /* judges without the network, whatever the level */
    const Move *only; /* if not NULL, the moves to choose from, ending with NO_MOVE */

    double (*now)(void); /* milliseconds; needed only with `ms` */
    bool (*interrupted)(void *context);
    void (*report)(void *context, const SearchResult *so_far);
    void *context;
} SearchRequest;

/* The clock of the side to move, in milliseconds. */
typedef struct {
    double left;
    double increment;
    double delay;
} SearchClock;

/* Tightens the request's limits to what the clock can afford. */
void budget_time(SearchClock clock, SearchRequest *request);

/* Owns all search state, which helps the next search of the same game. */
typedef struct Searcher Searcher;

/* What a searcher's table needs to remember one position. */
enum { TABLE_BYTES_PER_NODE = 10 };

/* NULL when memory runs out. */
Searcher *searcher_create(size_t table_bytes);
void searcher_destroy(Searcher *searcher);

void search(Searcher *searcher, const History *history, const SearchRequest *request,
            SearchResult *result);

/* With a searcher of its own, sized for the request. False when memory runs out. */
bool search_once(const History *history, const SearchRequest *request, SearchResult *result);

/* How likely a person is to play each legal move: its odds over the total, and never quite 0. */
typedef struct {
    MoveList list;
    int odds[MAX_MOVES];
    int total;
} Chances;

/* False when memory runs out. */
bool find_chances(const History *history, int rating, Chances *chances);
