#include "analysis/hint.h"

#include "analysis/review.h"

enum { MOST_UNEXPLAINED = 400 }; /* centipawns */

/* A gain far beyond the score has its price further on, so only the first part of it is claimed. */
static Payoff modest_payoff(const ScoredLine *line, const Position *base) {
    Payoff whole = find_payoff(line, base);
    if (whole.mate || whole.length < 2 || whole.gain - line->score <= MOST_UNEXPLAINED) {
        return whole;
    }
    ScoredLine opening = *line;
    opening.length = whole.length - 1;
    Payoff first = find_payoff(&opening, base);
    return first.gain > 0 && first.gain < whole.gain ? first : whole;
}

bool find_hint(const History *history, Move move, uint64_t nodes, Hint *hint) {
    const Move only[] = {move, NO_MOVE};
    SearchRequest request = {.level = MAX_LEVEL, .nodes = nodes, .only = move ? only : NULL};
    SearchResult result;
    /* A game that has gone past fifty moves is not drawn by them. */
    History going_on = *history;
    going_on.current.quiet_plies %= FIFTY_MOVE_PLIES;
    if (!search_once(&going_on, &request, &result)) {
        return false;
    }
    hint->line = line_of(&history->current, &result);

    /* Taking back wins only what is over and above the piece just lost. */
    Position base = history->current;
    Square last_capture = NO_SQUARE;
    if (history->count > 0) {
        Position earlier = history_position(history, history->count - 1);
        Move last = history->moves[history->count - 1];
        if (captured_piece(&earlier, last) != NO_PIECE && move_to(last) == move_to(result.move)) {
            base = earlier;
            last_capture = move_to(last);
        }
    }
    hint->payoff = modest_payoff(&hint->line, &base);
    hint->purpose = find_purpose(&hint->line, last_capture);
    return true;
}
