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

Ending claimable_draw(const History *history) {
    const Position *current = &history->current;
    int occurrences = 1;
    for (int back = 2; back <= current->quiet_plies && back <= history->count; back += 2) {
        occurrences += history->keys[history->count - back] == current->key;
    }
    if (occurrences >= 3) {
        return ENDING_REPETITION;
    }
    return current->quiet_plies >= FIFTY_MOVE_PLIES ? ENDING_FIFTY_MOVES : NO_ENDING;
}
