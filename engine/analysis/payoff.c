#include "analysis/payoff.h"

#include <stdlib.h>

#include "analysis/forcing.h"
#include "analysis/tactics.h"
#include "chess/exchange.h"
#include "chess/integers.h"
#include "chess/movegen.h"

enum {
    HORIZON = 10, /* plies: further on, a search's line is a guess */
    PAWN_HORIZON = 3,
    LONG_COMBINATION = 4,
    HOLDING_PLIES = 4,
    PAWN_HOLDING_PLIES = 8, /* a pawn is often won back, and at leisure */
    UNSETTLED = -100000,
};

static int surplus(const Position *position, Color color, Piece piece) {
    return count_squares(pieces_of(position, color, piece)) -
           count_squares(pieces_of(position, opposite(color), piece));
}

/* Material can be counted only between exchanges and checks. */
static bool is_calm(const ScoredLine *line, const Position *position, int plies) {
    if (plies == line->length) {
        Color waiting = opposite(position->turn);
        return !contains(winnable_pieces(position, waiting), move_to(line->moves[plies - 1]));
    }
    Move next = line->moves[plies];
    bool loser_checks = plies % 2 == 1 && position_after(position, next).checkers;
    return !position->checkers && !is_noisy(position, next) && !loser_checks;
}

/* The gain after `plies`, or 0 if more than a pawn of it soon goes back. */
static int lasting_gain(const int *gains, int length, int plies) {
    int least = gains[plies];
    int holding = least > PIECE_VALUES[PAWN] ? HOLDING_PLIES : PAWN_HOLDING_PLIES;
    for (int later = plies; later <= smaller(length, plies + holding); later++) {
        least = gains[later] == UNSETTLED ? least : smaller(least, gains[later]);
    }
    return least > 0 && gains[plies] - least <= PIECE_VALUES[PAWN] ? gains[plies] : 0;
}

/* The plies, up to `limit`, after which most of the line's gain is in hand; 0 if it has none. */
static int plies_to_gain(const ScoredLine *line, const Position *base, int limit) {
    Color winner = line->start.turn;
    int gains[MAX_LINE + 1] = {UNSETTLED};
    Position position = line->start;
    for (int plies = 1; plies <= line->length; plies++) {
        position = position_after(&position, line->moves[plies - 1]);
        int gain = material_lead(&position, winner) - material_lead(base, winner);
        gains[plies] = is_calm(line, &position, plies) ? gain : UNSETTLED;
    }
    bool starts_by_force = line->length > 0 && (is_noisy(&line->start, line->moves[0]) ||
                                                line_position(line, 1).checkers);
    int found = 0;
    int most = 0;
    for (int plies = 1; plies <= smaller(line->length, limit); plies++) {
        int gain = lasting_gain(gains, line->length, plies);
        bool is_noise =
            gain <= PIECE_VALUES[PAWN] && (plies > PAWN_HORIZON + 1 || !starts_by_force);
        if (!is_noise && gain > 0 && gain >= 2 * most + (most > PIECE_VALUES[PAWN])) {
            found = plies;
            most = gain;
        }
    }
    return found;
}

static void count_gain(const ScoredLine *line, const Position *base, int plies, Payoff *payoff) {
    Color winner = line->start.turn;
    Position end = line->start;
    for (int ply = 0; ply < plies; ply++) {
        payoff->length = is_noisy(&end, line->moves[ply]) ? ply + 1 : payoff->length;
        end = position_after(&end, line->moves[ply]);
    }
    payoff->gain = material_lead(&end, winner) - material_lead(base, winner);
    for (Piece piece = PAWN; piece < KING; piece++) {
        payoff->traded[piece] = surplus(&end, winner, piece) - surplus(base, winner, piece);
        payoff->promotes |= count_squares(pieces_of(&end, winner, piece)) >
                            count_squares(pieces_of(base, winner, piece));
    }
    /* A knight for a bishop is no news. */
    while (payoff->traded[KNIGHT] * payoff->traded[BISHOP] < 0) {
        int step = payoff->traded[KNIGHT] > 0 ? 1 : -1;
        payoff->traded[KNIGHT] -= step;
        payoff->traded[BISHOP] += step;
    }
}

static bool is_under_fire(const Position *position, Color color) {
    for (Bitboard rest = position->by_color[color]; rest;) {
        if (attackers_by(position, opposite(color), pop_square(&rest))) {
            return true;
        }
    }
    return false;
}

/* Several kinds of piece for others, over many moves: the loser chooses which, whatever the sum. */
static bool is_long_barter(const Payoff *payoff) {
    int won = 0;
    int given = 0;
    for (Piece piece = PAWN; piece < KING; piece++) {
        won += payoff->traded[piece] > 0;
        given += payoff->traded[piece] < 0;
    }
    return payoff->length > LONG_COMBINATION && won > 1 && given > 0;
}

/* "That wins a rook" stays true if a pawn goes for it. Pawns alone must be right, and while
 * anything of the winner's is attacked they too often go back. */
static bool is_forced(const ScoredLine *line, const Position *base, int plies,
                      const Payoff *payoff) {
    Color winner = line->start.turn;
    bool is_pawns = payoff->gain == payoff->traded[PAWN] * PIECE_VALUES[PAWN];
    Position end = line_position(line, payoff->length);
    if (is_long_barter(payoff) || (is_pawns && is_under_fire(&end, winner))) {
        return false;
    }
    bool is_clear = payoff->gain > LEAST_PRIZE ||
                    (payoff->gain == LEAST_PRIZE && is_noisy(&line->start, line->moves[0]));
    int slack = is_clear && payoff->traded[PAWN] <= 0 ? PIECE_VALUES[PAWN] : 0;
    bool is_frail = is_pawns || payoff->gain < LEAST_PRIZE || payoff->length > LONG_COMBINATION;
    return forces_lead(line, plies, material_lead(base, winner) + payoff->gain - slack, is_frail);
}

int expected_gain(const ScoredLine *line, const Position *base) {
    int plies = plies_to_gain(line, base, HORIZON);
    Position end = line_position(line, plies);
    Color winner = line->start.turn;
    return plies ? material_lead(&end, winner) - material_lead(base, winner) : 0;
}

Payoff find_payoff(const ScoredLine *line, const Position *base) {
    Payoff plain = {.mate = line->mate > 0 && line->mate <= LONGEST_NAMED_MATE ? line->mate : 0,
                    .length = smaller(line->length, 1)};
    bool counts_material = line->mate == 0 || abs(line->mate) > SHORT_MATE;
    for (int plies = counts_material ? plies_to_gain(line, base, HORIZON) : 0; plies;
         plies = plies_to_gain(line, base, plies - 1)) {
        Payoff payoff = plain;
        count_gain(line, base, plies, &payoff);
        if ((!plain.mate || payoff.gain >= LEAST_PRIZE) && is_forced(line, base, plies, &payoff)) {
            find_tactics(line, &payoff);
            payoff.device = payoff.tactic_count ? payoff.device : find_device(line, &payoff);
            return payoff;
        }
    }
    plain.length = plain.mate ? line->length : plain.length;
    return plain;
}
