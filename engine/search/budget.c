/* How long to think on a game clock. */
#include "search/search.h"

/* The host needs time too, to pass the move on. The reserve lasts it for hundreds of moves. */
enum { RESERVE_MS = 5000, EXPECTED_MOVES = 40, MOVES_IN_RESERVE = 1000, OVERRUN = 3 };

static double at_most(double time, double most) {
    return time < most ? time : most;
}

void budget_time(SearchClock clock, SearchRequest *request) {
    double reserve = at_most(clock.left, RESERVE_MS);
    double share = (clock.left - reserve) / EXPECTED_MOVES + reserve / MOVES_IN_RESERVE;
    /* A delay is free, but an increment comes only after the move. No time at all is still a limit.
     */
    double free_ms = clock.delay / 2 + 1e-3;
    double most = at_most(OVERRUN * share + clock.increment / 2, clock.left / 8) + free_ms;
    request->target_ms = share + clock.increment / 2 + free_ms;
    request->ms = request->ms > 0 ? at_most(request->ms, most) : most;
}
