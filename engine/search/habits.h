/* The move model: how likely a person is to play each move, before any looking ahead.
 *
 * The weights of a position's cues and of a move's are summed, and pass through two small layers.
 */
#pragma once

#include "chess/movegen.h"
#include "search/cues.h"

enum { IMPRESSIONS = 40, OPINIONS = 24, BIAS_IMPRESSION = 4 };

/* What stands for 1 in each part of the weights. */
enum { CUE_UNIT = 9, IMPRESSION_UNIT = 64, OPINION_UNIT = 32 };

/* One BIT more of liking makes a move twice as likely. */
enum { BIT = 256 };

/* As in habits.bin, which engine/tools/training/habits_trainer.c writes. */
typedef struct {
    int8_t cues[CUE_COUNT][IMPRESSIONS];
    int8_t impressions[IMPRESSIONS + 1][OPINIONS]; /* the last is always BIAS_IMPRESSION */
    int8_t opinions[OPINIONS];
} Habits;

/* The module for play is built without the model, and likes all moves alike until it is given one.
 */
void install_habits(const Habits *habits);
bool has_habits(void);

/* Writes a liking for each of the moves. */
void find_likings(const History *history, int rating, bool is_careless, const MoveList *list,
                  int *likings);
