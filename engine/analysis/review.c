#include "analysis/review.h"

#include <math.h>
#include <stdlib.h>

#include "analysis/openings.h"
#include "chess/integers.h"
#include "chess/movegen.h"

enum {
    GLANCE_DIVISOR = 4,   /* the first look at a position gets this part of the nodes */
    THOROUGH_DIVISOR = 4, /* and this part of the positions gets a second look */
    LEAST_THOROUGH = 8,
};

static int thorough_count(int positions) {
    return smaller(positions, larger(LEAST_THOROUGH, positions / THOROUGH_DIVISOR));
}

bool review_start(Review *review) {
    review->move_count = review->history.count - review->first_ply;
    int positions = review->move_count + 1;
    review->step_count = positions + thorough_count(positions);
    review->findings = calloc((size_t)positions, sizeof *review->findings);
    review->searcher = coach_searcher(review->nodes);
    if (!review->findings || !review->searcher) {
        return false;
    }
    Position position = history_position(&review->history, review->first_ply);
    for (int index = 0; index < review->move_count; index++) {
        Move move = review->history.moves[review->first_ply + index];
        review->findings[index].line.start = position;
        review->findings[index].is_known = is_known_move(&position, move);
        position = position_after(&position, move);
    }
    review->findings[review->move_count].line.start = position;
    return true;
}

void review_free(Review *review) {
    history_free(&review->history);
    free(review->findings);
    searcher_destroy(review->searcher);
    *review = (Review){0};
}

static Move played_move(const Review *review, int index) {
    return review->history.moves[review->first_ply + index];
}

static Analyst analyst_at(const Review *review, int index, uint64_t nodes) {
    Analyst analyst = {review->searcher, review->history, nodes};
    analyst.history.count = review->first_ply + index;
    analyst.history.current = review->findings[index].line.start;
    return analyst;
}

static uint64_t glance_nodes(const Review *review) {
    return review->nodes / GLANCE_DIVISOR + 1;
}

/* A draw by rule counts only where the game stopped at it. */
static bool stops_at_draw(History history) {
    if (history.current.quiet_plies > FIFTY_MOVE_PLIES) {
        history.current.quiet_plies %= FIFTY_MOVE_PLIES;
    }
    return has_legal_move(&history.current) &&
           (insufficient_material(&history.current) || claimable_draw(&history));
}

static void look_at(Review *review, int index, uint64_t nodes) {
    Analyst analyst = analyst_at(review, index, nodes);
    if (index < review->move_count || !stops_at_draw(analyst.history)) {
        review->findings[index].line = search_line(&analyst, NULL);
    }
}

static double drop_at(const Review *review, int index) {
    return winning_chances(review->findings[index].line.score) -
           winning_chances(-review->findings[index + 1].line.score);
}

/* A position beside the move that looks worst, of those not yet looked at twice. The later one goes
 * first, so that the search of the earlier knows what the move ran into. */
static int most_doubtful(const Review *review) {
    const Finding *findings = review->findings;
    int found = 0;
    double worst = -INFINITY;
    for (int index = 0; index < review->move_count; index++) {
        bool is_open = !findings[index].is_thorough || !findings[index + 1].is_thorough;
        if (is_open && drop_at(review, index) > worst) {
            worst = drop_at(review, index);
            found = index + !findings[index + 1].is_thorough;
        }
    }
    return found;
}

/* Where the move played turned out no worse than the search's choice, it is the best known. */
static void credit_played_moves(Review *review) {
    for (int index = review->move_count - 1; index >= 0; index--) {
        ScoredLine *line = &review->findings[index].line;
        ScoredLine played = line_through(&line->start, played_move(review, index),
                                         &review->findings[index + 1].line);
        *line = played.score < line->score ? *line : played;
    }
}

static void judge_moves(Review *review) {
    for (int index = 0; index < review->move_count; index++) {
        Finding *finding = &review->findings[index];
        const ScoredLine *reply = &review->findings[index + 1].line;
        Analyst analyst = analyst_at(review, index, glance_nodes(review));
        finding->judged = finding->is_known
                              ? judge_known_move(played_move(review, index), &finding->line, reply)
                              : judge_move(&analyst, &finding->line, reply);
    }
}

/* The first pass runs backwards, so that each search finds the sequel in the table. */
void review_step(Review *review) {
    int index = review->move_count - review->steps_done++;
    if (index >= 0) {
        look_at(review, index, glance_nodes(review));
    } else {
        index = most_doubtful(review);
        look_at(review, index, review->nodes);
        review->findings[index].is_thorough = true;
    }
    if (review->steps_done > review->move_count) {
        credit_played_moves(review);
    }
    if (review->steps_done == review->step_count) {
        judge_moves(review);
    }
}
