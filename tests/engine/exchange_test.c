#include "check.h"
#include "chess/exchange.h"
#include "chess/notation.h"

/* The most that `side` can win by capturing the piece on `square`, cheapest attacker first, or by
 * declining to. Like the code under test, it ignores pins and promotion on a recapture. */
static int best_recapture(const Position *position, Bitboard occupied, Square square,
                          Piece standing, Color side) {
    Bitboard attackers = attackers_of(position, square, occupied) & occupied;
    for (Piece piece = PAWN; piece <= KING; piece++) {
        Bitboard able = attackers & pieces_of(position, side, piece);
        if (!able) {
            continue;
        }
        if (piece == KING && (attackers & position->by_color[opposite(side)])) {
            return 0;
        }
        Bitboard left = occupied ^ bit(first_square(able));
        int gain =
            PIECE_VALUES[standing] - best_recapture(position, left, square, piece, opposite(side));
        return gain > 0 ? gain : 0;
    }
    return 0;
}

static int exchange_value(const Position *position, Move move) {
    Piece standing = piece_at(position, move_from(move));
    int gain = PIECE_VALUES[captured_piece(position, move)];
    if (is_promotion(move)) {
        standing = move_promotion(move);
        gain += PIECE_VALUES[standing] - PIECE_VALUES[PAWN];
    }
    Bitboard occupied =
        occupied_squares(position) & ~bit(move_from(move)) & ~bit(capture_square(move));
    return gain -
           best_recapture(position, occupied, move_to(move), standing, opposite(position->turn));
}

static void check_worth(const Position *position, Move move, int value) {
    CHECK(exchange_gains(position, move, value));
    CHECK(!exchange_gains(position, move, value + 1));
}

static void every_move_gains_what_plain_recursion_finds(const Position *position) {
    MoveList list;
    list_legal_moves(position, &list);
    for (int index = 0; index < list.count; index++) {
        Move move = list.moves[index];
        int value = exchange_value(position, move);
        check_worth(position, move, value);
        for (int threshold = -1000; threshold <= 1000; threshold += 250) {
            CHECK(exchange_gains(position, move, threshold) == (value >= threshold));
        }
    }
}

static void known_exchanges_have_their_worth(void) {
    const int pawn = PIECE_VALUES[PAWN];
    const int rook = PIECE_VALUES[ROOK];
    const struct {
        const char *fen;
        const char *move;
        int value;
    } cases[] = {
        {"7k/8/8/3p4/8/8/3R4/7K w", "d2d5", pawn},
        {"3r3k/8/8/3p4/8/8/3R4/7K w", "d2d5", pawn - rook},
        {"3r3k/8/8/3p4/8/8/3R4/3R3K w", "d2d5", pawn}, /* the second rook joins in */
        {"8/8/4k3/3p4/8/8/3R4/7K w", "d2d5", pawn - rook},
        {"8/8/4k3/3p4/8/8/3R4/3R3K w", "d2d5", pawn}, /* the king may not recapture */
        {"7k/2p5/8/3pP3/8/8/8/7K w - d6", "e5d6", 0},
        {"7k/P7/8/8/8/8/8/7K w", "a7a8r", rook - pawn},
        {"1r5k/P7/8/8/8/8/8/7K w", "a7a8q", -pawn},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        Position position = position_of(cases[index].fen);
        Move move = uci_read(&position, cases[index].move);
        CHECK(move != NO_MOVE);
        check_worth(&position, move, cases[index].value);
    }
}

int main(void) {
    known_exchanges_have_their_worth();
    for_random_positions(100, every_move_gains_what_plain_recursion_finds);
    return 0;
}
