/* A fixed search whose node count is the same on every platform. A change that is not meant to
 * alter the search must not alter it. */
#include "chess/fen.h"
#include "tools/uci/state.h"

enum { DEFAULT_DEPTH = 12, BENCH_NODE_LIMIT = 400000 };

static const char *const POSITIONS[] = {
    START_FEN,
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
    "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - -",
    "2kr3r/pbq1bp2/1pn1p2p/2ppP1p1/5P2/2PP1NB1/PP2Q1PP/RN3RK1 b - -",
    "r4rk1/1b2qppp/p2p1n2/1p2p3/3NP1P1/P1N2P2/1PPQ3P/2KR3R w - -",
    "3r2k1/5pp1/1p2p2p/p1q5/P1P1Q3/1P4P1/5PKP/4R3 b - -",
    "8/3b1k2/1p1p2p1/pP1Pp2p/P3P2P/3N1KP1/8/8 w - -",
    "8/5pk1/R5p1/P6p/7P/r5P1/5PK1/8 b - -",
    "8/8/1p2k1p1/p1p1p2p/P1P1P2P/1P2K1P1/8/8 w - -",
    "8/8/8/3k4/8/8/8/R3K3 w - -",
};

void uci_bench(Uci *uci, char *arguments) {
    const char *word = next_word(&arguments);
    int64_t depth = DEFAULT_DEPTH;
    if (*word && !read_integer(uci->host, "bench", word, &depth)) {
        return;
    }
    if (depth < 1 || depth > MAX_DEPTH) {
        print_line(uci->host, "info string bench needs a depth from 1 to %d.", MAX_DEPTH);
        return;
    }
    SearchRequest request = {.level = MAX_LEVEL, .depth = (int)depth, .nodes = BENCH_NODE_LIMIT};
    unsigned long long nodes = 0;
    double started = uci->host->now();
    for (size_t index = 0; index < sizeof POSITIONS / sizeof *POSITIONS; index++) {
        History history = {0};
        Position position;
        FenReport report;
        SearchResult result;
        fen_read(POSITIONS[index], &position, &report);
        history_restart(&history, &position);
        if (!search_once(&history, &request, &result)) {
            print_line(uci->host, "info string There is no memory for the bench.");
            return;
        }
        nodes += result.nodes;
    }
    double seconds = (uci->host->now() - started) / 1000;
    print_line(uci->host, "%llu nodes %llu nps", nodes,
               (unsigned long long)((double)nodes / seconds));
}
