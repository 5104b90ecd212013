/* The turn timer. The host only reports the time; the deadline is held and judged here. */
#include <math.h>

#include "session/handlers.h"

void restart_timer(Session *session) {
    session->timer.deadline = session->timer.now + 1000.0 * session->options.turn_seconds;
    int early = session->options.early_warning_seconds;
    bool fits = early > WARNING_SECONDS && early < session->options.turn_seconds;
    session->timer.warning = fits ? early : WARNING_SECONDS;
}

int timer_seconds_left(const Session *session, double now) {
    /* The millionth keeps rounding in a fractional clock from turning 30 seconds into 31. */
    return (int)ceil((session->timer.deadline - now) / 1000 - 1e-6);
}

double timer_next_tick(const Session *session) {
    return session->timer.deadline - 1000.0 * session->timer.warning;
}

Refusal warn_if_due(Session *session, const Command *command, Outcome *outcome) {
    (void)command;
    Timer *timer = &session->timer;
    if (timer_is_running(session) && timer->warning && timer->now >= timer_next_tick(session)) {
        int left = timer_seconds_left(session, timer->now);
        timer->warning = left > WARNING_SECONDS ? WARNING_SECONDS : 0;
        emit(session, outcome, EVENT_TIME_WARNING, session_turn(session))->count = left;
    }
    return NOT_REFUSED;
}

/* The next turn runs from now and not from the deadline, so a long gap costs one move. */
Refusal expire_if_due(Session *session, Move move, Outcome *outcome) {
    if (!timer_is_running(session) || session->timer.now < session->timer.deadline) {
        return NOT_REFUSED;
    }
    if (move == NO_MOVE && !bot_timeout_move(session, &move)) {
        return REFUSED_OUT_OF_MEMORY;
    }
    emit(session, outcome, EVENT_TIME_UP, session_turn(session));
    play_move(session, move, outcome);
    return NOT_REFUSED;
}
