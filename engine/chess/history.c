#include "chess/history.h"

#include <stdlib.h>

#include "chess/movegen.h"

void history_restart(History *history, const Position *start) {
    history->start = *start;
    history->current = history->start;
    history->count = 0;
}

void history_free(History *history) {
    free(history->moves);
    free(history->keys);
    *history = (History){0};
}

bool history_reserve(History *history, int more) {
    int needed = history->count + more;
    if (needed <= history->capacity) {
        return true;
    }
    int capacity = needed + needed / 2 + 64;
    Move *moves = realloc(history->moves, (size_t)capacity * sizeof *moves);
    if (!moves) {
        return false;
    }
    history->moves = moves;
    Key *keys = realloc(history->keys, (size_t)capacity * sizeof *keys);
    if (!keys) {
        return false;
    }
    history->keys = keys;
    history->capacity = capacity;
    return true;
}

void history_play(History *history, Move move) {
    history->keys[history->count] = history->current.key;
    history->moves[history->count++] = move;
    history->current = position_after(&history->current, move);
}

Position history_position(const History *history, int ply) {
    Position position = history->start;
    for (int index = 0; index < ply; index++) {
        position = position_after(&position, history->moves[index]);
    }
    return position;
}

void history_truncate(History *history, int count) {
    history->current = history_position(history, count);
    history->count = count;
}

bool insufficient_material(const Position *position) {
    if (position->by_piece[PAWN] | straight_sliders(position)) {
        return false;
    }
    Bitboard knights = position->by_piece[KNIGHT];
    Bitboard bishops = position->by_piece[BISHOP];
    if (knights) {
        return !several(knights | bishops);
    }
    return !(bishops & LIGHT_SQUARES) || !(bishops & ~LIGHT_SQUARES);
}

Ending forced_ending(const Position *position) {
    if (!has_legal_move(position)) {
        return position->checkers ? ENDING_CHECKMATE : ENDING_STALEMATE;
    }
    return insufficient_material(position) ? ENDING_INSUFFICIENT_MATERIAL : NO_ENDING;
}

/* `position` stands after `ply` moves: those of the history, or one more. */
static int occurrences_of(const History *history, const Position *position, int ply) {
    int occurrences = 1;
    for (int back = 2; back <= position->quiet_plies && back <= ply; back += 2) {
        occurrences += history->keys[ply - back] == position->key;
    }
    return occurrences;
}

int count_occurrences(const History *history) {
    return occurrences_of(history, &history->current, history->count);
}

static Ending claimable_in(const History *history, const Position *position, int ply) {
    if (occurrences_of(history, position, ply) >= 3) {
        return ENDING_REPETITION;
    }
    return position->quiet_plies >= FIFTY_MOVE_PLIES ? ENDING_FIFTY_MOVES : NO_ENDING;
}

Ending claimable_draw(const History *history) {
    return claimable_in(history, &history->current, history->count);
}

Ending claimable_draw_after(const History *history, Move move) {
    Position next = position_after(&history->current, move);
    return claimable_in(history, &next, history->count + 1);
}

Ending automatic_draw(const History *history) {
    if (count_occurrences(history) >= 5) {
        return ENDING_REPETITION;
    }
    return history->current.quiet_plies >= SEVENTY_FIVE_MOVE_PLIES ? ENDING_FIFTY_MOVES : NO_ENDING;
}
