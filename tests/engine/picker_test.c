#include "check.h"
#include "search/move_scores.h"
#include "search/picker.h"

static Searcher *searcher;
static Random dice = {11};

static Frame *frame_at(const Position *position) {
    Frame *frame = &searcher->frames[FRAMES_BEFORE_ROOT];
    frame[-1].follow_up = &searcher->move_scores.follow_up[0][0];
    frame[-2].follow_up = &searcher->move_scores.after_pass;
    frame[-4].follow_up = &searcher->move_scores.follow_up[0][1];
    frame->position = *position;
    find_legal_moves(position, &frame->legal);
    return frame;
}

/* A table move or a killer may be absent, legal, or left over from any other position. */
static Move any_hint(const MoveList *legal) {
    int kind = random_below(&dice, 4);
    if (kind == 0 || legal->count == 0) {
        return NO_MOVE;
    }
    return kind == 1 ? (Move)random_next(&dice) : legal->moves[random_below(&dice, legal->count)];
}

static int times_in(const MoveList *list, Move move) {
    int times = 0;
    for (int index = 0; index < list->count; index++) {
        times += list->moves[index] == move;
    }
    return times;
}

/* Quiet moves are skipped once `skip_after` moves have been picked. */
static MoveList pick_all(const Frame *frame, Move table_move, int skip_after) {
    Picker picker;
    MoveList picked = {0};
    picker_start(&picker, searcher, frame, table_move, skip_after == 0);
    for (Move move; (move = picker_next(&picker));) {
        CHECK(picked.count < MAX_MOVES);
        picked.moves[picked.count++] = move;
        picker.skip_quiet = picked.count >= skip_after;
    }
    return picked;
}

/* Learning from made-up cutoffs gives the history scores both signs, as a search does. */
static void learn_something(Frame *frame, const MoveList *legal) {
    if (legal->count >= 2) {
        int best = random_below(&dice, legal->count);
        Tried tried = {{legal->moves[(best + 1) % legal->count]}, 1};
        learn_cutoff(&searcher->move_scores, frame, legal->moves[best], &tried, 12);
    }
}

static void each_legal_move_is_picked_exactly_once(const Position *position) {
    MoveList legal;
    list_legal_moves(position, &legal);
    Frame *frame = frame_at(position);
    learn_something(frame, &legal);
    frame->killer = any_hint(&legal);
    Move table_move = random_below(&dice, 8) ? any_hint(&legal) : frame->killer;

    MoveList picked = pick_all(frame, table_move, MAX_MOVES);
    CHECK(picked.count == legal.count);
    for (int index = 0; index < legal.count; index++) {
        CHECK(times_in(&picked, legal.moves[index]) == 1);
    }
    CHECK(!times_in(&legal, table_move) || picked.moves[0] == table_move);
}

static void skipping_quiet_moves_loses_no_noisy_one(const Position *position) {
    MoveList legal;
    list_legal_moves(position, &legal);
    Frame *frame = frame_at(position);
    frame->killer = any_hint(&legal);
    int skip_after = random_below(&dice, 6);

    MoveList picked = pick_all(frame, any_hint(&legal), skip_after);
    for (int index = 0; index < picked.count; index++) {
        Move move = picked.moves[index];
        CHECK(times_in(&legal, move) == 1 && times_in(&picked, move) == 1);
        CHECK(index < skip_after || is_noisy(position, move));
    }
    for (int index = 0; index < legal.count; index++) {
        CHECK(!is_noisy(position, legal.moves[index]) || times_in(&picked, legal.moves[index]));
    }
}

int main(void) {
    searcher = searcher_create(1 << 15);
    CHECK(searcher != NULL);
    for_random_positions(200, each_legal_move_is_picked_exactly_once);
    for_random_positions(200, skipping_quiet_moves_loses_no_noisy_one);
    Position crowded = position_of("QQQQQQnk/Q4Qpp/Q5QQ/Q6Q/Q7/8/8/K7 w");
    each_legal_move_is_picked_exactly_once(&crowded);
    searcher_destroy(searcher);
    return 0;
}
