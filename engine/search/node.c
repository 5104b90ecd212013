/* The steps that every kind of node shares. */
#include "search/move_scores.h"

enum { NODES_BETWEEN_CHECKS = 512, FIRST_DEPTH_NODES = 20000 };

void descend(Searcher *searcher, Frame *frame, Move move) {
    const Position *position = &frame->position;
    Frame *next = frame + 1;
    frame->move = move;
    frame->takes = move && is_noisy(position, move);
    if (move) {
        frame->follow_up =
            &searcher->move_scores.follow_up[moving_piece(position, move)][move_to(move)];
        position_play(position, move, &next->position);
        next->reversible = next->position.quiet_plies ? frame->reversible + 1 : 0;
    } else {
        frame->follow_up = &searcher->move_scores.after_pass;
        position_pass(position, &next->position);
        next->reversible = 0;
    }
    __builtin_prefetch(bucket_of(&searcher->table, next->position.key));
}

static void check_limits(Searcher *searcher) {
    const SearchRequest *request = searcher->request;
    uint64_t limit = searcher->style.nodes;
    searcher->next_check = searcher->nodes + NODES_BETWEEN_CHECKS;
    if (limit && limit < searcher->next_check) {
        searcher->next_check = limit;
    }
    if (request->pondering) {
        searcher->started = request->now();
    }
    /* The first depth may overrun, but not for ever: a board of queens has endless captures. */
    searcher->stopped = (searcher->root_depth > 1 || searcher->nodes >= FIRST_DEPTH_NODES) &&
                        ((limit && searcher->nodes >= limit) ||
                         (request->ms > 0 && !request->pondering &&
                          request->now() - searcher->started >= request->ms) ||
                         (request->interrupted && request->interrupted(request->context)));
}

/* One repeat within the search is a draw, as either side could repeat again. A position from the
 * game before it must already have occurred twice. */
static bool repeats(const Searcher *searcher, const Frame *frame) {
    const History *history = searcher->history;
    int occurrences = 0;
    for (int back = 4; back <= frame->reversible; back += 2) {
        int ply = frame->ply - back;
        Key key = ply >= 0 ? frame[-back].position.key : history->keys[history->count + ply];
        if (key == frame->position.key && (ply > 0 || ++occurrences == 2)) {
            return true;
        }
    }
    return false;
}

bool is_settled(Searcher *searcher, Frame *frame, int *score) {
    const Position *position = &frame->position;
    *score = 0;
    frame->line_length = 0;
    if (!searcher->stopped && searcher->nodes >= searcher->next_check) {
        check_limits(searcher);
    }
    if (searcher->stopped) {
        return true;
    }
    searcher->nodes++;
    if (position->quiet_plies >= FIFTY_MOVE_PLIES) {
        *score = position->checkers && !has_legal_move(position) ? frame->ply - MATE : 0;
        return true;
    }
    return frame->ply >= MAX_PLY - 1 || insufficient_material(position) || repeats(searcher, frame);
}

/* The table holds a mate's distance from its own position, and the search from the root. */
static int16_t shift_mate(int score, int plies) {
    if (is_mate_score(score)) {
        score += score > 0 ? plies : -plies;
    }
    return (int16_t)score;
}

TableEntry recall(const Searcher *searcher, const Frame *frame) {
    TableEntry entry = table_probe(&searcher->table, frame->position.key);
    entry.score = shift_mate(entry.score, -frame->ply);
    /* Near the fifty-move limit, a score found with more time in hand no longer holds. */
    if (frame->position.quiet_plies >= FIFTY_MOVE_PLIES - 10) {
        entry.flags &= (uint8_t)~EXACT_BOUND;
    }
    return entry;
}

void remember(Searcher *searcher, const Frame *frame, TableEntry entry) {
    entry.score = shift_mate(entry.score, frame->ply);
    table_store(&searcher->table, frame->position.key, entry);
}

/* The network has not learned to mate a bare king. */
static int judge(Searcher *searcher, const Position *position) {
    bool bare = !several(position->by_color[WHITE]) || !several(position->by_color[BLACK]);
    if (!is_refined(searcher) || bare) {
        return evaluate(position);
    }
    return clamped(network_evaluate(position, &searcher->network), -MAX_EVALUATION, MAX_EVALUATION);
}

int evaluate_frame(Searcher *searcher, Frame *frame, const TableEntry *entry) {
    const Position *position = &frame->position;
    if (position->checkers) {
        frame->evaluation = NO_SCORE;
        return NO_SCORE;
    }
    bool known = entry->flags && entry->evaluation != NO_SCORE;
    int raw = known ? entry->evaluation : judge(searcher, position);
    /* An advantage fades as the fifty-move draw comes nearer. */
    frame->evaluation =
        raw * (256 - position->quiet_plies) / 256 +
        (is_refined(searcher) ? evaluation_correction(&searcher->move_scores, frame) : 0);
    return raw;
}

void extend_line(Frame *frame, Move move) {
    frame->line[0] = move;
    for (int index = 0; index < frame[1].line_length; index++) {
        frame->line[index + 1] = frame[1].line[index];
    }
    frame->line_length = frame[1].line_length + 1;
}
