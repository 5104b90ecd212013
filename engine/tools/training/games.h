/* Reads people's games: after a header, lines of "white's rating, black's rating, speed, result,
 * UCI moves", with tabs between the five. */
#pragma once

#include <stdio.h>

#include "chess/history.h"

enum { MAX_RATED_PLIES = 300 }; /* the rest of a longer game is left out */

typedef struct {
    int ratings[COLOR_COUNT];
    bool is_bullet;
    int count;
    Move moves[MAX_RATED_PLIES];
} RatedGame;

typedef struct {
    RatedGame *games;
    int count;
} RatedGames;

/* If a line is wrong or there is no game, says so and gives false. The caller frees `games`. */
bool read_rated_games(FILE *input, RatedGames *read);

/* Sets a history, with room for the moves, to a game's first `plies`. */
void replay_rated_game(const RatedGame *game, int plies, History *history);
