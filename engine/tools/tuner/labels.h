/* Reads labelled positions: lines of "FEN;result;centipawns", both for white. */
#pragma once

#include <stdio.h>

#include "chess/position.h"

/* A score in centipawns is this many times the logarithm of the odds of winning. */
#define CENTIPAWNS_PER_LOGIT 180.0

typedef struct {
    Position position;
    double result;
    double score;
} Labelled;

/* Hands each quiet position to `take`, which gives false when memory runs out. If a line is wrong
 * or there is no position at all, says so and gives false. */
bool read_labelled(FILE *input, bool (*take)(void *context, const Labelled *labelled),
                   void *context);

double expected_result(double centipawns);
