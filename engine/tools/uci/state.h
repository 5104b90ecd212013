/* What a UCI engine keeps between commands. */
#pragma once

#include "chess/random.h"
#include "search/search.h"
#include "tools/uci/lines.h"

typedef struct {
    const UciHost *host;
    Searcher *searcher;
    History history;
    int hash_megabytes;
    int level;
    int overhead_ms;
    bool varied; /* varies its openings at the top level too */
    Random random;
    bool quitting;
    Lines lines;
    char command[MAX_LINE_BYTES + 1]; /* the one being obeyed, while further lines come in */
} Uci;

/* Each takes the rest of its line. */
void uci_go(Uci *uci, char *arguments);
void uci_bench(Uci *uci, char *arguments);

/* Obeys the next line if it can be obeyed during a search, and gives its command's name, or "" if
 * it has none. NULL if it has to wait. */
const char *uci_obey_while_searching(Uci *uci, const char *line);
