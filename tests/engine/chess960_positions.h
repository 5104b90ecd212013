/* Positions of Chess960 in which castling is often possible, and often only just impossible. */
#pragma once

#include <string.h>

#include "check.h"
#include "chess/chess960.h"

static inline Position position_in(Variant variant, const char *fen) {
    Position position;
    FenReport report;
    chess_init();
    CHECK(fen_read_as(variant, fen, &position, &report));
    return position;
}

/* A start with about half of its pieces gone, but for the kings and rooks. */
static inline Position thinned_start(Random *random) {
    for (;;) {
        char fen[FEN_SIZE];
        chess960_fen(random_below(random, CHESS960_STARTS), fen);
        for (char *at = fen; *at != ' '; at++) {
            *at = strchr("PNBQpnbq", *at) && random_below(random, 3) ? '1' : *at;
        }
        Position position;
        FenReport report;
        chess_init();
        if (fen_read_as(VARIANT_CHESS960, fen, &position, &report)) {
            return position;
        }
    }
}

static inline void for_chess960_positions(int games, void (*visit)(const Position *)) {
    Random random = {960};
    for (int game = 0; game < games; game++) {
        walk_randomly(thinned_start(&random), 20, &random, visit);
    }
}
