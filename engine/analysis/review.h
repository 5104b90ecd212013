/* Judges the moves of a game. docs/coach-analysis.md gives the method. */
#pragma once

#include "analysis/judgement.h"

enum { COACH_NODES = 160000, COACH_RATING = 1200 };

/* A position, and the move played from it. */
typedef struct {
    ScoredLine line;
    Judgement judged; /* after the last step */
    bool is_thorough; /* it has had all the nodes */
    bool is_known;    /* the move is of a known opening line, and is never faulted */
    bool is_weighed;  /* as a moment */
    bool is_moment;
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

/* For a review whose history, first ply and nodes are set. False when memory runs out. */
bool review_start(Review *review);
void review_free(Review *review);

/* Makes the next search. It allocates nothing. */
void review_step(Review *review);

/* moments.c: after the last step, sets `is_moment` for what a player of that rating could have
 * seen. It leans to one player's moves unless `favoured` is NO_COLOR. False when memory runs out.
 */
bool mark_moments(Review *review, Color favoured, int rating);
