/* A line of play, as a search expects it. */
#pragma once

#include "search/search.h"

enum { MAX_LINE = 20 };

/* A search's result, for the side to move in `start`. */
typedef struct {
    Position start;
    int score;
    int mate; /* as in SearchResult */
    int length;
    Move moves[MAX_LINE];
} ScoredLine;

/* What it takes to search one position again. */
typedef struct {
    Searcher *searcher;
    History history;
    uint64_t nodes;
} Analyst;

/* With a table that suits searches of so many nodes. NULL when memory runs out. */
Searcher *coach_searcher(uint64_t nodes);

/* Where the last move took, or NO_SQUARE. */
Square last_capture(const History *history);

/* From 0 to 100, for the side whose score it is. */
double winning_chances(int score);

/* At full strength. `only` is as in SearchRequest. */
ScoredLine search_line(const Analyst *analyst, const Move *only);

/* The position after the first `plies` moves. */
Position line_position(const ScoredLine *line, int plies);

/* A move and the line that answers it, scored for the mover. */
ScoredLine line_through(const Position *start, Move move, const ScoredLine *reply);

/* The rest of a line, with no score. */
ScoredLine line_after_first(const ScoredLine *line);
