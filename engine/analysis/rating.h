/* A player's rating, from their results against rated opponents. */
#pragma once

enum { RATING_STEPS = 65 };

/* How likely each rating is, in equal steps from 0. Only the proportions matter. */
typedef struct {
    double weights[RATING_STEPS];
} RatingBelief;

/* Before any game: most players are beginners, but any of them may be a master. */
void rating_begin(RatingBelief *belief);

/* Games must come oldest first. `halves` is 0 for a loss, 1 for a draw and 2 for a win. */
void rating_add_game(RatingBelief *belief, int opponent, int halves);

/* To the nearest ten, and within the ratings that the bot can play. */
int rating_estimate(const RatingBelief *belief);
