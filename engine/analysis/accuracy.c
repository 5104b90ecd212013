#include "analysis/accuracy.h"

#include <math.h>

/* A move's mark halves with each 16 points lost. Without a floor, one move could make the harmonic
 * mean of a whole game nothing. */
enum { HALVING_POINTS = 16, LOWEST_MARK = 5 };

void count_move(Accuracy *accuracy, int loss) {
    double mark = fmax(100 * exp(-log(2) * loss / HALVING_POINTS), LOWEST_MARK);
    accuracy->moves++;
    accuracy->sum += mark;
    accuracy->sum_of_inverses += 1 / mark;
}

/* The plain mean alone would hide a blunder among many easy moves. */
int accuracy_percent(const Accuracy *accuracy) {
    double mean = accuracy->sum / accuracy->moves;
    double harmonic_mean = accuracy->moves / accuracy->sum_of_inverses;
    return (int)lround((mean + harmonic_mean) / 2);
}
