#include "chess/exchange.h"

const int PIECE_VALUES[PIECE_COUNT + 1] = {100, 300, 300, 500, 900, 0, 0};

bool exchange_gains(const Position *position, Move move, int threshold) {
    Square to = move_to(move);
    Piece standing =
        is_promotion(move) ? move_promotion(move) : piece_at(position, move_from(move));
    /* What the side that has just captured is ahead of its goal. */
    int margin = PIECE_VALUES[captured_piece(position, move)] - threshold +
                 (is_promotion(move) ? PIECE_VALUES[standing] - PIECE_VALUES[PAWN] : 0);
    if (margin < 0 || margin >= PIECE_VALUES[standing]) {
        return margin >= 0;
    }
    Bitboard occupied =
        occupied_squares(position) & ~bit(move_from(move)) & ~bit(capture_square(move));
    Bitboard attackers = attackers_of(position, to, occupied) & occupied;
    Color leader = position->turn;

    while (margin < PIECE_VALUES[standing]) {
        Bitboard replies = attackers & position->by_color[opposite(leader)];
        if (!replies) {
            break;
        }
        Piece cheapest = PAWN;
        while (!(replies & position->by_piece[cheapest])) {
            cheapest++;
        }
        if (cheapest == KING && (attackers & position->by_color[leader])) {
            break;
        }
        occupied ^= bit(first_square(replies & position->by_piece[cheapest]));
        attackers |= (bishop_attacks(to, occupied) & diagonal_sliders(position)) |
                     (rook_attacks(to, occupied) & straight_sliders(position));
        attackers &= occupied;
        margin = PIECE_VALUES[standing] - margin - 1;
        standing = cheapest;
        leader = opposite(leader);
    }
    return leader == position->turn;
}
