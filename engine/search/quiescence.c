/* Plays out captures and checks until the position is quiet enough to evaluate. */
#include "chess/exchange.h"
#include "search/picker.h"

enum { HOPE_MARGIN = 100 };

/* Whether a capture cannot bring the score up to alpha. */
static bool is_hopeless(const Frame *frame, Move move, int alpha) {
    return !frame->position.checkers && frame->evaluation + HOPE_MARGIN <= alpha &&
           !exchange_gains(&frame->position, move, 1);
}

/* Improves on `best`, which holds the score of doing nothing. */
static void try_captures(Searcher *searcher, Frame *frame, int alpha, int beta, TableEntry *best) {
    Picker picker;
    picker_start(&picker, searcher, frame, best->move, !frame->position.checkers);
    best->move = NO_MOVE;
    for (Move move; best->score < beta && (move = picker_next(&picker));) {
        bool escaped = best->score > -MATE_BOUND;
        if (escaped && picker.stage == STAGE_BAD_NOISY) {
            break;
        }
        if (escaped && is_hopeless(frame, move, alpha)) {
            continue;
        }
        descend(searcher, frame, move);
        int score = -quiescence(searcher, frame + 1, -beta, -alpha);
        best->score = (int16_t)larger(best->score, score);
        picker.skip_quiet = best->score > -MATE_BOUND;
        if (score > alpha) {
            alpha = score;
            best->move = move;
            extend_line(frame, move);
        }
    }
}

int quiescence(Searcher *searcher, Frame *frame, int alpha, int beta) {
    const Position *position = &frame->position;
    int score;
    if (is_settled(searcher, frame, &score)) {
        return score;
    }
    TableEntry entry = recall(searcher, frame);
    if (beta - alpha == 1 && bounds_score(&entry, beta)) {
        return entry.score;
    }
    TableEntry best = {.move = entry.move, .score = (int16_t)(frame->ply - MATE)};
    best.evaluation = (int16_t)evaluate_frame(searcher, frame, &entry);
    if (!position->checkers) {
        bool refined = !is_mate_score(entry.score) && bounds_score(&entry, frame->evaluation);
        best.score = refined ? entry.score : (int16_t)frame->evaluation;
    }
    if (best.score < beta) {
        find_legal_moves(position, &frame->legal);
        if (count_legal_moves(&frame->legal) == 0) {
            return position->checkers ? frame->ply - MATE : 0;
        }
        try_captures(searcher, frame, larger(alpha, best.score), beta, &best);
    }
    /* A score far above beta is seldom borne out. */
    if (best.score > beta && !is_mate_score(best.score) && !is_mate_score(beta)) {
        best.score = (int16_t)((best.score + beta) / 2);
    }
    best.flags =
        (uint8_t)((entry.flags & WAS_PRINCIPAL) | (best.score >= beta ? LOWER_BOUND : UPPER_BOUND));
    if (!searcher->stopped) {
        remember(searcher, frame, best);
    }
    return best.score;
}
