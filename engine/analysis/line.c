#include "analysis/line.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "chess/integers.h"

enum { TABLE_BYTES = 4 << 20, SMALL_TABLE_BYTES = 1 << 16 };

Searcher *coach_searcher(uint64_t nodes) {
    bool is_small = nodes < SMALL_TABLE_BYTES / TABLE_BYTES_PER_NODE;
    return searcher_create(is_small ? SMALL_TABLE_BYTES : TABLE_BYTES);
}

Square last_capture(const History *history) {
    if (history->count == 0) {
        return NO_SQUARE;
    }
    Position earlier = history_position(history, history->count - 1);
    Move last = history->moves[history->count - 1];
    return captured_piece(&earlier, last) == NO_PIECE ? NO_SQUARE : move_to(last);
}

/* Lichess's curve, which is for Stockfish's scores. Ours are smaller, most of all near level. */
double winning_chances(int score) {
    double stretched = score + 200.0 * score / (abs(score) + 300);
    return 100 / (1 + exp(-stretched / 272));
}

static ScoredLine line_of(const Position *start, const SearchResult *result) {
    ScoredLine line = {
        *start, result->score, result->mate, smaller(result->line_length, MAX_LINE), {0}};
    memcpy(line.moves, result->line, (size_t)line.length * sizeof *line.moves);
    return line;
}

ScoredLine search_line(const Analyst *analyst, const Move *only) {
    SearchRequest request = {.level = MAX_LEVEL, .nodes = analyst->nodes, .only = only};
    SearchResult result;
    /* A game that has gone past fifty moves is not drawn by them. */
    History going_on = analyst->history;
    going_on.current.quiet_plies %= FIFTY_MOVE_PLIES;
    search(analyst->searcher, &going_on, &request, &result);
    return line_of(&analyst->history.current, &result);
}

Position line_position(const ScoredLine *line, int plies) {
    Position position = line->start;
    for (int ply = 0; ply < plies; ply++) {
        position = position_after(&position, line->moves[ply]);
    }
    return position;
}

ScoredLine line_through(const Position *start, Move move, const ScoredLine *reply) {
    ScoredLine line = {*start, -reply->score, 0, smaller(reply->length + 1, MAX_LINE), {move}};
    memcpy(line.moves + 1, reply->moves, (size_t)(line.length - 1) * sizeof *line.moves);
    if (is_mate_score(line.score)) {
        line.mate = line.score > 0 ? 1 - reply->mate : -reply->mate;
        line.score += line.score > 0 ? -1 : 1;
    }
    return line;
}

ScoredLine line_after_first(const ScoredLine *line) {
    ScoredLine rest = {line_position(line, 1), .length = line->length - 1};
    memcpy(rest.moves, line->moves + 1, (size_t)rest.length * sizeof *rest.moves);
    return rest;
}
