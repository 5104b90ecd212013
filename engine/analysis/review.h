/* Judges the moves of a game. docs/coach-analysis.md gives the method. */
#pragma once

#include "analysis/payoff.h"
#include "search/search.h"

enum { COACH_NODES = 160000 };

typedef enum {
    VERDICT_GOOD,
    VERDICT_INACCURACY,
    VERDICT_MISTAKE,
    VERDICT_BLUNDER,
    VERDICT_COUNT
} Verdict;

typedef struct {
    ScoredLine line;
    bool is_thorough; /* it has had all the nodes */
    bool is_moment;   /* of the move played from here */
} Finding;

/* It takes `step_count` searches, one at a time so that a host can report progress. */
typedef struct {
    History history;
    int first_ply;
    int move_count;    /* that are judged */
    Finding *findings; /* before each of those moves, and after the last */
    Searcher *searcher;
    uint64_t nodes;
    int steps_done;
    int step_count;
} Review;

typedef struct {
    Move move;
    const ScoredLine *best;
    const ScoredLine *reply;
    int loss; /* points of winning chances */
    Verdict verdict;
    Payoff allowed;
    Payoff missed;
} Judgement;

/* From 0 to 100, for the side whose score it is. */
double winning_chances(int score);

ScoredLine line_of(const Position *start, const SearchResult *result);

/* For a review whose history, first ply and nodes are set. False when memory runs out. */
bool review_start(Review *review);
void review_free(Review *review);

/* Makes the next search. It allocates nothing. */
void review_step(Review *review);

/* The rest are for after the last step. An index counts from the first move that is judged. */
Judgement judge_move(const Review *review, int index);

/* Sets `is_moment`, with a leaning to one player's moves unless `favoured` is NO_COLOR. */
void mark_moments(Review *review, Color favoured);
