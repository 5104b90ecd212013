/* Recognises a trapped piece, and a defender that is removed or has too much to do. */
#include "analysis/board_features.h"
#include "analysis/payoff.h"
#include "analysis/tactics.h"
#include "chess/exchange.h"
#include "chess/movegen.h"

/* Whether each of its moves leaves it to be won, and takes too little for it. */
static bool has_no_refuge(const Position *position, Square from) {
    int worth = PIECE_VALUES[piece_at(position, from)];
    for (Bitboard rest = legal_targets(position, from); rest;) {
        Move move = move_between(position, from, pop_square(&rest), QUEEN);
        Position next = position_after(position, move);
        if (PIECE_VALUES[captured_piece(position, move)] >= worth ||
            !contains(winnable_pieces(&next, position->turn), move_to(move))) {
            return false;
        }
    }
    return true;
}

static Square trapped_piece(const ScoredLine *line, const Payoff *payoff) {
    Position after = line_position(line, 1);
    Bitboard hunted = after.checkers ? 0 : winnable_pieces(&after, after.turn);
    for (hunted &= officers_of(&after, after.turn) & ~pinned_pieces(&after, after.turn); hunted;) {
        Square square = pop_square(&hunted);
        if (payoff->traded[piece_at(&after, square)] > 0 && has_no_refuge(&after, square)) {
            return square;
        }
    }
    return NO_SQUARE;
}

/* The line's third move takes something that has lost a defender to its first two. */
static Device lost_defender(const ScoredLine *line) {
    const Position *start = &line->start;
    Color them = opposite(start->turn);
    Position bared = line_position(line, 2);
    Square struck = move_to(line->moves[0]);
    Square answerer = move_from(line->moves[1]);
    Square prize = move_to(line->moves[2]);
    Bitboard lost = attackers_by(start, them, prize) & ~attackers_by(&bared, them, prize);
    if (color_at(start, prize) != them || prize == struck || prize == answerer ||
        contains(attackers_by(&bared, them, prize), move_to(line->moves[1])) ||
        contains(winnable_pieces(start, them), prize) ||
        !contains(winnable_pieces(&bared, them), prize)) {
        return (Device){.kind = NO_DEVICE};
    }
    if (contains(lost, struck)) {
        return (Device){DEVICE_REMOVED_DEFENDER, prize, struck};
    }
    Position after = line_position(line, 1);
    bool takes_back = move_to(line->moves[1]) == struck;
    if (!contains(lost, answerer) ||
        !(takes_back || contains(reach_of(&after, struck), answerer))) {
        return (Device){.kind = NO_DEVICE};
    }
    bool has_two_tasks = takes_back && color_at(start, struck) == them;
    return (Device){has_two_tasks ? DEVICE_OVERLOADED_DEFENDER : DEVICE_REMOVED_DEFENDER, prize,
                    answerer};
}

/* The first move takes a defender, and the line declines to take back and lose what it defended. */
static Device taken_defender(const ScoredLine *line) {
    const Position *start = &line->start;
    Position after = line_position(line, 1);
    Square struck = move_to(line->moves[0]);
    if (color_at(start, struck) != after.turn || !attackers_by(&after, after.turn, struck)) {
        return (Device){.kind = NO_DEVICE};
    }
    Bitboard bared = reach_of(start, struck) & officers_of(&after, after.turn) &
                     winnable_pieces(&after, after.turn) & ~winnable_pieces(start, after.turn);
    return (Device){bared ? DEVICE_REMOVED_DEFENDER : NO_DEVICE, dearest(start, bared), struck};
}

Device find_device(const ScoredLine *line, const Payoff *payoff) {
    if (payoff->length < 3 || payoff->promotes) {
        return taken_defender(line);
    }
    Square trapped = trapped_piece(line, payoff);
    return trapped == NO_SQUARE ? lost_defender(line)
                                : (Device){DEVICE_TRAPPED_PIECE, trapped, NO_SQUARE};
}
