/* The search's insides. */
#pragma once

#include "chess/integers.h"
#include "chess/movegen.h"
#include "search/evaluate.h"
#include "search/levels.h"
#include "search/network.h"
#include "search/transpositions.h"

enum { NO_SCORE = -32767 };
enum { CORRECTION_KINDS = 5, CORRECTION_BITS = 13, CORRECTION_SIZE = 1 << CORRECTION_BITS };
enum { COLORED_PIECES = COLOR_COUNT * PIECE_COUNT };

typedef int16_t ByPieceAndTarget[COLORED_PIECES][SQUARE_COUNT];

/* Which moves have done well in this search, and how far the evaluation has been off. */
typedef struct {
    int16_t quiet[COLOR_COUNT][4][SQUARE_COUNT * SQUARE_COUNT]; /* by attacks on its two squares */
    ByPieceAndTarget capture[PIECE_COUNT + 1];                  /* by victim */
    ByPieceAndTarget follow_up[COLORED_PIECES][SQUARE_COUNT];   /* by an earlier move */
    ByPieceAndTarget after_pass;
    int16_t corrections[CORRECTION_KINDS][COLOR_COUNT][CORRECTION_SIZE];
} MoveScores;

/* One ply of the line being searched. */
typedef struct {
    Position position;
    LegalMoves legal;
    int ply;
    int reversible; /* plies back to the last pass, capture or pawn move */
    int evaluation; /* NO_SCORE in check */
    Move move;      /* being tried from here; NO_MOVE for a pass */
    bool takes;     /* whether `move` is noisy */
    int cutoffs;    /* at this ply, since its grandparent began */
    Move killer;
    Move excluded;
    ByPieceAndTarget *follow_up; /* replies to `move` */
    int line_length;
    Move line[MAX_PLY];
} Frame;

enum { FRAMES_BEFORE_ROOT = 4 };

struct Searcher {
    TranspositionTable table;
    MoveScores move_scores;
    NetworkCache network;
    Frame frames[FRAMES_BEFORE_ROOT + MAX_PLY + 2];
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

/* Plain searches are short. They do without what pays only in long ones, and play.wasm is smaller.
 */
static inline bool is_refined(const Searcher *searcher) {
    return HAS_NETWORK && !searcher->style.plain;
}

static inline int moving_piece(const Position *position, Move move) {
    return (int)(position->turn * PIECE_COUNT + piece_at(position, move_from(move)));
}

/* search.c. A new searcher with a table to suit the search, or NULL when memory runs out. */
Searcher *searcher_for(const SearchRequest *request, const Style *style);

/* Gives the root's frame. */
Frame *begin_search(Searcher *searcher, const History *history, const SearchRequest *request,
                    Style style);

/* A move that is `doubted` must first beat alpha in a quicker search. */
int score_root_move(Searcher *searcher, Frame *root, Move move, int alpha, int beta, int depth,
                    bool doubted);

/* human.c. Chooses one of the moves, of which there must be some. */
void choose_as_person(Searcher *searcher, Frame *root, const MoveList *list, SearchResult *result);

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
