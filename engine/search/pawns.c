/* Pawn structure, passed pawns and the pawns around each king. */
#include "search/survey.h"

FOR_EACH_COLOR Score weakness(const Survey *survey, Color us, Square square) {
    Bitboard ours = pieces_of(survey->position, us, PAWN);
    Bitboard theirs = pieces_of(survey->position, opposite(us), PAWN);
    Bitboard front = ahead_of(us, bit(square));
    Bitboard neighbours = ours & beside(file_set(file_of(square)));
    Bitboard stop = shift_forward(us, bit(square));
    int open = !(front & theirs);

    Score score =
        weigh(survey, us, TERM_DOUBLED + edge_distance(file_of(square)), !!(front & ours));
    if (!neighbours) {
        score += weigh(survey, us, TERM_ISOLATED + open, 1);
    } else if (!(neighbours & ~beside(front)) && (stop & survey->attacks[opposite(us)][PAWN])) {
        score += weigh(survey, us, TERM_BACKWARD + open, 1);
    }
    return score;
}

FOR_EACH_COLOR Score structure(const Survey *survey, Color us, Bitboard *passed) {
    Color them = opposite(us);
    Bitboard ours = pieces_of(survey->position, us, PAWN);
    Bitboard theirs = pieces_of(survey->position, them, PAWN);
    Score score = weigh(survey, us, TERM_MATERIAL + PAWN, count_squares(ours));

    for (Bitboard rest = ours; rest;) {
        Square square = pop_square(&rest);
        int rank = relative_rank(us, square);
        Bitboard front = ahead_of(us, bit(square));
        Bitboard guards = theirs & beside(front);
        score += placement(survey, us, PAWN, square) + weakness(survey, us, square);
        score += weigh(survey, us, TERM_PHALANX + rank, !!(shift_east(bit(square)) & ours));
        score += weigh(survey, us, TERM_SUPPORTED + rank,
                       count_squares(pawn_attacks(them, bit(square)) & ours));
        if (front & (ours | theirs)) {
            continue;
        }
        if (!guards) {
            Square stop = square + pawn_step(us);
            *passed |= bit(square);
            score += weigh(survey, us, TERM_PASSED + rank, 1);
            score +=
                weigh(survey, us, TERM_PASSED_OWN_KING + rank, king_steps(survey->king[us], stop));
            score += weigh(survey, us, TERM_PASSED_ENEMY_KING + rank,
                           king_steps(survey->king[them], stop));
        } else {
            Bitboard helpers = ours & beside(file_set(file_of(square))) & ~beside(front);
            score += weigh(survey, us, TERM_CANDIDATE + rank,
                           count_squares(helpers) >= count_squares(guards));
        }
    }
    return score;
}

/* The relative rank of the rearmost of some pawns, or 0 if there is none. */
static inline int rearmost_rank(Color us, Bitboard pawns) {
    if (!pawns) {
        return 0;
    }
    return relative_rank(us, us == WHITE ? first_square(pawns) : last_square(pawns));
}

FOR_EACH_COLOR Score shelter(const Survey *survey, Color us) {
    Square king = survey->king[us];
    Bitboard in_front = ~ahead_of(opposite(us), rank_set(rank_of(king)));
    int middle = file_of(king) + (file_of(king) == FILE_A) - (file_of(king) == FILE_H);
    Score score = placement(survey, us, KING, king);

    for (int file = middle - 1; file <= middle + 1; file++) {
        Bitboard pawns = survey->position->by_piece[PAWN] & file_set(file) & in_front;
        int ours = rearmost_rank(us, pawns & survey->position->by_color[us]);
        int theirs = rearmost_rank(us, pawns & survey->position->by_color[opposite(us)]);
        int storm =
            ours && theirs == ours + 1 ? TERM_BLOCKED_STORM : TERM_STORM + 8 * edge_distance(file);
        score += weigh(survey, us, TERM_SHELTER + 8 * edge_distance(file) + ours, 1);
        score += weigh(survey, us, storm + theirs, 1);
    }
    return score;
}

void evaluate_pawns(const Survey *survey, PawnEntry *entry) {
    entry->passed = 0;
    entry->score = structure(survey, WHITE, &entry->passed) + shelter(survey, WHITE);
    entry->score -= structure(survey, BLACK, &entry->passed) + shelter(survey, BLACK);
}

/* The rule of the square, in an ending where only the king could stop the pawn. */
static inline bool outruns_king(const Survey *survey, Color us, Square square) {
    const Position *position = survey->position;
    Color them = opposite(us);
    if (position->by_color[them] & ~position->by_piece[PAWN] & ~position->by_piece[KING]) {
        return false;
    }
    int rank = relative_rank(us, square);
    int steps = rank == 1 ? 5 : 7 - rank;
    Square goal = home_square(them, file_of(square));
    return steps < king_steps(survey->king[them], goal) - (position->turn == them);
}

FOR_EACH_COLOR Score passers(const Survey *survey, Color us, Bitboard passed) {
    const Position *position = survey->position;
    Bitboard occupied = occupied_squares(position);
    Bitboard stopped = survey->attacked[opposite(us)] | position->by_color[opposite(us)];
    Score score = 0;

    for (Bitboard rest = passed & position->by_color[us]; rest;) {
        Square square = pop_square(&rest);
        int rank = relative_rank(us, square);
        Bitboard front = ahead_of(us, bit(square));
        Bitboard stop = shift_forward(us, bit(square));
        Bitboard rooks = pieces_of(position, us, ROOK) & ahead_of(opposite(us), bit(square));
        score += weigh(survey, us, TERM_PASSED_ROOK_BEHIND, rooks != 0);
        if (stop & occupied) {
            score += weigh(survey, us, TERM_PASSED_BLOCKED + rank, 1);
            continue;
        }
        score += weigh(survey, us, TERM_PASSED_SAFE_STEP + rank,
                       !(stop & stopped & ~survey->attacked[us]));
        score += weigh(survey, us, TERM_PASSED_FREE_PATH + rank, !(front & stopped));
        score += weigh(survey, us, TERM_PASSED_UNSTOPPABLE,
                       !(front & occupied) && outruns_king(survey, us, square));
    }
    return score;
}

Score evaluate_passed_pawns(const Survey *survey, Bitboard passed) {
    return passers(survey, WHITE, passed) - passers(survey, BLACK, passed);
}
