/* The evaluation's insides: what it has learned of a position so far. */
#pragma once

#include <stdlib.h>

#include "search/evaluate.h"

/* The terms are written once for either colour, and compiled once for each, unless size comes
 * first. */
#ifdef __OPTIMIZE_SIZE__
#define FOR_EACH_COLOR static
#else
#define FOR_EACH_COLOR static inline __attribute__((always_inline))
#endif

typedef struct {
    const Position *position;
    Trace *trace;
    Square king[COLOR_COUNT];
    Bitboard attacks[COLOR_COUNT][PIECE_COUNT];
    Bitboard attacked[COLOR_COUNT];
    Bitboard attacked_twice[COLOR_COUNT];
    Score danger[COLOR_COUNT]; /* that this colour brings to the other's king */
} Survey;

static inline Score weigh(const Survey *survey, Color color, int term, int count) {
#ifdef EARSHOT_TRACE
    if (survey->trace) {
        survey->trace->counts[color][term] += count;
    }
#else
    (void)survey;
    (void)color;
#endif
    return WEIGHTS[term] * count;
}

static inline int king_steps(Square one, Square other) {
    int files = abs(file_of(one) - file_of(other));
    int ranks = abs(rank_of(one) - rank_of(other));
    return files > ranks ? files : ranks;
}

static inline Score placement(const Survey *survey, Color color, Piece piece, Square square) {
    int mirror = (color == WHITE ? 0 : 56) | (file_of(survey->king[color]) < FILE_E ? 7 : 0);
    return weigh(survey, color, TERM_PLACEMENT + 64 * (int)piece + (square ^ mirror), 1);
}

/* pawns.c. For white, as the next two are. */
void evaluate_pawns(const Survey *survey, PawnEntry *entry);
Score evaluate_passed_pawns(const Survey *survey, Bitboard passed);

/* threats.c */
Score evaluate_threats(const Survey *survey);

/* endgames.c: how much of its endgame advantage `strong` can use, out of FULL_SCALE. */
int endgame_scale(const Position *position, Color strong);

/* The value for `strong` of mating a bare king, or 0 if that is not the task. */
int mating_value(const Position *position, Color strong);
