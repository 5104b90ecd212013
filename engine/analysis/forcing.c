#include "analysis/forcing.h"

#include "chess/exchange.h"
#include "chess/integers.h"
#include "chess/movegen.h"

enum {
    PROOF_NODES = 60000,
    WARY_NODES = 200000,
    MATE_NODES = 500000,
    SHALLOW = 2, /* plies in which any move is tried, before captures alone */
    DEEP = 4,
    LAST_EXTENDED_PLY = 6,
    LAST_PLY = 24,
};

typedef struct {
    Color winner;
    int lead; /* that the winner must get */
    int nodes_left;
    Move killers[LAST_PLY]; /* by ply: the last move that settled it */
} Proof;

int material_lead(const Position *position, Color color) {
    int lead = 0;
    for (Piece piece = PAWN; piece < KING; piece++) {
        lead += PIECE_VALUES[piece] * (count_squares(pieces_of(position, color, piece)) -
                                       count_squares(pieces_of(position, opposite(color), piece)));
    }
    return lead;
}

static int takings(const Position *position, Move move) {
    int promoted = is_promotion(move) ? PIECE_VALUES[move_promotion(move)] - PIECE_VALUES[PAWN] : 0;
    return PIECE_VALUES[captured_piece(position, move)] + promoted;
}

static int urgency(const Position *position, Move move, Move killer) {
    int taken = takings(position, move);
    return (taken ? 2 * taken - (int)piece_at(position, move_from(move)) : 0) +
           (move == killer ? 3 * PIECE_VALUES[PAWN] : 0);
}

/* Brings the most urgent of the moves from `index` on to that place. */
static Move next_move(const Position *position, MoveList *list, int index, Move killer) {
    int best = index;
    int most = -1;
    for (int other = index; other < list->count; other++) {
        int value = urgency(position, list->moves[other], killer);
        best = value > most ? other : best;
        most = larger(most, value);
    }
    Move move = list->moves[best];
    list->moves[best] = list->moves[index];
    return move;
}

static bool is_won(Proof *proof, const Position *position, int depth, int ply) {
    bool is_winner = position->turn == proof->winner;
    int spare = material_lead(position, proof->winner) - proof->lead;
    bool may_rest = depth <= 0 && !position->checkers;
    if (may_rest && (spare >= 0) == is_winner) {
        return is_winner;
    }
    if (--proof->nodes_left < 0 || ply == LAST_PLY) {
        return false;
    }
    LegalMoves legal;
    find_legal_moves(position, &legal);
    if (count_legal_moves(&legal) == 0) {
        return !is_winner && position->checkers;
    }
    MoveList list;
    list.count = spell_moves(position, &legal, may_rest ? NOISY_MOVES : ALL_MOVES, list.moves);
    /* A check only puts a loss off, so it costs the winner no depth. */
    bool is_delayed = is_winner && position->checkers && depth > 0 && ply <= LAST_EXTENDED_PLY;
    int needed = is_winner ? -spare : spare + 1;
    for (int index = 0; index < list.count; index++) {
        Move move = next_move(position, &list, index, proof->killers[ply]);
        Position next = position_after(position, move);
        if (may_rest && !next.checkers && takings(position, move) < needed) {
            continue;
        }
        if (is_won(proof, &next, is_delayed ? depth + 1 : depth - 1, ply + 1) == is_winner) {
            proof->killers[ply] = move;
            return is_winner;
        }
    }
    return !is_winner;
}

static bool beats_other_defences(Proof *proof, const Position *position, Move expected,
                                 bool is_wary) {
    MoveList list;
    list_legal_moves(position, &list);
    for (int index = 0; index < list.count; index++) {
        Position next = position_after(position, list.moves[index]);
        bool is_beaten = list.moves[index] == expected ||
                         (!is_wary && is_won(proof, &next, SHALLOW, 0)) ||
                         is_won(proof, &next, DEEP, 0);
        if (!is_beaten) {
            return false;
        }
    }
    return list.count > 0 || position->checkers;
}

bool forces_lead(const ScoredLine *line, int plies, int lead, bool is_frail) {
    Proof proof = {.winner = line->start.turn,
                   .lead = lead,
                   .nodes_left = is_frail ? WARY_NODES : PROOF_NODES};
    for (int ply = 1; ply <= plies; ply += 2) {
        Position position = line_position(line, ply);
        if (!beats_other_defences(&proof, &position, ply < plies ? line->moves[ply] : NO_MOVE,
                                  is_frail && ply + 2 > plies)) {
            return false;
        }
    }
    return true;
}

bool captures_reach(const Position *position, int lead) {
    Proof proof = {.winner = position->turn, .lead = lead, .nodes_left = PROOF_NODES};
    return is_won(&proof, position, 0, 0);
}

static bool may_mate(const Position *position, int moves, int *nodes_left);

static bool can_escape(const Position *position, int moves, int *nodes_left) {
    if (moves == 0) {
        return !position->checkers || has_legal_move(position);
    }
    MoveList list;
    list_legal_moves(position, &list);
    for (int index = 0; index < list.count; index++) {
        Position next = position_after(position, list.moves[index]);
        if (!may_mate(&next, moves, nodes_left)) {
            return true;
        }
    }
    return list.count == 0 && !position->checkers;
}

/* True also once the nodes are spent. */
static bool may_mate(const Position *position, int moves, int *nodes_left) {
    MoveList list;
    list_legal_moves(position, &list);
    for (int index = 0; index < list.count; index++) {
        Position next = position_after(position, list.moves[index]);
        if (--*nodes_left < 0 || !can_escape(&next, moves - 1, nodes_left)) {
            return true;
        }
    }
    return false;
}

bool lacks_mate(const Position *position, int moves) {
    int nodes_left = MATE_NODES;
    return !may_mate(position, moves, &nodes_left);
}
