#include "analysis/gifts.h"

#include <math.h>
#include <stdlib.h>

#include "analysis/board_features.h"
#include "analysis/forcing.h"
#include "analysis/tactics.h"
#include "chess/exchange.h"
#include "chess/integers.h"
#include "chess/movegen.h"

/* Points of winning chances. */
enum { LOPSIDED_POINTS = 35, THRIFT_POINTS = 2, BAIT_POINTS = 10 };

/* The cheapest legal capture on a square, if it pays. */
static Move recapture_on(const Position *position, Square square) {
    Bitboard takers = contains(winnable_pieces(position, opposite(position->turn)), square)
                          ? attackers_by(position, position->turn, square)
                          : 0;
    for (Piece piece = PAWN; piece <= KING; piece++) {
        for (Bitboard rest = takers & position->by_piece[piece]; rest;) {
            Move move = move_between(position, pop_square(&rest), square, QUEEN);
            if (!king_attackers_after(position, move)) {
                return move;
            }
        }
    }
    return NO_MOVE;
}

static ScoredLine exchange_line(const Position *start, Move capture) {
    ScoredLine line = {.start = *start};
    Position position = *start;
    for (Move move = capture; move && line.length < MAX_LINE;
         move = recapture_on(&position, move_to(capture))) {
        line.moves[line.length++] = move;
        position = position_after(&position, move);
    }
    return line;
}

Offer find_offer(const Position *position, Move move) {
    Position after = position_after(position, move);
    Bitboard loose = winnable_pieces(&after, position->turn) & officers_of(&after, position->turn);
    Offer offer = {.payoff.gain = 0};
    MoveList list;
    list_legal_moves(&after, &list);
    for (int index = 0; index < list.count; index++) {
        Move capture = list.moves[index];
        if (!contains(loose, move_to(capture)) ||
            (is_promotion(capture) && move_promotion(capture) != QUEEN)) {
            continue;
        }
        ScoredLine line = exchange_line(&after, capture);
        int gain = expected_gain(&line, position);
        if (gain >= LEAST_PRIZE && gain > offer.payoff.gain) {
            Payoff payoff = find_payoff(&line, position);
            offer = payoff.gain == gain ? (Offer){line, payoff} : offer;
        }
    }
    return offer;
}

bool is_lopsided(int score) {
    return fabs(winning_chances(score) - 50) >= LOPSIDED_POINTS;
}

static bool is_mated_soon(const ScoredLine *line) {
    return line->mate < 0 && line->mate >= -SHORT_MATE;
}

bool is_safe_to_take(const Analyst *taker, const Offer *offer, const ScoredLine *best) {
    const Move only[] = {offer->line.moves[0], NO_MOVE};
    if (only[0] == best->moves[0]) {
        return true;
    }
    ScoredLine taking = search_line(taker, only);
    return !is_mated_soon(&taking) &&
           winning_chances(best->score) - winning_chances(taking.score) < BAIT_POINTS;
}

int cost_of(const ScoredLine *line) {
    ScoredLine answer = line_after_first(line);
    int offered =
        is_lopsided(line->score) ? find_offer(&line->start, line->moves[0]).payoff.gain : 0;
    return larger(expected_gain(&answer, &line->start), offered);
}

ScoredLine thrifty_line(const Analyst *analyst, const ScoredLine *line) {
    const Position *start = &line->start;
    if (!is_lopsided(line->score) || (line->mate && abs(line->mate) <= SHORT_MATE) ||
        !find_offer(start, line->moves[0]).payoff.gain) {
        return *line;
    }
    int their_aim = material_lead(start, opposite(start->turn)) + LEAST_PRIZE;
    MoveList list;
    list_legal_moves(start, &list);
    Move safe[MAX_MOVES + 1] = {NO_MOVE};
    for (int index = 0, count = 0; index < list.count; index++) {
        Position next = position_after(start, list.moves[index]);
        if (list.moves[index] != line->moves[0] && !captures_reach(&next, their_aim)) {
            safe[count++] = list.moves[index];
        }
    }
    if (!safe[0]) {
        return *line;
    }
    ScoredLine other = search_line(analyst, safe);
    ScoredLine answer = line_after_first(&other);
    bool will_do = !is_mated_soon(&other) && expected_gain(&answer, start) < LEAST_PRIZE &&
                   winning_chances(line->score) - winning_chances(other.score) <= THRIFT_POINTS;
    return will_do ? other : *line;
}
