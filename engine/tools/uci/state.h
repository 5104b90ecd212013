/* What a UCI engine keeps between commands. */
#pragma once

#include "chess/random.h"
#include "search/search.h"
#include "tools/uci/lines.h"

typedef struct {
    const UciHost *host;
    Searcher *searcher;
    bool is_stale; /* the searcher was made for other options, or another game */
    History history;
    bool has_position; /* false after a refused one: the old board is not what the GUI means */
    int hash_megabytes;
    int level;
    int overhead_ms;
    bool varied; /* varies its openings at the top level too */
    bool chess960;
    bool names_reply; /* for the GUI to ponder on */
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
const char *uci_obey_while_searching(Uci *uci, char *line);

/* The legal move with this text, with castling written in either way; or NO_MOVE. */
Move uci_read_move(const Position *position, const char *text);
