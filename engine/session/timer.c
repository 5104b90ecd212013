/* The time of the side to move: the turn timer, or its game clock. The host only reports the time;
 * the deadline is held and judged here. */
#include <math.h>

#include "session/handlers.h"

bool timer_is_running(const Session *session) {
    return (session->options.turn_seconds > 0 || clocks_have_started(session)) &&
           session->ending == NO_ENDING && !session_is_full(session);
}

static bool timer_stands(const Session *session) {
    return session->timer.paused || !timer_is_running(session);
}

double turn_length(const Session *session) {
    return has_clocks(session) ? clock_reading(session, session->history.count - 2) +
                                     1000.0 * session->options.clock.delay
                               : 1000.0 * session->options.turn_seconds;
}

void restart_timer(Session *session) {
    session->timer.deadline = session->timer.now + turn_length(session);
    if (has_clocks(session)) {
        start_clock(session);
        return;
    }
    int early = session->options.early_warning_seconds;
    bool fits = early > WARNING_SECONDS && early < session->options.turn_seconds;
    session->timer.warning = fits ? early : WARNING_SECONDS;
}

void pass_time(Session *session, double now) {
    Timer *timer = &session->timer;
    if (now > timer->now) {
        timer->deadline += timer_stands(session) ? now - timer->now : 0;
        timer->now = now;
    }
}

void session_set_time_left(Session *session, double now, double time_left) {
    Timer *timer = &session->timer;
    pass_time(session, now);
    /* A warning that has been given is due again only if its moment is clearly back ahead. */
    if (!has_clocks(session) && !timer->warning && time_left > 1000.0 * (WARNING_SECONDS + 1)) {
        timer->warning = WARNING_SECONDS;
    }
    double gained = timer->now + fmin(time_left, turn_length(session)) - timer->deadline;
    timer->deadline = timer->now + fmin(time_left, turn_length(session));
    if (has_clocks(session) && gained > 1000) {
        renew_clock_warnings(session);
    }
}

double timer_time_left(const Session *session, double now) {
    const Timer *timer = &session->timer;
    double left = timer->deadline - (timer_stands(session) ? timer->now : fmax(now, timer->now));
    /* Rounding in a fractional clock can leave a hair more than the whole turn. */
    return fmin(fmax(left, 0), turn_length(session));
}

int timer_seconds_left(const Session *session) {
    /* The millionth keeps rounding in a fractional clock from turning 20 seconds into 21. */
    return (int)fmax(ceil(timer_time_left(session, session->timer.now) / 1000 - 1e-6), 1);
}

double timer_next_tick(const Session *session) {
    return has_clocks(session) ? next_clock_warning(session)
                               : session->timer.deadline - 1000.0 * session->timer.warning;
}

bool timer_will_warn(const Session *session) {
    return timer_next_tick(session) < session->timer.deadline;
}

Refusal warn_if_due(Session *session, const Command *command, Outcome *outcome) {
    (void)command;
    Timer *timer = &session->timer;
    if (timer_stands(session) || !timer_will_warn(session) ||
        timer->now < timer_next_tick(session)) {
        return NOT_REFUSED;
    }
    Color turn = session_turn(session);
    int left = timer_seconds_left(session);
    if (has_clocks(session)) {
        timer->warned_at[turn] = clock_left(session, turn);
        left = (timer->warned_at[turn] + 999) / 1000;
    } else {
        timer->warning = left > WARNING_SECONDS ? WARNING_SECONDS : 0;
    }
    if (left > 0) {
        emit(session, outcome, EVENT_TIME_WARNING, turn)->count = left;
    }
    return NOT_REFUSED;
}

Refusal pause_timer(Session *session, const Command *command, Outcome *outcome) {
    (void)command;
    (void)outcome;
    session->timer.paused = true;
    return NOT_REFUSED;
}

Refusal resume_timer(Session *session, const Command *command, Outcome *outcome) {
    (void)command;
    (void)outcome;
    session->timer.paused = false;
    return NOT_REFUSED;
}

bool is_expiry_due(const Session *session, double lag) {
    const Timer *timer = &session->timer;
    return !timer_stands(session) && !timer->judged_elsewhere && !session->followed &&
           timer->now >= timer->deadline + (has_clocks(session) ? lag : 0);
}

/* The next turn runs from now and not from the deadline, so a long gap costs one move. */
Refusal expire_turn(Session *session, const Command *command, Outcome *outcome) {
    Move move = command->move;
    if (!timer_is_running(session)) {
        return REFUSED_NO_TIMER;
    }
    if (has_clocks(session)) {
        if (command->names_the_late && command->by != session_turn(session)) {
            return REFUSED_NOT_YOUR_TURN;
        }
        fall_flag(session, outcome);
        return NOT_REFUSED;
    }
    if (move == NO_MOVE && !bot_timeout_move(session, &move)) {
        return REFUSED_OUT_OF_MEMORY;
    }
    emit(session, outcome, EVENT_TIME_UP, session_turn(session));
    play_move(session, move, outcome);
    return NOT_REFUSED;
}
