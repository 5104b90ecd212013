/* The turn timer. The host only reports the time; the deadline is held and judged here. */
#include <math.h>

#include "session/handlers.h"

void restart_timer(Session *session) {
    session->timer.deadline = session->timer.now + 1000.0 * session->options.turn_seconds;
    int early = session->options.early_warning_seconds;
    bool fits = early > WARNING_SECONDS && early < session->options.turn_seconds;
    session->timer.warning = fits ? early : WARNING_SECONDS;
}

void pass_time(Session *session, double now) {
    Timer *timer = &session->timer;
    if (now > timer->now) {
        timer->deadline += timer->paused ? now - timer->now : 0;
        timer->now = now;
    }
}

void session_set_time_left(Session *session, double now, double time_left) {
    Timer *timer = &session->timer;
    pass_time(session, now);
    /* A warning that has been given is due again only if its moment is clearly back ahead. */
    if (!timer->warning && time_left > 1000.0 * (WARNING_SECONDS + 1)) {
        timer->warning = WARNING_SECONDS;
    }
    timer->deadline = timer->now + time_left;
}

double timer_time_left(const Session *session, double now) {
    const Timer *timer = &session->timer;
    double left = timer->deadline - (timer->paused ? timer->now : fmax(now, timer->now));
    /* Rounding in a fractional clock can leave a hair more than the whole turn. */
    return fmin(fmax(left, 0), 1000.0 * session->options.turn_seconds);
}

int timer_seconds_left(const Session *session) {
    /* The millionth keeps rounding in a fractional clock from turning 20 seconds into 21. */
    return (int)fmax(ceil(timer_time_left(session, session->timer.now) / 1000 - 1e-6), 1);
}

double timer_next_tick(const Session *session) {
    return session->timer.deadline - 1000.0 * session->timer.warning;
}

Refusal warn_if_due(Session *session, const Command *command, Outcome *outcome) {
    (void)command;
    Timer *timer = &session->timer;
    if (timer_is_running(session) && !timer->paused && timer->warning &&
        timer->now >= timer_next_tick(session)) {
        int left = timer_seconds_left(session);
        timer->warning = left > WARNING_SECONDS ? WARNING_SECONDS : 0;
        emit(session, outcome, EVENT_TIME_WARNING, session_turn(session))->count = left;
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

bool is_expiry_due(const Session *session) {
    const Timer *timer = &session->timer;
    return timer_is_running(session) && !timer->paused && !timer->judged_elsewhere &&
           !session->followed && timer->now >= timer->deadline;
}

/* The next turn runs from now and not from the deadline, so a long gap costs one move. */
Refusal expire_turn(Session *session, const Command *command, Outcome *outcome) {
    Move move = command->move;
    if (!timer_is_running(session)) {
        return REFUSED_NO_TIMER;
    }
    if (move == NO_MOVE && !bot_timeout_move(session, &move)) {
        return REFUSED_OUT_OF_MEMORY;
    }
    emit(session, outcome, EVENT_TIME_UP, session_turn(session));
    play_move(session, move, outcome);
    return NOT_REFUSED;
}
