/* The root: iterative deepening, aspiration windows and when to stop. */
#include <stdlib.h>
#include <string.h>

#include "search/picker.h"

enum { MIN_TABLE_BYTES = 1 << 15, MAX_TABLE_BYTES = 1 << 23, NODES_PER_MS = 2000 };
_Static_assert(sizeof(TableEntry) == TABLE_BYTES_PER_NODE, "search.h states an entry's size");

typedef struct {
    Move move;
    int bias;
    uint64_t nodes;
} RootMove;

/* The best move so far is kept first. */
typedef struct {
    Searcher *searcher;
    Frame *frame;
    RootMove moves[MAX_MOVES];
    int count;
    SearchResult *result;
} Root;

Searcher *searcher_create(size_t table_bytes) {
    Searcher *searcher = calloc(1, sizeof *searcher);
    if (!searcher || !table_create(&searcher->table, table_bytes)) {
        free(searcher);
        return NULL;
    }
    if (HAS_NETWORK) {
        network_cache_init(&searcher->network);
    }
    /* ln(n) - ln(n - 1) is close to 2 / (2n - 1). Whole numbers keep platforms in step. */
    for (int number = 2, sum = 0; number < 64; number++) {
        sum += 2 * 32 * 1024 / (2 * number - 1);
        searcher->logarithms[number] = (uint8_t)((sum + 1024) / 1024);
    }
    return searcher;
}

void searcher_destroy(Searcher *searcher) {
    if (searcher) {
        table_free(&searcher->table);
        free(searcher);
    }
}

static Frame *prepare(Searcher *searcher, const History *history, const SearchRequest *request) {
    searcher->history = history;
    searcher->request = request;
    searcher->style = style_for(request, &history->current);
    searcher->nodes = searcher->next_check = 0;
    searcher->stopped = false;
    table_age(&searcher->table);
    for (int index = 0; index < FRAMES_BEFORE_ROOT + MAX_PLY + 1; index++) {
        Frame *frame = &searcher->frames[index];
        frame->ply = index - FRAMES_BEFORE_ROOT;
        frame->evaluation = NO_SCORE;
        frame->move = frame->killer = frame->excluded = NO_MOVE;
        frame->follow_up = &searcher->move_scores.after_pass;
    }
    Frame *frame = &searcher->frames[FRAMES_BEFORE_ROOT];
    frame->position = history->current;
    frame->reversible = smaller(history->current.quiet_plies, history->count);
    find_legal_moves(&frame->position, &frame->legal);
    return frame;
}

static bool is_allowed(const Move *only, Move move) {
    while (only && *only && *only != move) {
        only++;
    }
    return !only || *only;
}

static void list_root_moves(Root *root) {
    Searcher *searcher = root->searcher;
    TableEntry entry = recall(searcher, root->frame);
    Picker picker;
    evaluate_frame(searcher, root->frame, &entry);
    picker_start(&picker, searcher, root->frame, entry.move, false);
    for (Move move; (move = picker_next(&picker));) {
        if (is_allowed(searcher->request->only, move)) {
            int bias = style_bias(&searcher->style, &root->frame->position, move);
            root->moves[root->count++] = (RootMove){move, bias, 0};
        }
    }
}

/* A level's bias shifts ordinary scores, but never talks it out of a mate or into one. */
static int shifted(int score, int bias) {
    return is_mate_score(score) ? score : clamped(score + bias, 1 - MATE_BOUND, MATE_BOUND - 1);
}

/* The biased score of a move, within a window of biased scores. */
static int search_root_move(const Root *root, int index, int alpha, int beta, int depth) {
    Searcher *searcher = root->searcher;
    const RootMove *root_move = &root->moves[index];
    Frame *next = root->frame + 1;
    alpha = shifted(alpha, -root_move->bias);
    beta = larger(shifted(beta, -root_move->bias), alpha + 1);
    descend(searcher, root->frame, root_move->move);

    /* Root moves are not reduced: that hid sacrifices, and won no games. */
    int score = alpha + 1;
    depth += next->position.checkers ? 0 : -1;
    if (index > 0) {
        score = -negamax(searcher, next, -alpha - 1, -alpha, depth, true);
    }
    if (score > alpha) {
        score = -negamax(searcher, next, -beta, -alpha, depth, false);
    }
    /* Quiescence may stand on a good evaluation without noticing that there is no move. */
    if (!next->position.checkers && !has_legal_move(&next->position)) {
        score = 0;
    }
    return shifted(score, root_move->bias);
}

