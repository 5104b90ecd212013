/* The `go` command: its limits, its `info` lines, and listening for `stop`. */
#include <string.h>

#include "chess/movegen.h"
#include "chess/notation.h"
#include "tools/uci/state.h"

enum { WTIME, BTIME, WINC, BINC, MOVESTOGO, MOVETIME, NODES, DEPTH, MATE_IN, LIMIT_COUNT };
static const char *const LIMIT_WORDS[LIMIT_COUNT] = {
    "wtime", "btime", "winc", "binc", "movestogo", "movetime", "nodes", "depth", "mate"};

typedef struct {
    Uci *uci;
    int64_t limits[LIMIT_COUNT];
    bool given[LIMIT_COUNT];
    Move only[MAX_MOVES + 1];
    int only_count;
    bool infinite;
    SearchRequest request;
    bool stopped;
    double started;
} Go;

static bool read_limit(Go *go, const char *word, char **arguments) {
    for (int limit = 0; limit < LIMIT_COUNT; limit++) {
        if (is_word(word, LIMIT_WORDS[limit])) {
            go->given[limit] =
                read_integer(go->uci->host, word, next_word(arguments), &go->limits[limit]);
            /* A GUI may report a clock that has run past zero. */
            if (go->limits[limit] < 0 && limit != WTIME && limit != BTIME) {
                print_line(go->uci->host, "info string %s cannot be negative.", word);
            }
            return true;
        }
    }
    return false;
}

static void read_arguments(Go *go, char *arguments) {
    bool listing = false;
    bool any = false;
    for (char *word; *(word = next_word(&arguments)); any = true) {
        Move move = listing ? uci_read_move(&go->uci->history.current, word) : NO_MOVE;
        if (move && go->only_count < MAX_MOVES) {
            go->only[go->only_count++] = move;
        } else if (is_word(word, "searchmoves")) {
            listing = true;
        } else if (is_word(word, "infinite")) {
            go->infinite = true;
        } else if (is_word(word, "ponder")) {
            go->request.pondering = true;
        } else if (!read_limit(go, word, &arguments)) {
            print_line(go->uci->host, "info string \"%.40s\" after go was ignored.", word);
        }
    }
    go->infinite |= !any;
}

static int64_t limit_within(const Go *go, int limit, int64_t least, int64_t most) {
    int64_t value = go->limits[limit] < most ? go->limits[limit] : most;
    return value > least ? value : least;
}

static void limit_time(const Go *go, SearchRequest *request) {
    enum { EXPECTED_MOVES = 24, LONGEST_MS = 2000000000 };
    Color us = go->uci->history.current.turn;
    if (go->given[MOVETIME]) {
        request->ms = (double)limit_within(go, MOVETIME, 1, LONGEST_MS);
    } else if (go->given[WTIME + us]) {
        int overhead = go->uci->overhead_ms;
        double left = (double)(limit_within(go, WTIME + us, overhead + 1, LONGEST_MS) - overhead);
        double moves = go->given[MOVESTOGO] ? (double)limit_within(go, MOVESTOGO, 1, EXPECTED_MOVES)
                                            : EXPECTED_MOVES;
        request->target_ms =
            left / moves + 0.6 * (double)limit_within(go, WINC + us, 0, LONGEST_MS);
        request->ms = 4 * request->target_ms < 0.6 * left ? 4 * request->target_ms : 0.6 * left;
    }
}

static bool holds_answer(const Go *go) {
    return go->infinite || go->request.pondering;
}

/* Reads commands until one stops the search or has to wait for its end. With `wait`, the search is
 * over, and only its answer is held back. */
static bool listen(Go *go, bool wait) {
    Uci *uci = go->uci;
    while (!go->stopped && !uci->quitting && (!wait || holds_answer(go))) {
        char *line = peek_line(&uci->lines, wait);
        const char *obeyed = line ? uci_obey_while_searching(uci, line) : NULL;
        if (!obeyed) {
            /* Nothing could ever stop an endless search after this. */
            return holds_answer(go) && (line || uci->lines.ended);
        }
        go->stopped = is_word(obeyed, "stop");
        go->request.pondering &= !is_word(obeyed, "ponderhit");
        drop_line(&uci->lines);
    }
    return true;
}

