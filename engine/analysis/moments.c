/* Chooses the few moves of a game that its player can learn most from. */
#include "analysis/review.h"
#include "chess/integers.h"

enum { MOST_MOMENTS = 5, CENTIPAWNS_PER_POINT = 50 };

/* A line counts as in sight if at least this share of such players would find all of it. */
static const double LEAST_SHARE = 0.04;

static bool is_about_mate(const Judgement *judged) {
    return judged->allowed.mate || judged->missed.mate;
}

/* 0 for a move that is no moment. A favoured player's losses count double. */
static int weight_of(const Judgement *judged, Color favoured) {
    int weight = judged->loss;
    if (is_about_mate(judged) || judged->gives_away) {
        weight =
            larger(weight, larger(MISTAKE_POINTS, judged->allowed.gain / CENTIPAWNS_PER_POINT));
    }
    weight *= judged->best.start.turn == favoured ? 2 : 1;
    return judged->has_better && weight >= MISTAKE_POINTS ? weight : 0;
}

static bool share_lesson(const Judgement *one, const Judgement *other, int plies_apart) {
    if (is_about_mate(one) && is_about_mate(other) && one->verdict == VERDICT_GOOD) {
        return one->fault == other->fault;
    }
    bool has_same_key = one->fault == FAULT_ALLOWED ? one->reply.moves[0] == other->reply.moves[0]
                                                    : one->best.moves[0] == other->best.moves[0];
    return plies_apart <= 4 && one->fault == other->fault && has_same_key;
}

/* Such as a piece that the same player left hanging for several moves. */
static bool repeats_moment(const Review *review, int index) {
    for (int other = index % 2; other < review->move_count; other += 2) {
        const Finding *marked = &review->findings[other];
        if (marked->is_moment &&
            share_lesson(&review->findings[index].judged, &marked->judged, abs(index - other))) {
            return true;
        }
    }
    return false;
}

static double share_of(const Chances *chances, Move move) {
    for (int index = 0; index < chances->list.count; index++) {
        if (chances->list.moves[index] == move) {
            return (double)chances->odds[index] / chances->total;
        }
    }
    return 0;
}

/* The share of players who would find the first `plies` of a line that starts before move `index`.
 * What was played in the game was found. Negative when memory runs out. */
static double share_finding(const Review *review, int index, const ScoredLine *line, int plies,
                            int rating) {
    const History *game = &review->history;
    int start = review->first_ply + index;
    /* People look first at what has just moved. */
    Position earlier = history_position(game, larger(start - 1, 0));
    History history = {0};
    history_restart(&history, &earlier);
    double share = history_reserve(&history, plies + 1) ? 1 : -1;
    if (share > 0 && start > 0) {
        history_play(&history, game->moves[start - 1]);
    }
    bool was_played = true;
    for (int ply = 0; ply < plies && share >= LEAST_SHARE; ply++) {
        was_played &= start + ply < game->count && game->moves[start + ply] == line->moves[ply];
        if (ply % 2 == 0 && !was_played) {
            Chances chances;
            bool is_known = find_chances(&history, rating, &chances);
            share = is_known ? share * share_of(&chances, line->moves[ply]) : -1;
        }
        history_play(&history, line->moves[ply]);
    }
    history_free(&history);
    return share;
}

static double share_seeing(const Review *review, int index, int rating) {
    const Judgement *judged = &review->findings[index].judged;
    switch (judged->fault) {
    case FAULT_ALLOWED:
        return judged->allowed.length == 1 ? 1
                                           : share_finding(review, index + 1, &judged->reply,
                                                           judged->allowed.length, rating);
    case FAULT_MISSED:
        return judged->missed.length == 1
                   ? 1
                   : share_finding(review, index, &judged->best, judged->missed.length, rating);
    case FAULT_FLAW:
        return judged->flaw.is_missed ? share_finding(review, index, &judged->best, 1, rating)
                                      : share_finding(review, index + 1, &judged->reply, 1, rating);
    case FAULT_UNEXPLAINED:
        return share_finding(review, index, &judged->best, 1, rating);
    default:
        return 1;
    }
}

static int heaviest_open(const Review *review, Color favoured) {
    int found = -1;
    int most = 0;
    for (int index = 0; index < review->move_count; index++) {
        const Finding *finding = &review->findings[index];
        int weight = finding->is_weighed ? 0 : weight_of(&finding->judged, favoured);
        found = weight > most ? index : found;
        most = larger(most, weight);
    }
    return found;
}

bool mark_moments(Review *review, Color favoured, int rating) {
    for (int index = 0; index < review->move_count; index++) {
        review->findings[index].is_moment = review->findings[index].is_weighed = false;
    }
    int marked = 0;
    for (int index = heaviest_open(review, favoured); index >= 0 && marked < MOST_MOMENTS;
         index = heaviest_open(review, favoured)) {
        double share = repeats_moment(review, index) ? 0 : share_seeing(review, index, rating);
        if (share < 0) {
            return false;
        }
        review->findings[index].is_weighed = true;
        review->findings[index].is_moment = share >= LEAST_SHARE;
        marked += share >= LEAST_SHARE;
    }
    return true;
}
