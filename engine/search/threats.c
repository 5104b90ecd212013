/* What each side's attacks add up to: threats to pieces, space, and danger to the king. */
#include "search/survey.h"

enum { BY_PAWN, BY_MINOR, BY_ROOK, BY_KING, HANGING, THREAT_KINDS };

FOR_EACH_COLOR Score weigh_victims(const Survey *survey, Color us, int kind, Bitboard victims) {
    int term = TERM_THREAT + 5 * (kind + (survey->position->turn == us ? THREAT_KINDS : 0));
    Score score = 0;
    while (victims) {
        score += weigh(survey, us, term + (int)piece_at(survey->position, pop_square(&victims)), 1);
    }
    return score;
}

FOR_EACH_COLOR Score threats(const Survey *survey, Color us) {
    const Position *position = survey->position;
    Color them = opposite(us);
    const Bitboard *attacks = survey->attacks[us];
    Bitboard targets = position->by_color[them] & ~position->by_piece[KING];
    Bitboard officers = targets & ~position->by_piece[PAWN];
    Bitboard secure =
        survey->attacks[them][PAWN] | (survey->attacked_twice[them] & ~survey->attacked_twice[us]);
    Bitboard weak = targets & ~secure;

    Score score = weigh_victims(survey, us, BY_PAWN, officers & attacks[PAWN]);
    score += weigh_victims(survey, us, BY_MINOR,
                           (officers | weak) & (attacks[KNIGHT] | attacks[BISHOP]));
    score += weigh_victims(survey, us, BY_ROOK,
                           (weak | pieces_of(position, them, QUEEN)) & attacks[ROOK]);
    score += weigh_victims(survey, us, BY_KING, weak & attacks[KING]);
    score += weigh_victims(survey, us, HANGING,
                           targets & survey->attacked[us] & ~survey->attacked[them]);

    Bitboard pawns = pieces_of(position, us, PAWN);
    Bitboard empty = ~occupied_squares(position);
    Bitboard pushes = shift_forward(us, pawns) & empty;
    pushes |= shift_forward(us, pushes) & rank_set(us == WHITE ? 3 : 4) & empty;
    pushes &= ~survey->attacks[them][PAWN] & (survey->attacked[us] | ~survey->attacked[them]);
    score +=
        weigh(survey, us, TERM_PUSH_THREAT, count_squares(pawn_attacks(us, pushes) & officers));

    Bitboard centre = file_set(FILE_C) | file_set(FILE_D) | file_set(FILE_E) | file_set(FILE_F);
    Bitboard room = centre & ahead_of(them, pawns) & ~survey->attacked[them];
    score += weigh(survey, us, TERM_SPACE, count_squares(room));
    return score + weigh(survey, us, TERM_RESTRICTION,
                         count_squares(survey->attacked[us] & survey->attacked[them] & ~secure));
}

FOR_EACH_COLOR Score weigh_checks(const Survey *survey, Color us, Piece piece, Bitboard lines,
                                  Bitboard safe) {
    Bitboard checks = lines & survey->attacks[us][piece] & ~survey->position->by_color[us];
    int index = (int)piece - KNIGHT;
    return weigh(survey, us, TERM_DANGER_SAFE_CHECK + index, count_squares(checks & safe)) +
           weigh(survey, us, TERM_DANGER_UNSAFE_CHECK + index, count_squares(checks & ~safe));
}

FOR_EACH_COLOR Score danger_to_enemy_king(const Survey *survey, Color us) {
    const Position *position = survey->position;
    Color them = opposite(us);
    Square king = survey->king[them];
    Bitboard ring = king_attacks(king);
    Bitboard flank = ring | beside(ring) | shift_forward(them, ring | beside(ring));
    Bitboard poor_defence = ~survey->attacked[them] | survey->attacks[them][QUEEN] | ring;
    Bitboard weak = survey->attacked[us] & ~survey->attacked_twice[them] & poor_defence;
    Bitboard safe = ~survey->attacked[them] | (weak & survey->attacked_twice[us]);
    Bitboard diagonals = bishop_attacks(king, occupied_squares(position));
    Bitboard straights = rook_attacks(king, occupied_squares(position));

    return survey->danger[us] + weigh(survey, us, TERM_DANGER_BASE, 1) +
           weigh(survey, us, TERM_DANGER_WEAK_SQUARE, count_squares(weak & ring)) +
           weigh_checks(survey, us, KNIGHT, knight_attacks(king), safe) +
           weigh_checks(survey, us, BISHOP, diagonals, safe) +
           weigh_checks(survey, us, ROOK, straights, safe) +
           weigh_checks(survey, us, QUEEN, diagonals | straights, safe) +
           weigh(survey, us, TERM_DANGER_NO_QUEEN, !pieces_of(position, us, QUEEN)) +
           weigh(survey, us, TERM_DANGER_FLANK, count_squares(flank & survey->attacked[us])) +
           weigh(survey, us, TERM_DANGER_FLANK + 1, count_squares(flank & survey->attacked[them])) +
           weigh(survey, us, TERM_DANGER_OPEN_LINE,
                 count_squares((diagonals | straights) & ~ring)) +
           weigh(survey, us, TERM_DANGER_TO_MOVE, position->turn == us);
}

/* Attackers are worth more together than apart, so in the middlegame the danger is squared. */
static inline Score value_of_danger(Score danger) {
    enum { MOST = 700 }; /* keeps absurd positions within a Score */
    int middle = middle_value(danger) > 0 ? middle_value(danger) : 0;
    int end = end_value(danger) > 0 ? end_value(danger) : 0;
    middle = middle < MOST ? middle : MOST;
    return SCORE(middle * middle / DANGER_DIVISOR, end);
}

Score evaluate_threats(const Survey *survey) {
    return threats(survey, WHITE) + value_of_danger(danger_to_enemy_king(survey, WHITE)) -
           threats(survey, BLACK) - value_of_danger(danger_to_enemy_king(survey, BLACK));
}
