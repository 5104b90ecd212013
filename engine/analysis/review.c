#include "analysis/review.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/openings.h"
#include "chess/integers.h"
#include "chess/movegen.h"

enum {
    TABLE_BYTES = 4 << 20,
    SMALL_TABLE_BYTES = 1 << 16,
    GLANCE_DIVISOR = 4,   /* the first look at a position gets this part of the nodes */
    THOROUGH_DIVISOR = 4, /* and this part of the positions gets a second look */
    LEAST_THOROUGH = 8,
    POINTS_PER_VERDICT = 5,
    BLUNDER_POINTS = 17, /* a little past the usual 15, since a short search may overstate a loss */
    TELLING_DROP = 200,  /* centipawns: worth explaining even where the result is not in doubt */
    FINDABLE_MATE = 4,   /* moves */
    MOST_MOMENTS = 5,
};

/* Lichess's curve, which is for Stockfish's scores. Ours are smaller, most of all near level. */
double winning_chances(int score) {
    double stretched = score + 200.0 * score / (abs(score) + 300);
    return 100 / (1 + exp(-stretched / 272));
}

ScoredLine line_of(const Position *start, const SearchResult *result) {
    ScoredLine line = {
        *start, result->score, result->mate, smaller(result->line_length, MAX_LINE), {0}};
    memcpy(line.moves, result->line, (size_t)line.length * sizeof *line.moves);
    return line;
}

static int thorough_count(int positions) {
    return smaller(positions, larger(LEAST_THOROUGH, positions / THOROUGH_DIVISOR));
}

