#include "analysis/judgement.h"

#include <math.h>

#include "analysis/forcing.h"
#include "analysis/gifts.h"
#include "chess/exchange.h"
#include "chess/integers.h"
#include "chess/movegen.h"

enum {
    TELLING_DROP = 200, /* centipawns: worth explaining even where the result is not in doubt */
    REAL_DROP = 50,     /* with less, material that goes has bought something */
    PLAIN_MATE = 2,     /* moves: a sacrifice for such a mate is sound, whatever was quicker */
    PROVABLE_MATE = 3,
};

static Verdict verdict_for(int loss) {
    if (loss >= MISTAKE_POINTS) {
        return loss >= BLUNDER_POINTS ? VERDICT_BLUNDER : VERDICT_MISTAKE;
    }
    return loss >= INACCURACY_POINTS ? VERDICT_INACCURACY : VERDICT_GOOD;
}

static bool pays_by_mating(const Judgement *judged) {
    int moves = -judged->reply.mate;
    return moves > 0 && (moves <= PLAIN_MATE || (moves < SHORT_MATE && moves < judged->best.mate));
}

/* With the game decided, a search may pass over a free piece for something slower to explain. */
static void find_punishment(const Analyst *analyst, Judgement *judged) {
    const Position *before = &judged->best.start;
    ScoredLine *reply = &judged->reply;
    if (pays_by_mating(judged) || reply->length == 0) {
        return;
    }
    judged->allowed = find_payoff(reply, before);
    bool is_mated = reply->mate > 0 && reply->mate <= SHORT_MATE;
    if (!is_mated && (judged->verdict != VERDICT_GOOD || is_lopsided(reply->score))) {
        Offer offer = find_offer(before, judged->move);
        Analyst opponent = *analyst;
        opponent.history.count++;
        opponent.history.current = reply->start;
        bool is_plainer = 2 * offer.payoff.gain > judged->allowed.gain &&
                          (!judged->allowed.mate || !judged->allowed.gain);
        if (is_plainer && is_safe_to_take(&opponent, &offer, reply)) {
            offer.line.score = reply->score;
            offer.line.mate = reply->mate;
            *reply = offer.line;
            judged->allowed = offer.payoff;
        }
    }
    judged->leaves_piece =
        judged->allowed.gain >= LEAST_PRIZE &&
        PIECE_VALUES[captured_piece(&reply->start, reply->moves[0])] >= LEAST_PRIZE;
}

/* What the best move loses too is not this move's fault. */
static int avoidable_cost(const Judgement *judged) {
    return is_best(judged) || !judged->allowed.gain ? 0
                                                    : judged->allowed.gain - cost_of(&judged->best);
}

/* A slower mate is no miss, unless there was one on the spot. Nor is a long mate passed up for an
 * easy win: that may well be a mate too. */
static bool misses_mate(const Judgement *judged) {
    int moves = judged->best.mate;
    int reach = judged->verdict == VERDICT_GOOD ? SHORT_MATE : LONGEST_NAMED_MATE;
    return !is_best(judged) && moves > 0 &&
           (moves == 1 || (judged->reply.mate >= 0 && moves <= reach));
}

/* Material that the move wins too is not missed, and one pawn seldom explains a verdict. */
static Payoff payoff_missed(const Judgement *judged) {
    const Position *before = &judged->best.start;
    ScoredLine best = judged->best;
    best.mate = misses_mate(judged) ? best.mate : 0;
    Payoff missed = find_payoff(&best, before);
    ScoredLine played = line_through(before, judged->move, &judged->reply);
    bool is_more = missed.gain - expected_gain(&played, before) >= TELLING_DROP;
    return missed.mate || is_more ? missed : (Payoff){0};
}

/* In a lost game every score is much the same, so the search's choice may be mated sooner. */
static bool puts_mate_off(const Analyst *analyst, const Judgement *judged) {
    if (judged->allowed.mate <= PROVABLE_MATE) {
        Position next = line_position(&judged->best, 1);
        return lacks_mate(&next, judged->allowed.mate);
    }
    const Move only[] = {judged->best.moves[0], NO_MOVE};
    return judged->best.mate >= 0 && search_line(analyst, only).mate >= 0;
}

static Fault main_fault(const Judgement *judged) {
    const Payoff *allowed = &judged->allowed;
    if (allowed->mate || judged->gives_away) {
        return FAULT_ALLOWED;
    }
    if (judged->verdict != VERDICT_GOOD && judged->reply.length == 0) {
        return has_legal_move(&judged->reply.start) ? FAULT_DRAW : FAULT_STALEMATE;
    }
    if (judged->missed.mate || judged->missed.gain) {
        return FAULT_MISSED;
    }
    if (judged->flaw.kind == FLAW_RECAPTURE || (judged->flaw.kind && !allowed->gain)) {
        return FAULT_FLAW;
    }
    if (allowed->gain) {
        return FAULT_ALLOWED;
    }
    return judged->verdict == VERDICT_GOOD ? NO_FAULT : FAULT_UNEXPLAINED;
}

