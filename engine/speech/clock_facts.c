#include "speech/clock_facts.h"

#include "speech/facts.h"

static json_t *duration_fact(int seconds) {
    return seconds ? with_duration(json_object(), seconds) : json_null();
}

json_t *with_time_control(json_t *facts, const Session *session) {
    const TimeControl *clock = &session->options.clock;
    json_t *control = with(json_object(), "white", duration_fact(clock->seconds[WHITE]));
    control = with(control, "black", duration_fact(clock->seconds[BLACK]));
    control = with(control, "odds", json_boolean(clock->seconds[WHITE] != clock->seconds[BLACK]));
    control = with(control, "increment", duration_fact(clock->increment));
    return with(facts, "control", with(control, "delay", duration_fact(clock->delay)));
}

json_t *with_clocks(json_t *facts, const Voice *voice, Color asker, int running) {
    const Session *session = voice->session;
    Color color = asker == NO_COLOR ? (Color)(voice->listener == LISTENER_BLACK) : asker;
    json_t *clocks = json_array();
    for (int told = 0; told < COLOR_COUNT; told++, color = opposite(color)) {
        int left = color == session_turn(session) ? running : clock_left(session, color);
        json_t *clock = with(json_object(), "color", color_fact(color));
        clock = with(clock, "left", json_integer(left));
        clocks = plus(clocks, with_duration(clock, (left + 999) / 1000));
    }
    return with(facts, "clocks", clocks);
}
