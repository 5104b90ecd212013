/* Principal variation search, with its pruning, extensions and reductions. */
#include "chess/exchange.h"
#include "search/move_scores.h"
#include "search/picker.h"

typedef struct {
    Searcher *searcher;
    Frame *frame;
    TableEntry entry;
    int alpha;
    int beta;
    int depth;
    int raw_evaluation;
    int best_score;
    Move best_move;
    int move_count;
    bool principal;
    bool was_principal;
    bool expects_cutoff;
    bool improving; /* the evaluation is better than it was a move ago */
} Node;

/* Searches the next frame only to learn whether the score is above `bar`. */
static int probe(const Node *node, int bar, int depth, bool expects_cutoff) {
    return -negamax(node->searcher, node->frame + 1, -bar - 1, -bar, depth, expects_cutoff);
}

/* Tries to settle a node without searching its moves. NO_SCORE if that fails. */
static int prune_node(const Node *node) {
    Frame *frame = node->frame;
    int depth = node->depth;
    if (node->principal || frame->position.checkers || frame->excluded ||
        is_mate_score(node->beta)) {
        return NO_SCORE;
    }
    bool refined =
        !is_mate_score(node->entry.score) && bounds_score(&node->entry, frame->evaluation);
    int estimate = refined ? node->entry.score : frame->evaluation;

    /* Reverse futility: too far ahead to be caught in the plies that are left. */
    if (depth <= 8 && estimate - 52 * (depth - node->improving) - 10 >= node->beta &&
        estimate < 1500) {
        return (estimate + node->beta) / 2;
    }
    /* Razoring: so far behind that only a capture can help. */
    if (depth <= 2 && estimate + 200 + 200 * depth <= node->alpha && node->alpha < 1500) {
        int score = quiescence(node->searcher, frame, node->alpha, node->beta);
        if (score <= node->alpha) {
            return score;
        }
    }
    /* Null move: ahead even after passing. With only pawns, having to move may be the harm. */
    if (depth >= 3 && estimate >= node->beta && frame[-1].move &&
        officers_of(&frame->position, frame->position.turn) &&
        several(frame->position.by_color[opposite(frame->position.turn)])) {
        int reduction = 4 + depth / 3 + smaller((estimate - node->beta) / 130, 3);
        descend(node->searcher, frame, NO_MOVE);
        int score = probe(node, node->alpha, depth - reduction, !node->expects_cutoff);
        if (score >= node->beta) {
            return is_mate_score(score) ? node->beta : score;
        }
    }
    return NO_SCORE;
}

/* ProbCut: a capture that is well above beta in a shallow search will be above it in a deep one. */
static int prune_by_capture(const Node *node) {
    Frame *frame = node->frame;
    int bar = node->beta + 130 - 35 * node->improving;
    int depth = node->depth - 4;
    if (node->principal || frame->position.checkers || frame->excluded || depth < 1 ||
        abs(bar) > 1500 || (node->entry.depth > depth && node->entry.score < bar)) {
        return NO_SCORE;
    }
    Picker picker;
    picker_start(&picker, node->searcher, frame, node->entry.move, true);
    for (Move move; (move = picker_next(&picker)) && picker.stage != STAGE_BAD_NOISY;) {
        if (!exchange_gains(&frame->position, move, bar - frame->evaluation)) {
            continue;
        }
        descend(node->searcher, frame, move);
        int score = probe(node, bar - 1, 0, false);
        score = score >= bar ? probe(node, bar - 1, depth, !node->expects_cutoff) : score;
        if (score >= bar && !node->searcher->stopped) {
            remember(node->searcher, frame,
                     (TableEntry){.move = move,
                                  .score = (int16_t)score,
                                  .evaluation = (int16_t)node->raw_evaluation,
                                  .depth = (uint8_t)(depth + 1),
                                  .flags = LOWER_BOUND});
            return score;
        }
    }
    return NO_SCORE;
}

/* In 1024ths of a ply. */
static int base_reduction(const Node *node) {
    const uint8_t *logarithms = node->searcher->logarithms;
    return 800 + logarithms[smaller(node->depth, 63)] * logarithms[smaller(node->move_count, 63)] *
                     7 / 16;
}

/* Whether a move checks with the piece that moves. */
static bool checks_directly(const Position *position, Move move) {
    Piece piece = piece_at(position, move_from(move));
    return piece_attacks(position->turn, piece, move_to(move), occupied_squares(position)) &
           pieces_of(position, opposite(position->turn), KING);
}