bool review_start(Review *review) {
    review->move_count = review->history.count - review->first_ply;
    int positions = review->move_count + 1;
    review->step_count = positions + thorough_count(positions);
    review->findings = calloc((size_t)positions, sizeof *review->findings);
    bool is_small = review->nodes < SMALL_TABLE_BYTES / TABLE_BYTES_PER_NODE;
    review->searcher = searcher_create(is_small ? SMALL_TABLE_BYTES : TABLE_BYTES);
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

static void look_at(Review *review, int index, uint64_t nodes) {
    ScoredLine *line = &review->findings[index].line;
    History so_far = review->history;
    so_far.count = review->first_ply + index;
    so_far.current = line->start;
    /* A draw by rule counts only where the game stopped at it. */
    bool is_last = index == review->move_count;
    if (!is_last || so_far.current.quiet_plies > FIFTY_MOVE_PLIES) {
        so_far.current.quiet_plies %= FIFTY_MOVE_PLIES;
    }
    bool is_drawn = is_last && has_legal_move(&line->start) &&
                    (insufficient_material(&line->start) || claimable_draw(&so_far));
    SearchResult result = {0};
    if (!is_drawn) {
        search(review->searcher, &so_far, &(SearchRequest){.level = MAX_LEVEL, .nodes = nodes},
               &result);
    }
    *line = line_of(&line->start, &result);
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

/* A move and the line that answers it, with no score. */
static ScoredLine line_through(const Position *start, Move move, const ScoredLine *reply) {
    ScoredLine line = {*start, .length = smaller(reply->length + 1, MAX_LINE), .moves = {move}};
    memcpy(line.moves + 1, reply->moves, (size_t)(line.length - 1) * sizeof *line.moves);
    return line;
}

/* The rest of a line, with no score. */
static ScoredLine line_after_first(const ScoredLine *line) {
    ScoredLine rest = {line_position(line, 1), .length = line->length - 1};
    memcpy(rest.moves, line->moves + 1, (size_t)rest.length * sizeof *rest.moves);
    return rest;
}

/* Where the move played turned out no worse than the search's choice, it is the best known. */
static void credit_played_moves(Review *review) {
    for (int index = review->move_count - 1; index >= 0; index--) {
        ScoredLine *line = &review->findings[index].line;
        const ScoredLine *reply = &review->findings[index + 1].line;
        int score = -reply->score;
        if (is_mate_score(score)) {
            score += score > 0 ? -1 : 1;
        }
        if (score < line->score) {
            continue;
        }
        *line = line_through(&line->start, played_move(review, index), reply);
        line->score = score;
        if (is_mate_score(score)) {
            line->mate = score > 0 ? 1 - reply->mate : -reply->mate;
        }
    }
}

/* The first pass runs backwards, so that each search finds the sequel in the table. */
void review_step(Review *review) {
    int index = review->move_count - review->steps_done++;
    if (index >= 0) {
        look_at(review, index, review->nodes / GLANCE_DIVISOR + 1);
    } else {
        index = most_doubtful(review);
        look_at(review, index, review->nodes);
        review->findings[index].is_thorough = true;
    }
    if (review->steps_done == review->step_count) {
        credit_played_moves(review);
    }
}

static int loss_at(const Review *review, int index) {
    bool is_best = review->findings[index].line.moves[0] == played_move(review, index);
    return is_best || review->findings[index].is_known ? 0 : (int)lround(drop_at(review, index));
}

static bool allows_mate(const Review *review, int index) {
    return review->findings[index + 1].line.mate > 0;
}

/* A slower mate is no miss, unless there was one on the spot. Nor is a long mate passed up for an
 * easy win: that may well be a mate too. */
static bool misses_mate(const Review *review, int index) {
    const ScoredLine *best = &review->findings[index].line;
    bool still_mates = review->findings[index + 1].line.mate < 0;
    if (best->mate <= 0 || best->moves[0] == played_move(review, index)) {
        return false;
    }
    return best->mate == 1 || (!still_mates && (best->mate <= FINDABLE_MATE ||
                                                loss_at(review, index) >= POINTS_PER_VERDICT));
}

/* Material that the best move loses too is not this move's fault. */
static Payoff payoff_allowed(const ScoredLine *best, const ScoredLine *reply) {
    Payoff allowed = find_payoff(reply, &best->start);
    ScoredLine answer = line_after_first(best);
    bool is_lost_anyway = !allowed.mate && !allowed.tactic_count &&
                          allowed.gain <= find_payoff(&answer, &best->start).gain;
    return is_lost_anyway ? (Payoff){.length = 1} : allowed;
}

/* Material that the move wins too is not missed, and one pawn seldom explains a verdict. */
static Payoff payoff_missed(const ScoredLine *best, Move move, const ScoredLine *reply,
                            bool is_mate_missed) {
    ScoredLine unmated = *best;
    unmated.mate = is_mate_missed ? best->mate : 0;
    Payoff missed = find_payoff(&unmated, &best->start);
    ScoredLine played = line_through(&best->start, move, reply);
    int more = missed.gain - find_payoff(&played, &best->start).gain;
    return missed.mate || more >= TELLING_DROP ? missed : (Payoff){.length = 1};
}

Judgement judge_move(const Review *review, int index) {
    const ScoredLine *best = &review->findings[index].line;
    const ScoredLine *reply = &review->findings[index + 1].line;
    Judgement judged = {played_move(review, index), best, reply, .loss = loss_at(review, index)};
    if (review->findings[index].is_known) {
        return judged;
    }
    judged.verdict = judged.loss >= BLUNDER_POINTS
                         ? VERDICT_BLUNDER
                         : (Verdict)smaller(judged.loss / POINTS_PER_VERDICT, VERDICT_MISTAKE);
    bool is_costly = best->moves[0] != judged.move && !is_mate_score(best->score) &&
                     best->score + reply->score >= TELLING_DROP;
    if (judged.verdict != VERDICT_GOOD || is_costly || allows_mate(review, index)) {
        judged.allowed = payoff_allowed(best, reply);
    }
    if (judged.verdict != VERDICT_GOOD || misses_mate(review, index)) {
        judged.missed = payoff_missed(best, judged.move, reply, misses_mate(review, index));
    }
    return judged;
}

/* The moves of a player who is already being mated tell nothing new. */
static bool is_mate_moment(const Review *review, int index) {
    bool is_known =
        review->findings[index].line.mate < 0 && index >= 2 && allows_mate(review, index - 2);
    return (allows_mate(review, index) && !is_known) || misses_mate(review, index);
}

/* 0 for a move that is no moment. A favoured player's losses count double. */
static int weight_of(const Review *review, int index, Color favoured) {
    int loss = loss_at(review, index);
    int weight = review->findings[index].line.start.turn == favoured ? 2 * loss : loss;
    return weight >= VERDICT_MISTAKE * POINTS_PER_VERDICT ? weight : 0;
}

void mark_moments(Review *review, Color favoured) {
    int marked = 0;
    for (int index = 0; index < review->move_count; index++) {
        review->findings[index].is_moment = is_mate_moment(review, index);
        marked += review->findings[index].is_moment;
    }
    for (; marked < MOST_MOMENTS; marked++) {
        Finding *heaviest = NULL;
        int most = 0;
        for (int index = 0; index < review->move_count; index++) {
            int weight = review->findings[index].is_moment ? 0 : weight_of(review, index, favoured);
            heaviest = weight > most ? &review->findings[index] : heaviest;
            most = larger(most, weight);
        }
        if (heaviest) {
            heaviest->is_moment = true;
        }
    }
}