static void promote_to_best(Root *root, int index, int biased_score) {
    RootMove best = root->moves[index];
    SearchResult *result = root->result;
    memmove(root->moves + 1, root->moves, (size_t)index * sizeof best);
    root->moves[0] = best;
    extend_line(root->frame, best.move);
    memcpy(result->line, root->frame->line, sizeof result->line);
    result->line_length = root->frame->line_length;
    result->move = best.move;
    result->score = shifted(biased_score, -best.bias);
    result->mate = 0;
    if (is_mate_score(result->score)) {
        result->mate =
            result->score > 0 ? (MATE - result->score + 1) / 2 : -(MATE + result->score) / 2;
    }
}

static int search_root(Root *root, int alpha, int beta, int depth) {
    Searcher *searcher = root->searcher;
    int best = -MATE;
    for (int index = 0; index < root->count && best < beta; index++) {
        uint64_t before = searcher->nodes;
        int score = search_root_move(root, index, alpha, beta, depth);
        root->moves[index].nodes += searcher->nodes - before;
        if (searcher->stopped) {
            break;
        }
        best = larger(best, score);
        if (score > alpha) {
            alpha = score;
            promote_to_best(root, index, score);
        }
    }
    return best;
}

/* Searches in a narrow window around the last score, and widens it until the score is inside. */
static int search_with_aspiration(Root *root, int guess, int depth) {
    int width = depth >= 4 && !is_mate_score(guess) ? 14 + abs(guess) / 16 : 2 * MATE;
    int alpha = larger(guess - width, -MATE);
    int beta = smaller(guess + width, MATE);
    for (;;) {
        int score = search_root(root, alpha, beta, depth);
        if (root->searcher->stopped || (score > alpha && score < beta)) {
            return score;
        }
        width += smaller(width * 2 / 3, MATE);
        if (score <= alpha) {
            alpha = larger(score - width, -MATE);
        } else {
            beta = smaller(score + width, MATE);
        }
    }
}

static bool has_thought_enough(const Root *root) {
    const Searcher *searcher = root->searcher;
    const SearchRequest *request = searcher->request;
    const SearchResult *result = root->result;
    /* Pruning can hide a shorter mate, so look some way past the one that was found. */
    if (!request->depth && result->mate &&
        result->depth >= (result->mate == 1 ? 1 : 4 * abs(result->mate) + 4)) {
        return true;
    }
    if (request->target_ms <= 0 || request->pondering) {
        return false;
    }
    /* The more of the effort that went into the best move, the surer it is. */
    double share = (double)root->moves[0].nodes / (double)searcher->nodes;
    return root->count == 1 ||
           request->now() - searcher->started >= request->target_ms * (1.7 - 1.2 * share);
}

static void search_from(Searcher *searcher, const History *history, const SearchRequest *request,
                        SearchResult *result) {
    Root root = {
        .searcher = searcher, .frame = prepare(searcher, history, request), .result = result};
    *result = (SearchResult){0};
    list_root_moves(&root);
    if (root.count == 0) {
        result->score = history->current.checkers ? -MATE : 0;
        return;
    }
    /* In case the search is stopped within its first move. */
    result->move = result->line[0] = root.moves[0].move;
    result->line_length = 1;
    int score = 0;
    for (int depth = 1; depth <= searcher->style.depth && !searcher->stopped; depth++) {
        searcher->root_depth = depth;
        score = search_with_aspiration(&root, score, depth);
        result->depth = depth - searcher->stopped;
        result->nodes = searcher->nodes;
        if (request->report) {
            request->report(request->context, result);
        }
        if (has_thought_enough(&root)) {
            break;
        }
    }
}

static double time_of(const SearchRequest *request) {
    return request->ms > 0 ? request->now() : 0;
}

void search(Searcher *searcher, const History *history, const SearchRequest *request,
            SearchResult *result) {
    searcher->started = time_of(request);
    search_from(searcher, history, request, result);
}

/* Clearing a table costs time, so a short search gets a small one. */
static size_t table_bytes_for(const SearchRequest *request, const Position *position) {
    double nodes = (double)style_for(request, position).nodes;
    nodes = nodes > 0 ? nodes : request->ms * NODES_PER_MS;
    size_t bytes = MIN_TABLE_BYTES;
    while (bytes < MAX_TABLE_BYTES &&
           (nodes == 0 || (double)bytes < nodes * TABLE_BYTES_PER_NODE)) {
        bytes *= 2;
    }
    return bytes;
}

bool search_once(const History *history, const SearchRequest *request, SearchResult *result) {
    double started = time_of(request);
    Searcher *searcher = searcher_create(table_bytes_for(request, &history->current));
    if (!searcher) {
        return false;
    }
    searcher->started = started;
    search_from(searcher, history, request, result);
    searcher_destroy(searcher);
    return true;
}