static bool prune_move(const Node *node, Picker *picker, Move move, int history) {
    const Frame *frame = node->frame;
    const Position *position = &frame->position;
    int depth = node->depth;
    if (node->best_score <= -MATE_BOUND) {
        return false;
    }
    /* Late move pruning. */
    picker->skip_quiet |=
        node->move_count >= (4 + depth * depth) / (node->improving ? 1 : 2) + 2 * node->principal;
    if (is_noisy(position, move)) {
        return picker->stage == STAGE_BAD_NOISY && depth <= 7 && !checks_directly(position, move) &&
               !exchange_gains(position, move, -100 * depth);
    }
    int reduced = larger(depth - base_reduction(node) / 1024 + history / 6000, 0);
    if (!position->checkers && !checks_directly(position, move)) {
        bool futile = reduced <= 6 && frame->evaluation + 70 + 70 * reduced <= node->alpha &&
                      node->alpha < 1500;
        if (futile || (depth <= 4 && history < -2200 * depth)) {
            return true;
        }
    }
    return reduced <= 7 && contains(frame->legal.danger, move_to(move)) &&
           !exchange_gains(position, move, -25 * reduced * reduced - 20);
}

/* Searches all but the table's move. If they fall well short, that move deserves more depth; if
 * one of them also beats beta, the node is settled and `cutoff` gets its score. */
static int singular_extension(const Node *node, Move move, int *cutoff) {
    Frame *frame = node->frame;
    const TableEntry *entry = &node->entry;
    if (!is_refined(node->searcher) || node->depth < 6 || move != entry->move ||
        entry->depth < node->depth - 3 || !(bound_of(entry) & LOWER_BOUND) ||
        is_mate_score(entry->score)) {
        return 0;
    }
    int bar = entry->score - node->depth;
    frame->excluded = move;
    int score =
        negamax(node->searcher, frame, bar - 1, bar, (node->depth - 1) / 2, node->expects_cutoff);
    frame->excluded = NO_MOVE;
    if (score < bar) {
        return !node->principal && score < bar - 14 ? 2 : 1;
    }
    if (bar >= node->beta) {
        *cutoff = bar;
    }
    return entry->score >= node->beta || node->expects_cutoff ? -2 : 0;
}

static int late_move_reduction(const Node *node, Move move, int history) {
    bool noisy = is_noisy(&node->frame->position, move);
    if (node->depth < 2 || node->move_count <= 1 + node->principal) {
        return 0;
    }
    int reduction = base_reduction(node) - history / 6;
    reduction += 1024 * (node->expects_cutoff + !node->improving - node->was_principal - noisy);
    reduction -= 1024 * ((node->frame[1].position.checkers != 0) + (move == node->frame->killer));
    reduction += 768 * (node->expects_cutoff + (node->frame[1].cutoffs > 3));
    reduction +=
        768 * (!noisy && node->entry.move && is_noisy(&node->frame->position, node->entry.move));
    return reduction / 1024;
}

static int search_move(const Node *node, Move move, int history, int extension) {
    Frame *frame = node->frame;
    descend(node->searcher, frame, move);
    int depth = node->depth - 1 + extension;
    int score = node->alpha + 1;
    int reduced =
        clamped(depth - late_move_reduction(node, move, history), smaller(depth, 1), depth);
    if (reduced < depth) {
        score = probe(node, node->alpha, reduced, true);
        if (score > node->alpha) {
            /* By how much it surprised decides how hard to look again. */
            depth += (score > node->best_score + 35 + 2 * depth) - (score < node->best_score + 6);
            score =
                reduced < depth ? probe(node, node->alpha, depth, !node->expects_cutoff) : score;
            if (!frame->takes) {
                reward_move(&node->searcher->move_scores, frame, move,
                            bonus_for(larger(depth, 1)) / (score > node->alpha ? 2 : -2));
            }
        }
    } else if (!node->principal || node->move_count > 1) {
        score = probe(node, node->alpha, depth, !node->expects_cutoff);
    }
    if (score > node->alpha && node->principal) {
        score = -negamax(node->searcher, frame + 1, -node->beta, -node->alpha, depth, false);
    }
    return score;
}

