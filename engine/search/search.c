/* The root: iterative deepening, aspiration windows and when to stop. */
#include <stdlib.h>
#include <string.h>

#include "search/mates.h"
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

Frame *begin_search(Searcher *searcher, const History *history, const SearchRequest *request,
                    Style style) {
    searcher->history = history;
    searcher->request = request;
    searcher->style = style;
    searcher->nodes = searcher->next_check = 0;
    searcher->stopped = false;
    table_age(&searcher->table);
    for (int index = 0; index < FRAMES_BEFORE_ROOT + MAX_PLY + 2; index++) {
        Frame *frame = &searcher->frames[index];
        frame->ply = index - FRAMES_BEFORE_ROOT;
        frame->evaluation = NO_SCORE;
        frame->cutoffs = 0;
        frame->move = frame->killer = frame->excluded = NO_MOVE;
        frame->follow_up = &searcher->move_scores.after_pass;
    }
    Frame *frame = &searcher->frames[FRAMES_BEFORE_ROOT];
    frame->position = history->current;
    frame->reversible = smaller(history->current.quiet_plies, history->count);
    find_legal_moves(&frame->position, &frame->legal);
    evaluate_frame(searcher, frame, &(TableEntry){0});
    return frame;
}

static bool is_allowed(const Move *only, Move move) {
    while (only && *only && *only != move) {
        only++;
    }
    return !only || *only;
}

static void list_root_moves(Root *root, MoveList *list) {
    Searcher *searcher = root->searcher;
    Picker picker;
    picker_start(&picker, searcher, root->frame, recall(searcher, root->frame).move, false);
    for (Move move; (move = picker_next(&picker));) {
        if (is_allowed(searcher->request->only, move)) {
            root->moves[root->count++] = (RootMove){move, style_bias(&searcher->style, move), 0};
            list->moves[list->count++] = move;
        }
    }
}

/* A level's bias shifts ordinary scores, but never talks it out of a mate or into one. */
static int shifted(int score, int bias) {
    return is_mate_score(score) ? score : clamped(score + bias, 1 - MATE_BOUND, MATE_BOUND - 1);
}

int score_root_move(Searcher *searcher, Frame *root, Move move, int alpha, int beta, int depth,
                    bool doubted) {
    Frame *next = root + 1;
    descend(searcher, root, move);
    int score = alpha + 1;
    if (doubted) {
        score = -negamax(searcher, next, -alpha - 1, -alpha, depth - 1, true);
    }
    if (score > alpha) {
        score = -negamax(searcher, next, -beta, -alpha, depth - 1, false);
    }
    /* Quiescence may stand on a good evaluation without noticing that there is no move. */
    return next->position.checkers || has_legal_move(&next->position) ? score : 0;
}

/* The biased score of a move, within a window of biased scores. */
static int search_root_move(const Root *root, int index, int alpha, int beta, int depth) {
    const RootMove *root_move = &root->moves[index];
    alpha = shifted(alpha, -root_move->bias);
    beta = larger(shifted(beta, -root_move->bias), alpha + 1);
    /* Root moves are not reduced: that hides sacrifices. */
    int score = score_root_move(root->searcher, root->frame, root_move->move, alpha, beta, depth,
                                index > 0);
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
    int width = is_refined(root->searcher) && depth >= 4 && !is_mate_score(guess)
                    ? 10 + abs(guess) / 16
                    : 2 * MATE;
    int alpha = larger(guess - width, -MATE);
    int beta = smaller(guess + width, MATE);
    for (int rises = 0;;) {
        /* A score that keeps rising needs less proof. */
        int score = search_root(root, alpha, beta, larger(depth - smaller(rises, 2), 1));
        if (root->searcher->stopped || (score > alpha && score < beta)) {
            return score;
        }
        width += smaller(width * 2 / 3, MATE);
        if (score <= alpha) {
            beta = (alpha + beta) / 2 + 1;
            alpha = larger(score - width, -MATE);
            rises = 0;
        } else {
            beta = smaller(score + width, MATE);
            rises += abs(score) < 1000;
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

static void report(const Searcher *searcher, SearchResult *result) {
    int moves_to_mate = (MATE - abs(result->score) + 1) / 2;
    result->mate = !is_mate_score(result->score) ? 0
                   : result->score > 0           ? moves_to_mate
                                                 : -moves_to_mate;
    result->nodes = searcher->nodes;
    if (searcher->request->report) {
        searcher->request->report(searcher->request->context, result);
    }
}

static void deepen(Root *root) {
    Searcher *searcher = root->searcher;
    int score = 0;
    for (int depth = 1; depth <= searcher->style.depth && !searcher->stopped; depth++) {
        searcher->root_depth = depth;
        score = search_with_aspiration(root, score, depth);
        root->result->depth = depth - searcher->stopped;
        report(searcher, root->result);
        if (has_thought_enough(root)) {
            break;
        }
    }
}

/* How many nodes the limits allow, or 0 for no limit. */
static double node_allowance(const SearchRequest *request, const Style *style) {
    return style->nodes ? (double)style->nodes : request->ms * NODES_PER_MS;
}

/* The longest mate that can be proven at a small share of the search's cost. */
static int provable_mate(const SearchRequest *request, const Style *style) {
    double nodes = node_allowance(request, style);
    bool is_hurried = request->ms > 0 && request->ms < 30;
    int moves = (nodes == 0 || nodes >= 60000) && !is_hurried ? LONGEST_PROVEN_MATE : 2;
    return smaller(moves, (style->depth + 1) / 2);
}

static void search_from(Searcher *searcher, const History *history, const SearchRequest *request,
                        Style style, SearchResult *result) {
    Root root = {.searcher = searcher,
                 .frame = begin_search(searcher, history, request, style),
                 .result = result};
    MoveList list = {0};
    *result = (SearchResult){0};
    list_root_moves(&root, &list);
    if (root.count == 0) {
        result->score = history->current.checkers ? -MATE : 0;
        return;
    }
    /* In case the search is stopped within its first move. */
    result->move = result->line[0] = root.moves[0].move;
    result->line_length = 1;
    if (style.rating) {
        choose_as_person(searcher, root.frame, &list, result);
    } else if (!is_refined(searcher) ||
               !prove_mate(history, &list, provable_mate(request, &style), result)) {
        deepen(&root);
        return;
    }
    report(searcher, result);
}

static double time_of(const SearchRequest *request) {
    return request->ms > 0 ? request->now() : 0;
}

void search(Searcher *searcher, const History *history, const SearchRequest *request,
            SearchResult *result) {
    searcher->started = time_of(request);
    search_from(searcher, history, request, style_for(request, &history->current), result);
}

/* Clearing a table costs time, so a short search gets a small one. */
Searcher *searcher_for(const SearchRequest *request, const Style *style) {
    double nodes = node_allowance(request, style);
    size_t bytes = MIN_TABLE_BYTES;
    while (bytes < MAX_TABLE_BYTES &&
           (nodes == 0 || (double)bytes < nodes * TABLE_BYTES_PER_NODE)) {
        bytes *= 2;
    }
    return searcher_create(bytes);
}

bool search_once(const History *history, const SearchRequest *request, SearchResult *result) {
    double started = time_of(request);
    Style style = style_for(request, &history->current);
    Searcher *searcher = searcher_for(request, &style);
    if (!searcher) {
        return false;
    }
    searcher->started = started;
    search_from(searcher, history, request, style, result);
    searcher_destroy(searcher);
    return true;
}
