#include "chess/attacks.h"

#include <stdlib.h>

AttackTables attack_tables;

Bitboard ray_from(Square origin, int file_step, int rank_step, Bitboard occupied) {
    Bitboard ray = 0;
    int file = file_of(origin) + file_step;
    int rank = rank_of(origin) + rank_step;
    while (file >= 0 && file < 8 && rank >= 0 && rank < 8 && !(ray & occupied)) {
        ray |= bit(square_at(file, rank));
        file += file_step;
        rank += rank_step;
    }
    return ray;
}

static Bitboard both_ways(Square origin, int file_step, int rank_step, Bitboard occupied) {
    return ray_from(origin, file_step, rank_step, occupied) |
           ray_from(origin, -file_step, -rank_step, occupied);
}

static int sign(int number) {
    return (number > 0) - (number < 0);
}

static void fill_pair(Square from, Square to) {
    int files = file_of(to) - file_of(from);
    int ranks = rank_of(to) - rank_of(from);
    if (abs(files * ranks) == 2) {
        attack_tables.knight[from] |= bit(to);
    }
    if (abs(files) <= 1 && abs(ranks) <= 1) {
        attack_tables.king[from] |= bit(to);
    }
    if (files == 0 || ranks == 0 || abs(files) == abs(ranks)) {
        attack_tables.between[from][to] =
            ray_from(from, sign(files), sign(ranks), bit(to)) & ~bit(to);
    }
}

/* `inner` holds the six middle squares of a line: its ends never block anything. */
static void fill_line(int place, Bitboard inner) {
    attack_tables.across[place][inner] = both_ways(place, 1, 0, inner << 1) * file_set(FILE_A);

    Bitboard on_file = 0;
    for (Bitboard rest = inner; rest;) {
        on_file |= bit(square_at(FILE_A, pop_square(&rest) + 1));
    }
    attack_tables.upright[place][a_file_blockers(on_file)] =
        both_ways(square_at(FILE_A, place), 0, 1, on_file);
}

void attacks_init(void) {
    for (Square from = 0; from < SQUARE_COUNT; from++) {
        attack_tables.rising[from] = both_ways(from, 1, 1, 0);
        attack_tables.falling[from] = both_ways(from, 1, -1, 0);
        for (Square to = 0; to < SQUARE_COUNT; to++) {
            if (to != from) {
                fill_pair(from, to);
            }
        }
    }
    for (int place = 0; place < 8; place++) {
        for (Bitboard inner = 0; inner < 64; inner++) {
            fill_line(place, inner);
        }
    }
}
