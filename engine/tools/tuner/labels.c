#include "tools/tuner/labels.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "chess/exchange.h"
#include "chess/fen.h"
#include "chess/movegen.h"

double expected_result(double centipawns) {
    return 1 / (1 + exp(-centipawns / CENTIPAWNS_PER_LOGIT));
}

/* Winning material at once is the search's business, not the evaluation's. */
static bool is_quiet(const Position *position) {
    LegalMoves legal;
    Move moves[MAX_MOVES];
    find_legal_moves(position, &legal);
    for (int count = spell_moves(position, &legal, NOISY_MOVES, moves); count > 0; count--) {
        if (exchange_gains(position, moves[count - 1], 1)) {
            return false;
        }
    }
    return !position->checkers;
}

static bool read_line(const char *line, Labelled *labelled) {
    FenReport report;
    const char *labels = strchr(line, ';');
    if (!labels || !fen_read(line, &labelled->position, &report)) {
        return false;
    }
    char *middle;
    char *end;
    labelled->result = strtod(labels + 1, &middle);
    if (middle == labels + 1 || *middle != ';' ||
        !(labelled->result >= 0 && labelled->result <= 1)) {
        return false;
    }
    labelled->score = strtod(middle + 1, &end);
    return end != middle + 1 && isfinite(labelled->score);
}

bool read_labelled(FILE *input, bool (*take)(void *context, const Labelled *labelled),
                   void *context) {
    char line[256];
    bool any = false;
    for (long number = 1; fgets(line, sizeof line, input); number++) {
        Labelled labelled;
        if (!line[strspn(line, " \t\r\n")]) {
            continue;
        }
        if (!read_line(line, &labelled)) {
            (void)fprintf(stderr, "Line %ld is not \"FEN;result;centipawns\".\n", number);
            return false;
        }
        if (is_quiet(&labelled.position)) {
            any = true;
            if (!take(context, &labelled)) {
                (void)fprintf(stderr, "Memory ran out at line %ld.\n", number);
                return false;
            }
        }
    }
    if (!any) {
        (void)fputs("There is no quiet position to learn from.\n", stderr);
    }
    return any;
}
