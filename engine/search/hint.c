#include "search/hint.h"

#include "search/review.h"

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
    hint->payoff = find_payoff(&hint->line, &base);
    hint->purpose = find_purpose(&hint->line, last_capture);
    return true;
}
