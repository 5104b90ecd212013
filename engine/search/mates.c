#include "search/mates.h"

#include <string.h>

enum { MOST_POSITIONS = 200000, LONGEST_LINE = 2 * LONGEST_PROVEN_MATE - 1 };

typedef struct {
    Move moves[LONGEST_LINE];
    int length;
} Line;

typedef struct {
    const History *history;
    int positions_left;
    Move defences[LONGEST_PROVEN_MATE + 1]; /* the last to hold, by the moves left */
} Prover;

static bool can_mate(Prover *prover, const Position *position, const MoveList *list, int moves,
                     Line *line);

static Line line_from(Move move, const Line *rest) {
    Line line = {{move}, rest->length + 1};
    memcpy(line.moves + 1, rest->moves, (size_t)rest->length * sizeof move);
    return line;
}

static bool is_claimable(const History *history, const Position *position) {
    int occurrences = 0;
    for (int back = 1; back <= position->quiet_plies && back <= history->count; back++) {
        occurrences += history->keys[history->count - back] == position->key;
    }
    return occurrences >= 2 || position->quiet_plies >= FIFTY_MOVE_PLIES;
}

static bool is_refuted(Prover *prover, const Position *position, Move defence, int moves,
                       Line *longest) {
    Position after = position_after(position, defence);
    MoveList list;
    Line line;
    list_legal_moves(&after, &list);
    if (is_claimable(prover->history, &after) || !can_mate(prover, &after, &list, moves, &line)) {
        prover->defences[moves] = defence;
        return false;
    }
    *longest = line.length < longest->length ? *longest : line_from(defence, &line);
    return true;
}

/* Whether the side to move is mated now, or in `moves` more. */
static bool is_lost(Prover *prover, const Position *position, int moves, Line *line) {
    LegalMoves legal;
    line->length = 0;
    if (moves == 0 && !position->checkers) {
        return false;
    }
    find_legal_moves(position, &legal);
    if (count_legal_moves(&legal) == 0) {
        return position->checkers;
    }
    Move usual = prover->defences[moves];
    if (moves == 0 || is_claimable(prover->history, position) ||
        (usual && is_among(position, &legal, usual) &&
         !is_refuted(prover, position, usual, moves, line))) {
        return false;
    }
    Move defences[MAX_MOVES];
    for (int left = spell_moves(position, &legal, ALL_MOVES, defences); left > 0; left--) {
        Move defence = defences[left - 1];
        if (defence != usual && !is_refuted(prover, position, defence, moves, line)) {
            return false;
        }
    }
    return true;
}

static bool can_mate(Prover *prover, const Position *position, const MoveList *list, int moves,
                     Line *line) {
    for (int within = 1; within <= moves; within++) {
        for (int index = 0; index < list->count && prover->positions_left-- > 0; index++) {
            Position after = position_after(position, list->moves[index]);
            Line rest;
            if (is_lost(prover, &after, within - 1, &rest)) {
                *line = line_from(list->moves[index], &rest);
                return true;
            }
        }
    }
    return false;
}

bool prove_mate(const History *history, const MoveList *first, int moves, SearchResult *result) {
    Prover prover = {.history = history, .positions_left = MOST_POSITIONS};
    Line line;
    if (!can_mate(&prover, &history->current, first, moves, &line)) {
        return false;
    }
    memcpy(result->line, line.moves, sizeof line.moves);
    result->line_length = result->depth = line.length;
    result->move = line.moves[0];
    result->score = MATE - line.length;
    return true;
}
