#include <string.h>

#include "check.h"
#include "chess/obstacle.h"

static void perft_matches_the_published_counts(void) {
    static const struct {
        const char *fen;
        int depth;
        uint64_t leaves;
    } CASES[] = {
        {START_FEN, 5, 4865609},
        {KIWIPETE, 4, 4085603},
        {ROOK_ENDING, 5, 674624},
        {PROMOTIONS, 4, 182838},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        Position position = position_of(CASES[index].fen);
        CHECK(perft(&position, CASES[index].depth) == CASES[index].leaves);
    }
}

static void slider_tables_agree_with_walking_the_rays(void) {
    Random random = {3};
    for (int trial = 0; trial < 20000; trial++) {
        Bitboard occupied = random_next(&random);
        occupied &= random_next(&random);
        Square from = random_below(&random, SQUARE_COUNT);
        CHECK(rook_attacks(from, occupied) ==
              (ray_from(from, 1, 0, occupied) | ray_from(from, -1, 0, occupied) |
               ray_from(from, 0, 1, occupied) | ray_from(from, 0, -1, occupied)));
        CHECK(bishop_attacks(from, occupied) ==
              (ray_from(from, 1, 1, occupied) | ray_from(from, -1, 1, occupied) |
               ray_from(from, 1, -1, occupied) | ray_from(from, -1, -1, occupied)));
    }
}

static void a_played_position_equals_the_one_read_from_its_fen(const Position *position) {
    char fen[FEN_SIZE];
    fen_write(position, fen);
    Position read = position_of(fen);
    CHECK(read.key == position->key && read.pawn_key == position->pawn_key);
    CHECK(read.checkers == position->checkers && read.en_passant == position->en_passant);
    CHECK(memcmp(read.board, position->board, sizeof read.board) == 0);
}

/* The two are written independently, so each checks the other. */
static void a_move_has_an_obstacle_exactly_when_it_is_illegal(const Position *position) {
    for (Bitboard rest = position->by_color[position->turn]; rest;) {
        Square from = pop_square(&rest);
        Bitboard targets = legal_targets(position, from);
        for (Square to = 0; to < SQUARE_COUNT; to++) {
            Wing wing = castling_gesture(position, from, to);
            Square meant = wing == NO_WING ? to : castling_target(position->turn, wing);
            CHECK((find_obstacle(position, from, to).kind == NO_OBSTACLE) ==
                  contains(targets, meant));
        }
    }
}

static void only_the_listed_moves_are_among_the_legal_ones(const char *fen) {
    Position position = position_of(fen);
    LegalMoves legal;
    find_legal_moves(&position, &legal);
    int accepted = 0;
    for (int move = 0; move <= UINT16_MAX; move++) {
        accepted += is_among(&position, &legal, (Move)move);
    }
    CHECK(accepted == count_legal_moves(&legal));
}

int main(void) {
    perft_matches_the_published_counts();
    slider_tables_agree_with_walking_the_rays();
    for_random_positions(100, a_played_position_equals_the_one_read_from_its_fen);
    for_random_positions(100, a_move_has_an_obstacle_exactly_when_it_is_illegal);
    only_the_listed_moves_are_among_the_legal_ones(KIWIPETE);
    only_the_listed_moves_are_among_the_legal_ones(PROMOTIONS);
    only_the_listed_moves_are_among_the_legal_ones("4k3/8/8/2PpP3/8/8/8/4K3 w - d6");
    return 0;
}
