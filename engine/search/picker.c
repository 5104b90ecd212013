#include "search/picker.h"

#include "chess/exchange.h"
#include "search/move_scores.h"

void picker_start(Picker *picker, Searcher *searcher, const Frame *frame, Move table_move,
                  bool skip_quiet) {
    const Position *position = &frame->position;
    bool usable = table_move && is_among(position, &frame->legal, table_move) &&
                  (!skip_quiet || is_noisy(position, table_move));
    picker->move_scores = &searcher->move_scores;
    picker->frame = frame;
    picker->stage = usable ? STAGE_TABLE_MOVE : STAGE_LIST_NOISY;
    picker->table_move = usable ? table_move : NO_MOVE;
    picker->killer = NO_MOVE;
    picker->skip_quiet = skip_quiet;
    picker->bad_count = 0;
}

static inline int noisy_rank(const Picker *picker, Move move) {
    const Position *position = &picker->frame->position;
    int gain = PIECE_VALUES[captured_piece(position, move)];
    if (is_promotion(move)) {
        gain += move_promotion(move) == QUEEN ? PIECE_VALUES[QUEEN] : -PIECE_VALUES[QUEEN];
    }
    return 12 * gain + *capture_slot(picker->move_scores, position, move) / 4 -
           (int)piece_at(position, move_from(move));
}

static inline void list_moves(Picker *picker, MoveFilter filter) {
    const Frame *frame = picker->frame;
    Move moves[MAX_MOVES];
    int count = spell_moves(&frame->position, &frame->legal, filter, moves);
    int end = picker->bad_count;
    for (int index = 0; index < count; index++) {
        Move move = moves[index];
        int rank = filter == NOISY_MOVES ? noisy_rank(picker, move)
                                         : quiet_history(picker->move_scores, frame, move);
        picker->ranked[end] = rank * 65536 + move;
        end += move != picker->table_move && move != picker->killer;
    }
    picker->next = picker->bad_count;
    picker->end = end;
}

/* One pass with no branch to mispredict: each step keeps the larger and puts back the smaller. */
static inline Move take_best(Picker *picker) {
    int32_t best = picker->ranked[picker->next++];
    for (int index = picker->next; index < picker->end; index++) {
        int32_t other = picker->ranked[index];
        picker->ranked[index] = smaller(best, other);
        best = larger(best, other);
    }
    return (Move)best;
}

static Move next_good_noisy(Picker *picker) {
    while (picker->next < picker->end) {
        Move move = take_best(picker);
        bool underpromotes = is_promotion(move) && move_promotion(move) != QUEEN;
        if (!underpromotes && exchange_gains(&picker->frame->position, move, -50)) {
            return move;
        }
        picker->ranked[picker->bad_count++] = move;
    }
    return NO_MOVE;
}

static Move next_killer(Picker *picker) {
    const Frame *frame = picker->frame;
    Move killer = frame->killer;
    if (!picker->skip_quiet && killer && killer != picker->table_move &&
        !is_noisy(&frame->position, killer) && is_among(&frame->position, &frame->legal, killer)) {
        picker->killer = killer;
    }
    return picker->killer;
}

Move picker_next(Picker *picker) {
    Move move = NO_MOVE;
    while (!move) {
        switch (picker->stage) {
        case STAGE_TABLE_MOVE:
            move = picker->table_move;
            break;
        case STAGE_LIST_NOISY:
            list_moves(picker, NOISY_MOVES);
            break;
        case STAGE_GOOD_NOISY:
            move = next_good_noisy(picker);
            if (move) {
                return move;
            }
            break;
        case STAGE_KILLER:
            move = next_killer(picker);
            break;
        case STAGE_LIST_QUIET:
            if (!picker->skip_quiet) {
                list_moves(picker, QUIET_MOVES);
            }
            break;
        case STAGE_QUIET:
            if (!picker->skip_quiet && picker->next < picker->end) {
                return take_best(picker);
            }
            picker->next = 0;
            break;
        case STAGE_BAD_NOISY:
            return picker->next < picker->bad_count ? (Move)picker->ranked[picker->next++]
                                                    : NO_MOVE;
        }
        picker->stage++;
    }
    return move;
}
