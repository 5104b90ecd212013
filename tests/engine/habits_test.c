#include "check.h"
#include "search/cues.h"

static void the_cues_fill_the_model_exactly(const Position *position) {
    History history = {0};
    MoveList list;
    history_restart(&history, position);
    list_legal_moves(position, &list);
    for (int index = 0; index < list.count; index++) {
        Outlook outlook;
        Cues cues;
        notice_position(&history, 400 + 60 * index, index % 2, &outlook);
        notice_move(&outlook, list.moves[index], &cues);
        CHECK(cues.next == CUE_COUNT);
        CHECK(cues.count <= MOST_CUES && outlook.cues.count <= MOST_CUES);
        CHECK(cues.items[0] > outlook.cues.items[outlook.cues.count - 1]);
        for (int at = 1; at < cues.count; at++) {
            CHECK(cues.items[at - 1] < cues.items[at] && cues.items[at] < CUE_COUNT);
        }
    }
    history_free(&history);
}

int main(void) {
    for_random_positions(20, the_cues_fill_the_model_exactly);
    return 0;
}
