/* What it means for nothing to have changed. */
#pragma once

#include <string.h>

#include "check.h"
#include "speech/voice.h"

static inline bool same_position(const Position *one, const Position *other) {
    return memcmp(one->by_piece, other->by_piece, sizeof one->by_piece) == 0 &&
           memcmp(one->by_color, other->by_color, sizeof one->by_color) == 0 &&
           memcmp(one->board, other->board, sizeof one->board) == 0 &&
           one->checkers == other->checkers && one->key == other->key &&
           one->pawn_key == other->pawn_key && one->quiet_plies == other->quiet_plies &&
           one->move_number == other->move_number && one->turn == other->turn &&
           one->castling == other->castling && one->en_passant == other->en_passant &&
           one->variant == other->variant;
}

static inline bool same_history(const History *one, const History *other) {
    size_t count = (size_t)one->count;
    return one->count == other->count && same_position(&one->start, &other->start) &&
           same_position(&one->current, &other->current) &&
           (count == 0 || (memcmp(one->moves, other->moves, count * sizeof(Move)) == 0 &&
                           memcmp(one->keys, other->keys, count * sizeof(Key)) == 0));
}

static inline bool same_seat(const Seat *one, const Seat *other) {
    return strcmp(one->name, other->name) == 0 && one->bot == other->bot &&
           one->level == other->level && one->rating == other->rating;
}

static inline bool same_request(Request one, Request other) {
    return one.type == other.type &&
           (one.type == NO_REQUEST || (one.by == other.by && one.plies == other.plies &&
                                       one.position.key == other.position.key));
}

static inline bool same_timer(const Session *one, const Session *other) {
    return one->timer.now == other->timer.now && one->timer.paused == other->timer.paused &&
           (!has_time_left(one) || (one->timer.deadline == other->timer.deadline &&
                                    one->timer.warning == other->timer.warning));
}

static inline bool same_readings(const Session *one, const Session *other) {
    bool same = true;
    for (int ply = 0; has_clocks(one) && ply < one->history.count; ply++) {
        same = same && clock_reading(one, ply) == clock_reading(other, ply);
    }
    return same;
}

static inline bool same_premove(Premove one, Premove other) {
    return one.move == other.move && one.needs_piece == other.needs_piece && one.held == other.held;
}

static inline bool same_session(const Session *one, const Session *other) {
    return same_seat(&one->seats[WHITE], &other->seats[WHITE]) &&
           same_seat(&one->seats[BLACK], &other->seats[BLACK]) &&
           memcmp(&one->options, &other->options, sizeof(Options)) == 0 &&
           one->seed == other->seed && same_history(&one->history, &other->history) &&
           one->given_plies == other->given_plies && one->phase == other->phase &&
           one->selected == other->selected && one->promotion_square == other->promotion_square &&
           same_request(one->request, other->request) && one->hints_agreed == other->hints_agreed &&
           one->followed == other->followed && same_timer(one, other) &&
           same_readings(one, other) && same_premove(one->premove, other->premove) &&
           one->ending == other->ending && one->winner == other->winner &&
           one->revision == other->revision;
}

static inline bool same_voice(const Voice *one, const Voice *other) {
    return one->catalogue == other->catalogue && one->listener == other->listener &&
           one->style == other->style && one->files == other->files &&
           one->braille == other->braille && one->explains == other->explains;
}

/* Takes over both. */
static inline void check_equal(json_t *one, json_t *other) {
    if (one != other && !json_equal(one, other)) {
        char *texts[] = {json_dumps(one, JSON_ENCODE_ANY), json_dumps(other, JSON_ENCODE_ANY)};
        (void)fprintf(stderr, "%s\nis not\n%s\n", texts[0] ? texts[0] : "nothing",
                      texts[1] ? texts[1] : "nothing");
        abort();
    }
    json_decref(one);
    json_decref(other);
}
