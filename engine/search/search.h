/* Chooses a move. */
#pragma once

#include "chess/history.h"

enum { MAX_LEVEL = 10 };

typedef struct {
    int level;      /* 1 to MAX_LEVEL */
    uint64_t nodes; /* 0: no limit */
    double ms;      /* 0: no limit */
    uint64_t seed;
    double (*now)(void); /* milliseconds; needed only with `ms` */
} SearchRequest;

typedef struct {
    Move move; /* NO_MOVE when there is no legal one */
    int score; /* centipawns for the side to move */
    int mate;  /* moves to mate, negative when being mated, or 0 */
    int depth;
    uint64_t nodes;
} SearchResult;

/* False when memory runs out. */
bool search_once(const History *history, const SearchRequest *request, SearchResult *result);
