/* The pieces' own terms, and the sum of all terms tapered from middlegame to endgame. */
#include "search/survey.h"

FOR_EACH_COLOR void add_attacks(Survey *survey, Color us, Piece piece, Bitboard attacks) {
    survey->attacks[us][piece] |= attacks;
    survey->attacked_twice[us] |= survey->attacked[us] & attacks;
    survey->attacked[us] |= attacks;
}

FOR_EACH_COLOR void begin_survey(Survey *survey, Color us) {
    Bitboard ahead = shift_forward(us, pieces_of(survey->position, us, PAWN));
    survey->king[us] = king_square(survey->position, us);
    add_attacks(survey, us, PAWN, shift_west(ahead));
    add_attacks(survey, us, PAWN, shift_east(ahead));
    add_attacks(survey, us, KING, king_attacks(survey->king[us]));
}

FOR_EACH_COLOR Score minor_terms(const Survey *survey, Color us, Piece piece, Square square) {
    const Position *position = survey->position;
    Color them = opposite(us);
    int rank = relative_rank(us, square);
    Bitboard chasers = beside(ahead_of(us, bit(square))) & pieces_of(position, them, PAWN);
    bool outpost =
        rank >= 3 && rank <= 5 && !chasers && contains(survey->attacks[us][PAWN], square);
    bool covered = shift_forward(us, bit(square)) & position->by_piece[PAWN];
    Score score = weigh(survey, us, TERM_OUTPOST + (piece == BISHOP), outpost) +
                  weigh(survey, us, TERM_BEHIND_PAWN + (piece == BISHOP), covered);
    if (piece == BISHOP) {
        Bitboard shade = contains(LIGHT_SQUARES, square) ? LIGHT_SQUARES : ~LIGHT_SQUARES;
        Bitboard pawns = pieces_of(position, us, PAWN) & shade;
        Bitboard blocked = pawns & shift_forward(them, occupied_squares(position));
        score += weigh(survey, us, TERM_BISHOP_PAWNS, count_squares(pawns)) +
                 weigh(survey, us, TERM_BISHOP_PAWNS + 1, count_squares(blocked));
    }
    return score;
}

FOR_EACH_COLOR Score rook_terms(const Survey *survey, Color us, Square square) {
    Bitboard pawns = survey->position->by_piece[PAWN] & file_set(file_of(square));
    return weigh(survey, us, TERM_ROOK_FILE + !pawns, !(pawns & survey->position->by_color[us]));
}

FOR_EACH_COLOR Score queen_terms(const Survey *survey, Color us, Square square) {
    const Position *position = survey->position;
    Bitboard aligned = (bishop_rays(square) & pieces_of(position, opposite(us), BISHOP)) |
                       (rook_rays(square) & pieces_of(position, opposite(us), ROOK));
    int exposed = 0;
    while (aligned) {
        exposed +=
            count_squares(between(square, pop_square(&aligned)) & occupied_squares(position)) == 1;
    }
    return weigh(survey, us, TERM_QUEEN_EXPOSED, exposed);
}

