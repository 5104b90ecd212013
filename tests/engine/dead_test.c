#include "check.h"
#include "chess/dead.h"
#include "chess/history.h"
#include "chess/notation.h"

#define PAWN_WALL "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w"

static void who_can_mate_is_known_in_plain_cases(void) {
    static const struct {
        const char *fen;
        bool white;
        bool black;
    } CASES[] = {
        {START_FEN, true, true},
        {PAWN_WALL, false, false},
        {"4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/4K3 w", true, true},
        {"8/8/8/8/8/8/7r/5k1K w", false, false}, /* the only move takes the rook */
        {"4k3/8/8/8/8/8/4P3/4K3 w", true, false},
        {"4k3/4p3/8/8/8/8/8/1N2K3 w", true, true}, /* the pawn can hem its king in */
        {"r3k3/8/8/8/8/8/8/1N2K3 w", true, true},
        {"q3k3/8/8/8/8/8/8/1N2K3 w", false, true},
        {"r3k3/8/8/8/8/8/8/2B1K3 w", false, true},
        {"n3k3/8/8/8/8/8/8/2B1K3 w", true, true},
        {"2b1k3/8/8/8/8/8/8/2B1K3 w", true, true},
        {"4k3/8/8/8/8/8/8/1N2K1N1 w", true, false},
        {"4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/4K3 b - b3", true, true}, /* en passant opens it */
    };
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        Position position = position_of(CASES[index].fen);
        CHECK(cannot_mate(&position, WHITE) == !CASES[index].white);
        CHECK(cannot_mate(&position, BLACK) == !CASES[index].black);
        CHECK(is_dead_position(&position) == (!CASES[index].white && !CASES[index].black));
    }
}

/* A wall of pawns with gaps and spare pawns, and a few pieces anywhere. */
static bool build_locked_position(Random *random, Position *position) {
    Position setup;
    position_clear(&setup);
    int rank = 1 + random_below(random, 5);
    for (int file = random_below(random, 2); file < 8; file += 1 + (random_below(random, 4) > 0)) {
        int lower = rank == 5 ? rank : rank + (random_below(random, 4) == 0);
        position_put(&setup, WHITE, PAWN, square_at(file, lower));
        position_put(&setup, BLACK, PAWN, square_at(file, lower + 1));
    }
    static const Piece EXTRAS[] = {PAWN, PAWN, PAWN, BISHOP, BISHOP, BISHOP, KNIGHT, ROOK};
    for (int index = 0, count = 2 + random_below(random, 4); index < count; index++) {
        Square square = random_below(random, SQUARE_COUNT);
        if (piece_at(&setup, square) == NO_PIECE) {
            Piece piece = index < 2 ? KING : EXTRAS[random_below(random, COUNT_OF(EXTRAS))];
            position_put(&setup, (Color)(index % 2), piece, square);
        }
    }
    char fen[FEN_SIZE];
    FenReport report;
    fen_write(&setup, fen);
    return fen_read(fen, position, &report) && has_legal_move(position);
}

static void check_that_random_play_never_mates(Random *random, Position position, Color color) {
    for (int ply = 0; ply < 150; ply++) {
        MoveList list;
        list_legal_moves(&position, &list);
        if (list.count == 0) {
            return;
        }
        for (int index = 0; index < list.count && position.turn == color; index++) {
            Position next = position_after(&position, list.moves[index]);
            CHECK(!next.checkers || has_legal_move(&next));
        }
        position = position_after(&position, list.moves[random_below(random, list.count)]);
    }
}

static void a_side_that_cannot_mate_never_does(int trials) {
    Random random = {5};
    int proofs = 0;
    for (int trial = 0; trial < trials; trial++) {
        Position position;
        Color color = (Color)(trial % 2);
        if (build_locked_position(&random, &position) && cannot_mate(&position, color)) {
            check_that_random_play_never_mates(&random, position, color);
            proofs++;
        }
    }
    CHECK(proofs > trials / 100);
}

static void the_third_time_may_be_claimed_and_the_fifth_needs_no_claim(void) {
    static const char *const ROUND[] = {"g1f3", "g8f6", "f3g1", "f6g8"};
    History history = {0};
    Position start = position_of(START_FEN);
    history_restart(&history, &start);
    CHECK(history_reserve(&history, 16));
    for (int ply = 1; ply <= 16; ply++) {
        Move move = uci_read(&history.current, ROUND[(ply - 1) % 4]);
        Ending foreseen = claimable_draw_after(&history, move);
        history_play(&history, move);
        CHECK(foreseen == claimable_draw(&history));
        CHECK(foreseen == (ply >= 8 ? ENDING_REPETITION : NO_ENDING));
        CHECK(automatic_draw(&history) == (ply == 16 ? ENDING_REPETITION : NO_ENDING));
    }
    history_free(&history);
}

static void seventy_five_moves_need_no_claim(void) {
    History history = {.current = position_of("4k3/8/8/8/8/8/8/R3K3 w - - 149 100")};
    CHECK(automatic_draw(&history) == NO_ENDING);
    history.current.quiet_plies++;
    CHECK(automatic_draw(&history) == ENDING_FIFTY_MOVES);
}

/* A number on the command line asks for that many random positions. */
int main(int count, char **arguments) {
    who_can_mate_is_known_in_plain_cases();
    a_side_that_cannot_mate_never_does(count > 1 ? (int)strtol(arguments[1], NULL, 10) : 10000);
    the_third_time_may_be_claimed_and_the_fifth_needs_no_claim();
    seventy_five_moves_need_no_claim();
    return 0;
}