static bool interrupted(void *go) {
    return listen(go, false);
}

static void report(void *context, const SearchResult *result) {
    const Go *go = context;
    char line[MAX_PLY * UCI_SIZE + 1] = "";
    char *end = line;
    for (int index = 0; index < result->line_length; index++) {
        *end++ = ' ';
        uci_write(&go->uci->history.current, result->line[index], end);
        end += strlen(end);
    }
    double ms = go->uci->host->now() - go->started;
    print_line(go->uci->host, "info depth %d score %s %d nodes %llu nps %llu time %llu pv%s",
               result->depth, result->mate ? "mate" : "cp",
               result->mate ? result->mate : result->score, (unsigned long long)result->nodes,
               (unsigned long long)((double)result->nodes * 1000 / (ms + 0.01)),
               (unsigned long long)ms, line);
}

static SearchRequest make_request(Go *go) {
    enum { AFTER_PONDERHIT_MS = 1000 };
    Uci *uci = go->uci;
    SearchRequest request = {.level = uci->level,
                             .only = go->only_count ? go->only : NULL,
                             .pondering = go->request.pondering,
                             .now = uci->host->now,
                             .interrupted = interrupted,
                             .report = report,
                             .context = go};
    request.seed = uci->varied || uci->level < MAX_LEVEL ? random_next(&uci->random) : 0;
    request.nodes = go->given[NODES] ? (uint64_t)limit_within(go, NODES, 1, INT64_MAX) : 0;
    request.depth = go->given[DEPTH] ? (int)limit_within(go, DEPTH, 1, MAX_DEPTH) : 0;
    if (go->given[MATE_IN] && !request.depth) {
        request.depth = 2 * (int)limit_within(go, MATE_IN, 1, MAX_DEPTH) + 6;
    }
    limit_time(go, &request);
    if (!go->infinite && !request.nodes && !request.depth && request.ms <= 0) {
        /* Pondering may use up any number of nodes. */
        request.nodes = request.pondering ? 0 : FULL_STRENGTH_NODES;
        request.ms = request.pondering ? AFTER_PONDERHIT_MS : 0;
    }
    return request;
}

static bool has_searcher(Uci *uci) {
    if (uci->is_stale) {
        searcher_destroy(uci->searcher);
        uci->searcher = NULL;
    }
    /* A weaker level would see too far with what earlier searches found. */
    uci->is_stale = uci->level < MAX_LEVEL;
    while (!uci->searcher && uci->hash_megabytes > 0) {
        uci->searcher = searcher_create((size_t)uci->hash_megabytes << 20);
        if (!uci->searcher) {
            print_line(uci->host, "info string There is no memory for a hash of %d MB.",
                       uci->hash_megabytes);
            uci->hash_megabytes /= 2;
        }
    }
    return uci->searcher != NULL;
}

static void answer(const Uci *uci, const SearchResult *result) {
    char best[UCI_SIZE] = "0000";
    char reply[UCI_SIZE] = "";
    if (result->move) {
        uci_write(&uci->history.current, result->move, best);
    }
    if (uci->names_reply && result->line_length > 1) {
        uci_write(&uci->history.current, result->line[1], reply);
    }
    print_line(uci->host, "bestmove %s%s%s", best, *reply ? " ponder " : "", reply);
}

void uci_go(Uci *uci, char *arguments) {
    Go go = {.uci = uci, .started = uci->host->now()};
    /* The option may have been set after the position. */
    if (uci->chess960) {
        uci->history.current.variant = VARIANT_CHESS960;
    }
    read_arguments(&go, arguments);
    go.request = make_request(&go);
    SearchResult result = {0};
    if (uci->has_position && has_searcher(uci)) {
        search(uci->searcher, &uci->history, &go.request, &result);
    }
    if (uci->has_position && !result.move) {
        print_line(uci->host, "info depth 0 score %s 0",
                   uci->history.current.checkers ? "mate" : "cp");
    }
    listen(&go, true);
    answer(uci, &result);
}
