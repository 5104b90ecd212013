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
    bool is_known;    /* that move is of a known opening line, and is never faulted */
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

static inline bool is_best(const Judgement *judged) {
    return judged->move == judged->best->moves[0];
}

/* Whether there is a fault to tell of, even in a move that had no better. */
static inline bool is_faulty(const Judgement *judged) {
    return judged->verdict != VERDICT_GOOD || judged->allowed.mate || judged->missed.mate;
}

/* The one meaning of "a good move", for another try, a puzzle and the warning. */
static inline bool is_acceptable(const Judgement *judged) {
    return is_best(judged) || !is_faulty(judged);
}

/* Whether its position is worth keeping as a puzzle. */
static inline bool is_instructive(const Judgement *judged) {
    return !is_best(judged) && judged->verdict >= VERDICT_MISTAKE;
}

/* Sets `is_moment`, with a leaning to one player's moves unless `favoured` is NO_COLOR. */
void mark_moments(Review *review, Color favoured);
