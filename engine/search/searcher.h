/* The search's insides. */
#pragma once

#include "chess/integers.h"
#include "chess/movegen.h"
#include "search/evaluate.h"
#include "search/levels.h"
#include "search/network.h"
#include "search/transpositions.h"

enum { NO_SCORE = -32767 };
enum { CORRECTION_SIZE = 1 << 13, COLORED_PIECES = COLOR_COUNT * PIECE_COUNT };

typedef int16_t ByPieceAndTarget[COLORED_PIECES][SQUARE_COUNT];

/* Which moves have done well in this search, and how far the evaluation has been off. */
typedef struct {
    int16_t quiet[COLOR_COUNT][4][SQUARE_COUNT * SQUARE_COUNT]; /* by attacks on its two squares */
    ByPieceAndTarget capture[PIECE_COUNT + 1];                  /* by victim */
    ByPieceAndTarget follow_up[COLORED_PIECES][SQUARE_COUNT];   /* by an earlier move */
    ByPieceAndTarget after_pass;
    int16_t pawn_correction[COLOR_COUNT][CORRECTION_SIZE];
    int16_t army_correction[COLOR_COUNT][CORRECTION_SIZE];
} MoveScores;

/* One ply of the line being searched. */
typedef struct {
    Position position;
    LegalMoves legal;
    int ply;
    int reversible; /* plies back to the last pass, capture or pawn move */
    int evaluation; /* NO_SCORE in check */
    Move move;      /* being tried from here; NO_MOVE for a pass */
    Move killer;
    Move excluded;
    ByPieceAndTarget *follow_up; /* replies to `move` */
    int line_length;
    Move line[MAX_PLY];
} Frame;

enum { FRAMES_BEFORE_ROOT = 2 };

struct Searcher {
    TranspositionTable table;
    MoveScores move_scores;
    PawnCache pawns;
    NetworkCache network;
    Frame frames[FRAMES_BEFORE_ROOT + MAX_PLY + 1];
    uint8_t logarithms[64]; /* natural, times 32 */

    const History *history;
    const SearchRequest *request;
    Style style;
    double started;
    uint64_t nodes;
    uint64_t next_check;
    int root_depth;
    bool stopped;
};

static inline int moving_piece(const Position *position, Move move) {
    return (int)(position->turn * PIECE_COUNT + piece_at(position, move_from(move)));
}

/* negamax.c and quiescence.c. Scores are for the side to move in `frame`. */
int negamax(Searcher *searcher, Frame *frame, int alpha, int beta, int depth, bool expects_cutoff);
int quiescence(Searcher *searcher, Frame *frame, int alpha, int beta);

/* node.c: the steps that every kind of node shares. */

/* Plays a move, or passes, into the next frame. */
void descend(Searcher *searcher, Frame *frame, Move move);

/* Counts the node. True, with its score, if it needs no search: a draw, or the search is over. */
bool is_settled(Searcher *searcher, Frame *frame, int *score);

/* The table's entry, with its score made relative to the root. */
TableEntry recall(const Searcher *searcher, const Frame *frame);
void remember(Searcher *searcher, const Frame *frame, TableEntry entry);

static inline bool bounds_score(const TableEntry *entry, int limit) {
    return bound_of(entry) & (entry->score >= limit ? LOWER_BOUND : UPPER_BOUND);
}

/* Sets the frame's evaluation, and gives it as it was before correction, for the table. */
int evaluate_frame(Searcher *searcher, Frame *frame, const TableEntry *entry);

/* Makes the frame's line the move, then the next frame's line. */
void extend_line(Frame *frame, Move move);

static inline bool overlooks(const Searcher *searcher, const Frame *frame, Move move) {
    return searcher->style.oversight && !frame->position.checkers &&
           style_overlooks(&searcher->style, &frame->position, move, frame[-1].move);
}
