/* The little that these tests need: a check that names its line, and positions from text. */
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "chess/fen.h"
#include "chess/movegen.h"
#include "chess/random.h"

#define CHECK(condition) check((condition), #condition, __FILE__, __LINE__)
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

#define KIWIPETE "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
#define ROOK_ENDING "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"
#define PROMOTIONS "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1"

static inline void check(bool holds, const char *condition, const char *file, int line) {
    if (!holds) {
        (void)fprintf(stderr, "%s:%d: %s does not hold\n", file, line, condition);
        abort();
    }
}

static inline Position position_of(const char *fen) {
    Position position;
    FenReport report;
    chess_init();
    CHECK(fen_read(fen, &position, &report));
    return position;
}

static inline void walk_randomly(Position position, int plies, Random *random,
                                 void (*visit)(const Position *)) {
    for (int ply = 0; ply < plies; ply++) {
        MoveList list;
        visit(&position);
        list_legal_moves(&position, &list);
        if (list.count == 0) {
            break;
        }
        position = position_after(&position, list.moves[random_below(random, list.count)]);
    }
}

/* Visits every position of some seeded random games. */
static inline void for_random_positions(int games, void (*visit)(const Position *)) {
    static const char *const STARTS[] = {START_FEN, KIWIPETE, ROOK_ENDING, PROMOTIONS};
    Random random = {7};
    for (int game = 0; game < games; game++) {
        walk_randomly(position_of(STARTS[game % COUNT_OF(STARTS)]), 120, &random, visit);
    }
}
