#include "check.h"
#include "search/evaluate.h"

/* The same position with the colours swapped and the board turned over. */
static Position mirrored(const Position *position) {
    Position mirror;
    position_clear(&mirror);
    for (Bitboard rest = occupied_squares(position); rest;) {
        Square square = pop_square(&rest);
        position_put(&mirror, opposite(color_at(position, square)), piece_at(position, square),
                     square ^ 56);
    }
    mirror.turn = opposite(position->turn);
    mirror.castling = (position->castling >> 2 | position->castling << 2) & 15;
    mirror.en_passant = position->en_passant == NO_SQUARE ? NO_SQUARE : position->en_passant ^ 56;
    mirror.quiet_plies = position->quiet_plies;
    mirror.move_number = position->move_number;
    position_finish(&mirror);
    return mirror;
}

static void both_colours_are_judged_alike(const Position *position) {
    Position mirror = mirrored(position);
    CHECK(evaluate(position) == evaluate(&mirror));
}

/* Random games seldom reach the endings that have rules of their own. */
static void both_colours_are_judged_alike_in_endings(void) {
    static const char *const ENDINGS[] = {
        "8/8/8/3k4/8/8/8/Q3K3 w",        "8/8/8/3k4/8/8/8/R3K3 b",
        "8/8/8/3k4/8/8/8/1NB1K3 w",      "8/8/8/3k4/8/8/8/1N2KB2 w",
        "8/8/8/3k4/8/8/8/1N2K1N1 w",     "8/8/8/3k4/8/8/4P3/4K3 w",
        "k7/8/8/P7/8/8/8/2B1K3 w",       "8/8/2n5/3k4/8/8/8/R3K3 w",
        "8/3b1k2/6p1/8/P6P/4BKP1/8/8 w", "8/5pk1/R5p1/P6p/7P/r5P1/5PK1/8 b",
    };
    Random random = {5};
    for (int game = 0; game < 20 * COUNT_OF(ENDINGS); game++) {
        Position position = position_of(ENDINGS[game % COUNT_OF(ENDINGS)]);
        for (int ply = 0; ply < 40 && has_legal_move(&position); ply++) {
            MoveList list;
            both_colours_are_judged_alike(&position);
            list_legal_moves(&position, &list);
            position = position_after(&position, list.moves[random_below(&random, list.count)]);
        }
    }
}

static void the_score_is_for_the_side_to_move(void) {
    Position ahead = position_of("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w");
    Position behind = position_of("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b");
    CHECK(evaluate(&ahead) > 0);
    CHECK(evaluate(&behind) < 0);
}

int main(void) {
    for_random_positions(200, both_colours_are_judged_alike);
    both_colours_are_judged_alike_in_endings();
    the_score_is_for_the_side_to_move();
    return 0;
}