FOR_EACH_COLOR Score piece_terms(Survey *survey, Color us, Piece piece) {
    const Position *position = survey->position;
    Color them = opposite(us);
    int index = (int)piece - KNIGHT;
    Bitboard pawns = pieces_of(position, us, PAWN);
    Bitboard stuck = pawns & shift_forward(them, occupied_squares(position));
    Bitboard area = ~(survey->attacks[them][PAWN] | stuck | bit(survey->king[us]));
    Bitboard ring = king_attacks(survey->king[them]);
    ring |= shift_forward(them, ring);
    /* Sliders see through the friends that move along the same lines. */
    Bitboard clear = piece == ROOK ? straight_sliders(position) : position->by_piece[QUEEN];
    Bitboard blockers =
        occupied_squares(position) ^ (piece == QUEEN ? 0 : clear & position->by_color[us]);
    Score score = 0;

    for (Bitboard rest = pieces_of(position, us, piece); rest;) {
        Square square = pop_square(&rest);
        Bitboard attacks = piece_attacks(us, piece, square, blockers);
        add_attacks(survey, us, piece, attacks);
        score += weigh(survey, us, TERM_MATERIAL + (int)piece, 1) +
                 placement(survey, us, piece, square) +
                 weigh(survey, us, TERM_MOBILITY + 28 * index + count_squares(attacks & area), 1) +
                 weigh(survey, us, TERM_WITH_PAWNS + index, count_squares(pawns) - 5) +
                 weigh(survey, us, TERM_KING_DISTANCE + index,
                       king_steps(square, survey->king[us]) - 3) +
                 weigh(survey, us, TERM_KING_DISTANCE + 4 + index,
                       king_steps(square, survey->king[them]) - 5);
        survey->danger[us] += weigh(survey, us, TERM_DANGER_ATTACKER + index, !!(attacks & ring)) +
                              weigh(survey, us, TERM_DANGER_ATTACK, count_squares(attacks & ring));
        if (piece == ROOK) {
            score += rook_terms(survey, us, square);
        } else {
            score += piece == QUEEN ? queen_terms(survey, us, square)
                                    : minor_terms(survey, us, piece, square);
        }
    }
    return score;
}

FOR_EACH_COLOR Score army_terms(Survey *survey, Color us) {
    Score score =
        weigh(survey, us, TERM_BISHOP_PAIR, several(pieces_of(survey->position, us, BISHOP))) +
        weigh(survey, us, TERM_TEMPO, survey->position->turn == us);
    score += piece_terms(survey, us, KNIGHT);
    score += piece_terms(survey, us, BISHOP);
    score += piece_terms(survey, us, ROOK);
    return score + piece_terms(survey, us, QUEEN);
}

static int phase_of(const Position *position) {
    int phase = count_squares(position->by_piece[KNIGHT] | position->by_piece[BISHOP]) +
                2 * count_squares(position->by_piece[ROOK]) +
                4 * count_squares(position->by_piece[QUEEN]);
    return phase < FULL_PHASE ? phase : FULL_PHASE;
}

/* For white. `pawns` is filled in unless it is `known`. */
static int sum_terms(const Position *position, PawnEntry *pawns, bool known, Trace *trace) {
    Survey survey = {.position = position, .trace = trace};
    begin_survey(&survey, WHITE);
    begin_survey(&survey, BLACK);
    if (!known) {
        evaluate_pawns(&survey, pawns);
    }
    Score score = pawns->score + army_terms(&survey, WHITE);
    score -= army_terms(&survey, BLACK);
    score += evaluate_passed_pawns(&survey, pawns->passed) + evaluate_threats(&survey);

    int phase = phase_of(position);
    int scale = endgame_scale(position, end_value(score) > 0 ? WHITE : BLACK);
    int end = end_value(score) * scale / FULL_SCALE;
    return (middle_value(score) * phase + end * (FULL_PHASE - phase)) / FULL_PHASE;
}

int evaluate(const Position *position, PawnCache *cache) {
    int value = 0;
    if (!several(position->by_color[WHITE]) || !several(position->by_color[BLACK])) {
        value = mating_value(position, WHITE) - mating_value(position, BLACK);
    }
    if (value == 0) {
        Key kings = 1 + (Key)king_square(position, WHITE) + 64 * (Key)king_square(position, BLACK);
        Key key = position->pawn_key ^ kings * 0x9E3779B97F4A7C15;
        PawnEntry *entry = &cache->entries[key >> 40 & (PAWN_CACHE_SIZE - 1)];
        value = sum_terms(position, entry, entry->key == key, NULL);
        entry->key = key;
    }
    value = value > MAX_EVALUATION ? MAX_EVALUATION : value;
    value = value < -MAX_EVALUATION ? -MAX_EVALUATION : value;
    return position->turn == WHITE ? value : -value;
}

#ifdef EARSHOT_TRACE
int evaluate_traced(const Position *position, Trace *trace) {
    PawnEntry pawns;
    *trace = (Trace){.phase = phase_of(position),
                     .scale = {endgame_scale(position, WHITE), endgame_scale(position, BLACK)}};
    return sum_terms(position, &pawns, false, trace);
}
#endif
