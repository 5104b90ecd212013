/* Game clocks. The timer runs for the side to move, for its delay and then its clock. Each move
 * leaves a reading of the mover's clock, so an undo has nothing to restore. */
#include <math.h>
#include <stdlib.h>

#include "chess/dead.h"
#include "session/handlers.h"

/* How long the other side's move is given to be heard. */
enum { QUIET_MILLISECONDS = 3000 };

bool reserve_readings(Session *session) {
    int capacity = session->history.capacity;
    if (!has_clocks(session) || session->reading_capacity >= capacity) {
        return true;
    }
    int *readings = realloc(session->readings, (size_t)capacity * sizeof *readings);
    if (!readings) {
        return false;
    }
    session->readings = readings;
    session->reading_capacity = capacity;
    return true;
}

int clock_reading(const Session *session, int ply) {
    if (ply >= first_timed_ply(session)) {
        return session->readings[ply];
    }
    const TimeControl *control = &session->options.clock;
    return 1000 * control->seconds[((int)session->history.start.turn + ply + 2) % 2];
}

void session_set_reading(Session *session, int ply, int milliseconds) {
    session->readings[ply] = milliseconds;
}

int clock_left(const Session *session, Color color) {
    bool waits = color != session_turn(session);
    int reading = clock_reading(session, session->history.count - 2 + waits);
    return waits || !clocks_have_started(session)
               ? reading
               : (int)fmin(reading, floor(timer_time_left(session, session->timer.now) + 0.5));
}

void prepare_readings(Session *session, const Command *command) {
    int ply = session->history.count;
    double left = fmax(session->timer.deadline - session->timer.now + command->lag, 0);
    left = fmin(left, clock_reading(session, ply - 2)) + 1000.0 * session->options.clock.increment;
    session->readings[ply] =
        command->has_reading ? command->reading : (int)fmin(left + 0.5, MAX_CLOCK_MILLISECONDS);
    /* A host's position may bring the reply too. */
    session->readings[ply + 1] = clock_reading(session, ply - 1);
}

void start_clock(Session *session) {
    Timer *timer = &session->timer;
    int *warned = &timer->warned_at[session_turn(session)];
    /* An increment that lifts the clock just over a warning does not bring it back. */
    int well_below = clock_reading(session, session->history.count - 2) / 3 * 2;
    *warned = well_below > *warned ? well_below : *warned;
    timer->quiet_until = timer->now + QUIET_MILLISECONDS;
}

void renew_clock_warnings(Session *session) {
    for (Color color = WHITE; color <= BLACK; color++) {
        session->timer.warned_at[color] = clock_left(session, color);
    }
}

double next_clock_warning(const Session *session) {
    const Timer *timer = &session->timer;
    const Audience *audience = &session->audience;
    Color turn = session_turn(session);
    int next = 0;
    for (int index = 0; index < MAX_CLOCK_WARNINGS && audience->plays[turn]; index++) {
        int left = 1000 * audience->warnings.seconds[index];
        next = left > next && left < timer->warned_at[turn] ? left : next;
    }
    return fmin(fmax(timer->deadline - next, timer->quiet_until), timer->deadline);
}

void fall_flag(Session *session, Outcome *outcome) {
    Color late = session_turn(session);
    session->timer.deadline = session->timer.now;
    emit(session, outcome, EVENT_FLAG_FALL, late);
    bool is_draw = cannot_mate(session_position(session), opposite(late));
    end_game(session, ENDING_TIMEOUT, is_draw ? NO_COLOR : late, outcome);
}