/* Gives a score if the node was settled some other way than by its moves, else NO_SCORE. */
static int search_moves(Node *node) {
    Searcher *searcher = node->searcher;
    Frame *frame = node->frame;
    MoveScores *move_scores = &searcher->move_scores;
    Picker picker;
    Tried tried;
    tried.count = 0;
    picker_start(&picker, searcher, frame, node->entry.move, false);

    for (Move move; (move = picker_next(&picker));) {
        int history = is_noisy(&frame->position, move)
                          ? *capture_slot(move_scores, &frame->position, move)
                          : quiet_history(move_scores, frame, move);
        node->move_count += move != frame->excluded;
        if (move == frame->excluded || prune_move(node, &picker, move, history)) {
            continue;
        }
        int cutoff = NO_SCORE;
        int extension =
            frame->ply < 2 * searcher->root_depth ? singular_extension(node, move, &cutoff) : 0;
        int score = cutoff == NO_SCORE ? search_move(node, move, history, extension) : cutoff;
        if (searcher->stopped || cutoff != NO_SCORE) {
            return score;
        }
        node->best_score = larger(node->best_score, score);
        if (score > node->alpha) {
            node->alpha = score;
            node->best_move = move;
            extend_line(frame, move);
        }
        if (score >= node->beta) {
            frame->cutoffs++;
            learn_cutoff(move_scores, frame, move, &tried, node->depth);
            break;
        }
        if (tried.count < MAX_TRIED) {
            tried.moves[tried.count++] = move;
        }
    }
    return NO_SCORE;
}

/* The move that led here gains in history, if it was quiet. */
static void reward_last_move(const Node *node, int bonus) {
    const Frame *last = node->frame - 1;
    if (is_refined(node->searcher) && last->move && !last->takes && !node->frame->excluded) {
        reward_move(&node->searcher->move_scores, last, last->move, bonus);
    }
}

static void record(const Node *node) {
    const Frame *frame = node->frame;
    Bound bound = node->best_move ? EXACT_BOUND : UPPER_BOUND;
    bound = node->best_score >= node->beta ? LOWER_BOUND : bound;
    TableEntry entry = {.move = node->best_move,
                        .score = (int16_t)node->best_score,
                        .evaluation = (int16_t)node->raw_evaluation,
                        .depth = (uint8_t)node->depth,
                        .flags = (uint8_t)(bound | (node->was_principal ? WAS_PRINCIPAL : 0))};
    remember(node->searcher, frame, entry);
    if (!node->best_move && (node->principal || node->expects_cutoff)) {
        reward_last_move(node, bonus_for(node->depth) / 2);
    }

    bool quiet = !frame->position.checkers &&
                 !(node->best_move && is_noisy(&frame->position, node->best_move));
    if (is_refined(node->searcher) && quiet && !is_mate_score(entry.score) &&
        bounds_score(&entry, frame->evaluation)) {
        learn_correction(&node->searcher->move_scores, frame, entry.score - frame->evaluation,
                         node->depth);
    }
}

int negamax(Searcher *searcher, Frame *frame, int alpha, int beta, int depth, bool expects_cutoff) {
    if (depth <= 0) {
        return quiescence(searcher, frame, alpha, beta);
    }
    int score;
    if (is_settled(searcher, frame, &score)) {
        return score;
    }
    /* No line can be better than mate next move, or worse than mate now. */
    Node node = {.searcher = searcher,
                 .frame = frame,
                 .entry = frame->excluded ? (TableEntry){0} : recall(searcher, frame),
                 .alpha = larger(alpha, frame->ply - MATE),
                 .beta = smaller(beta, MATE - frame->ply - 1),
                 .depth = smaller(depth, MAX_PLY),
                 .best_score = -MATE,
                 .principal = beta - alpha > 1,
                 .expects_cutoff = expects_cutoff};
    if (node.alpha >= node.beta) {
        return node.alpha;
    }
    if (!node.principal && node.entry.depth >= depth && bounds_score(&node.entry, beta)) {
        return node.entry.score;
    }
    node.raw_evaluation = frame->excluded ? NO_SCORE : evaluate_frame(searcher, frame, &node.entry);
    node.was_principal = node.principal || (node.entry.flags & WAS_PRINCIPAL);
    node.improving = !frame->position.checkers && frame->evaluation > frame[-2].evaluation;
    frame[1].killer = NO_MOVE;
    frame[2].cutoffs = 0;
    if (!frame->position.checkers && frame[-1].evaluation != NO_SCORE && !node.entry.flags) {
        reward_last_move(&node,
                         clamped(4 * (20 - frame->evaluation - frame[-1].evaluation), -200, 200));
    }
    score = prune_node(&node);
    if (score != NO_SCORE) {
        return score;
    }
    find_legal_moves(&frame->position, &frame->legal);
    score = is_refined(searcher) ? prune_by_capture(&node) : NO_SCORE;
    if (score != NO_SCORE) {
        return score;
    }
    /* With no move from the table the ordering is poor, so look less deep and get one. */
    node.depth -=
        depth >= 4 && !node.entry.move && !frame->excluded && (node.principal || expects_cutoff);
    score = search_moves(&node);
    if (score != NO_SCORE) {
        return score;
    }
    if (frame->excluded) {
        return node.move_count ? node.best_score : alpha;
    }
    if (node.move_count == 0) {
        return frame->position.checkers ? frame->ply - MATE : 0;
    }
    record(&node);
    return node.best_score;
}
