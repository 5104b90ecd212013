/* What is wrong with one move, given a search before it and one after. */
#pragma once

#include "analysis/flaws.h"
#include "analysis/purpose.h"

/* Points of winning chances. A blunder is a little past the usual 15, since a short search may
 * overstate a loss. */
enum { INACCURACY_POINTS = 5, MISTAKE_POINTS = 10, BLUNDER_POINTS = 17 };

typedef enum {
    VERDICT_GOOD,
    VERDICT_INACCURACY,
    VERDICT_MISTAKE,
    VERDICT_BLUNDER,
    VERDICT_COUNT
} Verdict;

/* The one thing to tell of a move. */
typedef enum {
    NO_FAULT,
    FAULT_ALLOWED,
    FAULT_MISSED,
    FAULT_STALEMATE,
    FAULT_DRAW,
    FAULT_FLAW,
    FAULT_UNEXPLAINED,
    FAULT_KNOWN_SACRIFICE, /* no error, but the piece must be named */
} Fault;

typedef struct {
    Move move;
    ScoredLine best;
    ScoredLine reply; /* with the search's score, but its moves may be a plainer punishment */
    int loss;         /* points of winning chances */
    Verdict verdict;
    Fault fault;
    Payoff allowed;
    Payoff missed;
    Flaw flaw;
    Purpose purpose;   /* of the best move, where it is better */
    bool leaves_piece; /* to be taken at once, whether or not that could be helped */
    bool gives_away;   /* a piece or more, which the best move keeps */
    bool has_better;   /* the best move is known to avoid the fault */
} Judgement;

/* The analyst's history has the move as its next. */
Judgement judge_move(const Analyst *analyst, const ScoredLine *best, const ScoredLine *reply);

/* A move of a known opening line is good, whatever the searches say. */
Judgement judge_known_move(Move move, const ScoredLine *best, const ScoredLine *reply);

static inline bool is_best(const Judgement *judged) {
    return judged->move == judged->best.moves[0];
}

/* Whether there is a fault to tell of, even in a move that had no better. */
static inline bool is_faulty(const Judgement *judged) {
    return judged->verdict != VERDICT_GOOD || judged->allowed.mate || judged->missed.mate;
}

/* The one meaning of "a good move", for another try, a puzzle and the warning. */
static inline bool is_acceptable(const Judgement *judged) {
    return !judged->has_better || !is_faulty(judged);
}

/* Whether its position is worth keeping as a puzzle. */
static inline bool is_instructive(const Judgement *judged) {
    return judged->has_better && judged->verdict >= VERDICT_MISTAKE;
}

/* How much of each line it takes to make its point. */
int reply_plies(const Judgement *judged);
int best_plies(const Judgement *judged);