/* Winning chances hardly move when a piece goes in a lopsided game, so its worth sets a floor.
 * Gives whether the best move saves any of the material. */
static bool weigh_material(const Analyst *analyst, Judgement *judged) {
    int drop = is_best(judged) ? 0 : judged->best.score + judged->reply.score;
    bool is_hidden = is_lopsided(judged->reply.score) && judged->allowed.gain >= LEAST_PRIZE &&
                     (judged->leaves_piece || drop >= TELLING_DROP);
    bool is_grave = judged->verdict != VERDICT_GOOD || is_hidden;
    if (is_grave) {
        ScoredLine thrifty = thrifty_line(analyst, &judged->best);
        judged->best = thrifty.moves[0] == judged->move ? judged->best : thrifty;
    }
    int avoidable = is_grave || drop >= REAL_DROP ? avoidable_cost(judged) : 0;
    /* If the best move loses as much and still scores far better, this piece goes on top of that.
     */
    if (judged->leaves_piece && drop >= TELLING_DROP && !judged->reply.mate && !judged->best.mate) {
        avoidable = larger(avoidable, LEAST_PRIZE);
    }
    judged->gives_away = is_grave && avoidable >= LEAST_PRIZE;
    bool is_told = judged->allowed.mate || judged->leaves_piece || avoidable > 0 ||
                   (is_grave && judged->allowed.tactic_count);
    if (!is_told) {
        judged->allowed = (Payoff){0};
    }
    if (judged->gives_away) {
        Verdict least =
            avoidable > PIECE_VALUES[ROOK] && drop > 0 ? VERDICT_BLUNDER : VERDICT_MISTAKE;
        judged->verdict = judged->verdict < least ? least : judged->verdict;
    }
    return avoidable > 0;
}

static Judgement judge_against(const Analyst *analyst, const ScoredLine *best,
                               const ScoredLine *reply) {
    const History *history = &analyst->history;
    Judgement judged = {.move = history->moves[history->count], .best = *best, .reply = *reply};
    if (!is_best(&judged)) {
        judged.loss = (int)lround(winning_chances(best->score) - winning_chances(-reply->score));
    }
    judged.verdict = verdict_for(judged.loss);
    find_punishment(analyst, &judged);
    bool saves_material = weigh_material(analyst, &judged);
    if (judged.verdict != VERDICT_GOOD || misses_mate(&judged)) {
        judged.missed = payoff_missed(&judged);
    }
    if (judged.verdict != VERDICT_GOOD && reply->length > 0) {
        judged.flaw = find_flaw(&judged.best, judged.move, reply, last_capture(history));
    }
    judged.fault = main_fault(&judged);
    if (judged.fault != FAULT_FLAW && judged.flaw.kind != FLAW_RECAPTURE) {
        judged.flaw = (Flaw){.kind = NO_FLAW};
    }
    bool is_lost_anyway = judged.allowed.mate && judged.loss < INACCURACY_POINTS;
    judged.has_better = !is_best(&judged) && (is_faulty(&judged) || saves_material) &&
                        (!is_lost_anyway || puts_mate_off(analyst, &judged));
    if (judged.has_better) {
        judged.purpose = find_purpose(&judged.best, last_capture(history));
    }
    return judged;
}

/* A very short search may overlook that its own choice is mated at once. */
Judgement judge_move(const Analyst *analyst, const ScoredLine *best, const ScoredLine *reply) {
    Judgement judged = judge_against(analyst, best, reply);
    if (!judged.has_better) {
        return judged;
    }
    Position next = line_position(&judged.best, 1);
    if (lacks_mate(&next, reply->mate == 1 ? 1 : PLAIN_MATE)) {
        return judged;
    }
    ScoredLine played = line_through(&best->start, judged.move, reply);
    return judge_against(analyst, &played, reply);
}

Judgement judge_known_move(Move move, const ScoredLine *best, const ScoredLine *reply) {
    Judgement judged = {.move = move, .best = *best, .reply = *reply};
    Offer offer = find_offer(&best->start, move);
    if (offer.payoff.gain) {
        judged.reply = offer.line;
        judged.reply.score = reply->score;
        judged.allowed = offer.payoff;
        judged.leaves_piece = true;
        judged.fault = FAULT_KNOWN_SACRIFICE;
    }
    return judged;
}

int reply_plies(const Judgement *judged) {
    bool shows_flaw = judged->fault == FAULT_FLAW && !judged->flaw.is_missed;
    return shows_flaw ? judged->flaw.length
                      : larger(judged->allowed.length, judged->verdict != VERDICT_GOOD);
}

int best_plies(const Judgement *judged) {
    bool shows_flaw = judged->fault == FAULT_FLAW && judged->flaw.is_missed;
    return shows_flaw ? judged->flaw.length : larger(judged->missed.length, 1);
}
