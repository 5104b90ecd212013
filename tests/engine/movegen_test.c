#include <string.h>

#include "chess/obstacle.h"
#include "chess960_positions.h"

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
    Position read = position_in((Variant)position->variant, fen);
    CHECK(read.key == position->key && read.pawn_key == position->pawn_key);
    for (int right = 0; right < 4; right++) {
        CHECK(!(read.castling >> right & 1) || castling_rook(&read, right / 2, right % 2) ==
                                                   castling_rook(position, right / 2, right % 2));
    }
    CHECK(read.checkers == position->checkers && read.en_passant == position->en_passant);
    CHECK(memcmp(read.board, position->board, sizeof read.board) == 0);
}

/* The two are written independently, so each checks the other. */
static void a_move_has_an_obstacle_exactly_when_it_is_illegal(const Position *position) {
    LegalMoves legal;
    find_legal_moves(position, &legal);
    for (Bitboard rest = position->by_color[position->turn]; rest;) {
        Square from = pop_square(&rest);
        Bitboard targets = legal_targets(position, from);
        for (Square to = 0; to < SQUARE_COUNT; to++) {
            Wing wing = castling_gesture(position, from, to);
            Move castle = move_of(from, castling_target(position->turn, wing), MOVE_CASTLE);
            bool is_legal =
                wing == NO_WING ? contains(targets, to) : is_among(position, &legal, castle);
            CHECK((find_obstacle(position, from, to).kind == NO_OBSTACLE) == is_legal);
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

static void the_starts_are_numbered_as_scharnagl_did(void) {
    char fen[FEN_SIZE];
    chess960_fen(0, fen);
    CHECK(strncmp(fen, "bbqnnrkr/", 9) == 0);
    chess960_fen(518, fen);
    CHECK(strcmp(fen, START_FEN) == 0);
    chess960_fen(959, fen);
    CHECK(strncmp(fen, "rkrnnqbb/", 9) == 0);
    for (int number = 0; number < CHESS960_STARTS; number++) {
        chess960_fen(number, fen);
        Position start = position_in(VARIANT_CHESS960, fen);
        CHECK(start.castling == 15 && chess960_number(&start) == number);
    }
}

int main(void) {
    perft_matches_the_published_counts();
    slider_tables_agree_with_walking_the_rays();
    for_random_positions(100, a_played_position_equals_the_one_read_from_its_fen);
    for_random_positions(100, a_move_has_an_obstacle_exactly_when_it_is_illegal);
    only_the_listed_moves_are_among_the_legal_ones(KIWIPETE);
    only_the_listed_moves_are_among_the_legal_ones(PROMOTIONS);
    only_the_listed_moves_are_among_the_legal_ones("4k3/8/8/2PpP3/8/8/8/4K3 w - d6");
    only_the_listed_moves_are_among_the_legal_ones("1r2k2r/8/8/8/8/8/8/3R2KR w DHbh -");
    for_chess960_positions(200, a_played_position_equals_the_one_read_from_its_fen);
    for_chess960_positions(200, a_move_has_an_obstacle_exactly_when_it_is_illegal);
    the_starts_are_numbered_as_scharnagl_did();
    return 0;
}
