#include "analysis/openings.h"

#include <string.h>

#include "chess/fen.h"
#include "chess/move_match.h"
#include "chess/typing.h"

/* The tests fail if the table outgrows these. */
enum { MOST_OPENINGS = 1024, SLOT_COUNT = 4096, MOST_DEPTH = 24, INDENT = 2 };

typedef struct {
    Key key;
    const Opening *opening; /* NULL in an empty slot */
} Entry;

/* Where a row of the table ends, and those under it start. */
typedef struct {
    Position position;
    const Opening *opening;
} Branch;

/* Filled at the first look-up, so that play does not wait for it. */
static struct {
    Key start;
    Opening openings[MOST_OPENINGS];
    int opening_count;
    Entry entries[SLOT_COUNT];
    int entry_count;
} book;

static Entry *entry_for(Key key) {
    size_t slot = key % SLOT_COUNT;
    while (book.entries[slot].opening && book.entries[slot].key != key) {
        slot = (slot + 1) % SLOT_COUNT;
    }
    return &book.entries[slot];
}

/* Where lines transpose, a row's own name wins over an inherited one, and else the first does. */
static void enter(const Branch *branch, bool is_own_name) {
    Entry *entry = entry_for(branch->position.key);
    if (entry->opening ? is_own_name : book.entry_count < SLOT_COUNT - 1) {
        book.entry_count += !entry->opening;
        *entry = (Entry){branch->position.key, branch->opening};
    }
}

/* Copies the row's next word and moves past it. False at the end of the row. */
static bool read_token(const char **at, char word[OPENING_WORD_SIZE]) {
    *at += strspn(*at, " ");
    size_t length = strcspn(*at + (**at == ':'), " :\n") + (**at == ':');
    size_t kept = length < OPENING_WORD_SIZE ? length : 0;
    memcpy(word, *at, kept);
    word[kept] = '\0';
    *at += length;
    return kept > 0;
}

/* Reads what follows "=": any of a code, a family and a colon with a variation. */
static const Opening *read_name(const char *at, const Opening *inherited) {
    if (book.opening_count == MOST_OPENINGS) {
        return inherited;
    }
    Opening *opening = &book.openings[book.opening_count++];
    *opening = inherited ? *inherited : (Opening){0};
    char word[OPENING_WORD_SIZE] = "";
    while (read_token(&at, word)) {
        if (is_upper(word[0])) {
            memcpy(opening->eco, word, ECO_SIZE - 1);
        } else if (word[0] == ':') {
            memcpy(opening->variation, word + 1, sizeof word - 1);
        } else {
            memcpy(opening->family, word, sizeof word);
            opening->variation[0] = '\0';
        }
    }
    return opening;
}

static void read_row(const char *at, Branch *branch) {
    char word[OPENING_WORD_SIZE];
    while (read_token(&at, word)) {
        if (word[0] == '=') {
            branch->opening = read_name(at, branch->opening);
            enter(branch, true);
            return;
        }
        MoveMatch match = match_typed_move(&branch->position, word);
        if (match.kind != MATCH_FOUND) {
            return;
        }
        branch->position = position_after(&branch->position, match.move);
        if (branch->opening) {
            enter(branch, false);
        }
    }
}

static void fill_book(void) {
    static const unsigned char TABLE[] = {
#include "openings.inc"
        '\0'};
    Branch path[MOST_DEPTH + 1] = {0};
    FenReport report;
    fen_read(START_FEN, &path[0].position, &report);
    book.start = path[0].position.key;
    for (const char *row = (const char *)TABLE; *row; row += strspn(row, "\n")) {
        size_t depth = strspn(row, " ") / INDENT;
        if (*row != '#' && depth < MOST_DEPTH) {
            path[depth + 1] = path[depth];
            read_row(row, &path[depth + 1]);
        }
        row += strcspn(row, "\n");
    }
}

static bool can_be_known(const Position *position) {
    if (!book.entry_count) {
        fill_book();
    }
    return !is_chess960(position);
}

const Opening *opening_at(const Position *position) {
    return can_be_known(position) ? entry_for(position->key)->opening : NULL;
}

bool starts_openings(const Position *start) {
    return can_be_known(start) && start->key == book.start;
}

KnownLine known_line(const History *history) {
    KnownLine line = {0};
    Position position = history->start;
    for (int ply = 0; starts_openings(&history->start) && ply < history->count; ply++) {
        position = position_after(&position, history->moves[ply]);
        const Opening *opening = opening_at(&position);
        line = opening ? (KnownLine){opening, ply + 1} : line;
    }
    return line;
}

bool is_known_move(const Position *before, Move move) {
    Position after = position_after(before, move);
    return (starts_openings(before) || opening_at(before)) && opening_at(&after);
}
