#include "search/habits.h"

#include <string.h>

#include "chess/integers.h"

static union {
    uint8_t bytes[sizeof(Habits)];
    Habits habits;
} learned
#ifndef EARSHOT_PLAY_ONLY
    = {{
#include "habits.inc"
    }}
#endif
;

void install_habits(const Habits *habits) {
    learned.habits = *habits;
}

bool has_habits(void) {
    static const int8_t NONE[OPINIONS];
    return memcmp(learned.habits.opinions, NONE, sizeof NONE) != 0;
}

static void add_cues(int *sums, const Cues *cues) {
    for (int index = 0; index < cues->count; index++) {
        for (int at = 0; at < IMPRESSIONS; at++) {
            sums[at] += learned.habits.cues[cues->items[index]][at];
        }
    }
}

static int liking_of(const int *sums) {
    int liking = 0;
    for (int opinion = 0; opinion < OPINIONS; opinion++) {
        int sum = BIAS_IMPRESSION * CUE_UNIT * learned.habits.impressions[IMPRESSIONS][opinion];
        for (int at = 0; at < IMPRESSIONS; at++) {
            sum += larger(sums[at], 0) * learned.habits.impressions[at][opinion];
        }
        liking += larger(sum, 0) / CUE_UNIT * learned.habits.opinions[opinion];
    }
    return liking / (IMPRESSION_UNIT * OPINION_UNIT / BIT);
}

void find_likings(const History *history, int rating, bool is_careless, const MoveList *list,
                  int *likings) {
    Outlook outlook;
    int shared[IMPRESSIONS] = {0};
    notice_position(history, rating, is_careless, &outlook);
    add_cues(shared, &outlook.cues);
    for (int index = 0; index < list->count; index++) {
        Cues cues;
        int sums[IMPRESSIONS];
        notice_move(&outlook, list->moves[index], &cues);
        memcpy(sums, shared, sizeof sums);
        add_cues(sums, &cues);
        likings[index] = liking_of(sums);
    }
}
