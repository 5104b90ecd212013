/* Iterative alpha-beta with quiescence, over material and centralisation. */
#include "search/search.h"

#include <stdlib.h>

#include "chess/movegen.h"
#include "chess/random.h"

enum { MATE = 32000, MAX_PLY = 64 };

static const int VALUES[PIECE_COUNT + 1] = {100, 300, 320, 500, 900, 0, 0};

typedef struct {
    const History *history;
    const SearchRequest *request;
    double deadline;
    uint64_t nodes;
    bool has_move;
    bool stopped;
    Move best;
    Key path[MAX_PLY];
} Search;

static int evaluate_side(const Position *position, Color color) {
    bool endgame = !pieces_of(position, opposite(color), QUEEN);
    int score = 0;
    for (Bitboard rest = position->by_color[color]; rest;) {
        Square square = pop_square(&rest);
        Piece piece = piece_at(position, square);
        int centre = 14 - abs(2 * file_of(square) - 7) - abs(2 * rank_of(square) - 7);
        score += VALUES[piece] + (piece == KING && !endgame ? -3 : 2) * centre;
        score += piece == PAWN && endgame ? 10 * relative_rank(color, square) : 0;
    }
    return score;
}

static bool repeats(const Search *search, const Position *position, int ply) {
    const History *history = search->history;
    for (int back = 2; back <= position->quiet_plies && back <= ply + history->count; back += 2) {
        Key key =
            back <= ply ? search->path[ply - back] : history->keys[history->count + ply - back];
        if (key == position->key) {
            return true;
        }
    }
    return false;
}

static int urgency(const Position *position, Move move, Move first) {
    int gain = VALUES[captured_piece(position, move)] + VALUES[move_promotion(move)];
    return move == first ? MATE : gain - (gain ? (int)piece_at(position, move_from(move)) : 0);
}

static Move pick_move(const Position *position, Move *moves, int count, Move first) {
    int best = 0;
    for (int index = 1; index < count; index++) {
        if (urgency(position, moves[index], first) > urgency(position, moves[best], first)) {
            best = index;
        }
    }
    Move move = moves[best];
    moves[best] = moves[count - 1];
    return move;
}

static bool out_of_budget(Search *search) {
    const SearchRequest *request = search->request;
    if (!search->has_move) {
        return false;
    }
    search->stopped |= request->nodes && search->nodes >= request->nodes;
    search->stopped |=
        request->ms > 0 && search->nodes % 1024 == 0 && request->now() >= search->deadline;
    return search->stopped;
}

static int alpha_beta(Search *search, const Position *position, int depth, int ply, int alpha,
                      int beta) {
    LegalMoves legal;
    find_legal_moves(position, &legal);
    if (out_of_budget(search)) {
        return 0;
    }
    search->nodes++;
    if (count_legal_moves(&legal) == 0) {
        return position->checkers ? ply - MATE : 0;
    }
    if (ply > 0 && (position->quiet_plies >= FIFTY_MOVE_PLIES || insufficient_material(position) ||
                    repeats(search, position, ply))) {
        return 0;
    }
    bool settling = (depth <= 0 && !position->checkers) || ply == MAX_PLY;
    if (settling) {
        int score = evaluate_side(position, position->turn) -
                    evaluate_side(position, opposite(position->turn));
        if (score >= beta || ply == MAX_PLY) {
            return score;
        }
        alpha = score > alpha ? score : alpha;
    }
    search->path[ply] = position->key;
    Move moves[MAX_MOVES];
    int count = spell_moves(position, &legal, settling ? NOISY_MOVES : ALL_MOVES, moves);
    for (; count > 0 && alpha < beta && !search->stopped; count--) {
        Move move = pick_move(position, moves, count, ply == 0 ? search->best : NO_MOVE);
        Position next = position_after(position, move);
        int score = -alpha_beta(search, &next, depth - 1, ply + 1, -beta, -alpha);
        if (score > alpha && !search->stopped) {
            alpha = score;
            search->best = ply == 0 ? move : search->best;
        }
    }
    return alpha;
}

bool search_once(const History *history, const SearchRequest *request, SearchResult *result) {
    Search search = {.history = history, .request = request};
    search.deadline = request->ms > 0 ? request->now() + request->ms : 0;
    MoveList list;
    list_legal_moves(&history->current, &list);
    *result = (SearchResult){0};
    if (list.count == 0) {
        result->score = history->current.checkers ? -MATE : 0;
        return true;
    }
    search.best = list.moves[random_below(&(Random){request->seed}, list.count)];
    int deepest = request->level < MAX_LEVEL ? request->level : MAX_PLY / 2;
    for (int depth = 1; depth <= deepest && !result->mate; depth++) {
        int score = alpha_beta(&search, &history->current, depth, 0, -MATE, MATE);
        if (search.stopped) {
            break;
        }
        search.has_move = true;
        result->score = score;
        result->depth = depth;
        if (abs(score) >= MATE - MAX_PLY) {
            result->mate = score > 0 ? (MATE - score + 1) / 2 : -(MATE + score) / 2;
        }
    }
    result->move = search.best;
    result->nodes = search.nodes;
    return true;
}
