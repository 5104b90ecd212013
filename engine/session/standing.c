#include "session/standing.h"

#include <string.h>

#include "session/handlers.h"

Standing session_standing(const Session *session, double now) {
    const Timer *timer = &session->timer;
    return (Standing){.given_plies = session->given_plies,
                      .ending = session->ending,
                      .winner = session->winner,
                      .request = session->request,
                      .hints_agreed = session->hints_agreed,
                      .strict_endings = session->options.strict_endings,
                      .selected = session->selected,
                      .promotion_square = session->promotion_square,
                      .time_left = has_time_left(session) ? timer_time_left(session, now) : 0,
                      .warning = timer_is_running(session) ? timer->warning : 0,
                      .revision = session->revision};
}

/* Replays the game's own moves, to find one that was made after the end. */
static bool played_past_the_end(Session *session) {
    History *history = &session->history;
    int count = history->count;
    history_truncate(history, session->given_plies);
    while (history->count < count) {
        if (ending_on_board(session) != NO_ENDING) {
            return true;
        }
        history_play(history, history->moves[history->count]);
    }
    return false;
}

/* Whether a game that would go on may have been ended so. */
static bool may_have_ended(const Session *session, const Standing *standing) {
    Ending ending = standing->ending;
    if (ending == ENDING_RESIGNATION) {
        return standing->winner != NO_COLOR;
    }
    if (session->followed) {
        return !leaves_no_move(ending);
    }
    if (ending == ENDING_TIMEOUT) {
        return clocks_have_started(session) && standing->time_left < 1 &&
               standing->winner != session_turn(session);
    }
    return ending == ENDING_AGREEMENT || ending == ENDING_ABANDONED ||
           (session->options.draw_claims && ending == claimable_draw(&session->history)) ||
           ending == ending_on_board(session);
}

static bool restore_ending(Session *session, const Standing *standing, Outcome *outcome) {
    Ending ending = standing->ending;
    if (session->ending == NO_ENDING && ending != NO_ENDING && may_have_ended(session, standing)) {
        end_game(session, ending,
                 standing->winner == NO_COLOR ? NO_COLOR : opposite(standing->winner), outcome);
    }
    return session->ending == ending && session->winner == standing->winner;
}

static bool may_be_pending(const Session *session, Request request) {
    if (request.type == NO_REQUEST) {
        return true;
    }
    if (session->phase == PHASE_ENDED_BY_PLAYERS || session->seats[opposite(request.by)].bot) {
        return false;
    }
    if (request.type == REQUEST_IMPORT) {
        return session->options.import_consent && request.plies == 0;
    }
    if (request.type == REQUEST_HINTS && (!session->options.aids || hints_are_allowed(session))) {
        return false;
    }
    return request.type != REQUEST_UNDO
               ? session->ending == NO_ENDING && request.plies == 0
               : request.plies > 0 &&
                     (request.plies <= session->history.count || session->followed);
}

static bool restore_selection(Session *session, Square from, Square to) {
    const Position *position = session_position(session);
    if (from == NO_SQUARE) {
        return to == NO_SQUARE;
    }
    if (session->ending != NO_ENDING || color_at(position, from) != position->turn) {
        return false;
    }
    session->phase = to == NO_SQUARE ? PHASE_CHOOSING_TARGET : PHASE_PROMOTING;
    session->selected = from;
    session->promotion_square = to;
    return to == NO_SQUARE || match_squares(position, from, to).kind == MATCH_NEEDS_PROMOTION;
}

static bool restore_timer(Session *session, const Standing *standing) {
    Timer *timer = &session->timer;
    int warning = standing->warning;
    if (!has_time_left(session)) {
        return standing->time_left == 0 && warning == 0;
    }
    /* The timer has just been restarted, so it holds the turn's first warning. */
    bool known = warning == 0 || (warning == WARNING_SECONDS && !has_clocks(session)) ||
                 warning == timer->warning;
    timer->deadline = timer->now + standing->time_left;
    timer->warning = warning;
    if (has_clocks(session)) {
        renew_clock_warnings(session);
    }
    return known && standing->time_left <= turn_length(session);
}

StandingFault session_restore(Session *session, const Standing *standing, Outcome *outcome) {
    session->given_plies = standing->given_plies;
    session->hints_agreed = standing->hints_agreed;
    if (played_past_the_end(session)) {
        return STANDING_PLAYED_ON;
    }
    session->options.strict_endings = standing->strict_endings;
    if (!restore_ending(session, standing, outcome)) {
        return STANDING_ENDING;
    }
    if (!may_be_pending(session, standing->request)) {
        return STANDING_REQUEST;
    }
    if (!restore_selection(session, standing->selected, standing->promotion_square)) {
        return STANDING_SELECTION;
    }
    if (!restore_timer(session, standing)) {
        return STANDING_TIME;
    }
    session->request = standing->request;
    session->revision = standing->revision;
    outcome->event_count = 0;
    emit(session, outcome, EVENT_RESUMED, NO_COLOR);
    return STANDING_SOUND;
}

static bool is_same_seat(const Seat *one, const Seat *other) {
    return strcmp(one->name, other->name) == 0 && one->bot == other->bot &&
           one->level == other->level && one->rating == other->rating;
}

static bool is_same_request(const Request *one, const Request *other) {
    return one->type == other->type &&
           (one->type == NO_REQUEST ||
            (one->by == other->by && one->plies == other->plies &&
             (one->type != REQUEST_IMPORT || one->position.key == other->position.key)));
}

static bool is_same_history(const History *one, const History *other) {
    bool same = one->start.key == other->start.key && one->count == other->count &&
                one->start.move_number == other->start.move_number &&
                one->start.variant == other->start.variant;
    for (int ply = 0; same && ply < one->count; ply++) {
        same = one->moves[ply] == other->moves[ply];
    }
    return same;
}

bool is_same_game(const Session *one, const Session *other) {
    return is_same_seat(&one->seats[WHITE], &other->seats[WHITE]) &&
           is_same_seat(&one->seats[BLACK], &other->seats[BLACK]) &&
           memcmp(&one->options, &other->options, sizeof one->options) == 0 &&
           is_same_history(&one->history, &other->history) &&
           is_same_request(&one->request, &other->request) &&
           (!has_clocks(one) || one->given_plies == other->given_plies) &&
           one->hints_agreed == other->hints_agreed && one->followed == other->followed &&
           one->ending == other->ending && one->winner == other->winner;
}
