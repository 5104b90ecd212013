#include "analysis/purpose.h"

#include "analysis/tactics.h"
#include "chess/exchange.h"
#include "chess/movegen.h"

#define CENTRE ((Bitboard)0x0000001818000000)

enum { OPENING_MOVES = 20, ENDGAME_PIECES = 2, MORE_SQUARES = 2 };

typedef struct {
    const Position *before;
    Position after;
    Color us;
    Piece piece;
    Square from;
    Square to;
} Step;

static Purpose plain(PurposeKind kind) {
    return (Purpose){kind, NO_SQUARE};
}

/* The most valuable of some pieces, or NO_SQUARE. */
static Square dearest(const Position *position, Bitboard pieces) {
    for (int piece = QUEEN; piece >= PAWN; piece--) {
        if (pieces & position->by_piece[piece]) {
            return first_square(pieces & position->by_piece[piece]);
        }
    }
    return NO_SQUARE;
}

static Bitboard reach(const Position *position, Square from) {
    return piece_attacks(color_at(position, from), piece_at(position, from), from,
                         occupied_squares(position));
}

/* Our pieces that could be won before the move and cannot after it, by their old squares. */
static Bitboard rescued(const Step *step) {
    Bitboard endangered = winnable_pieces(&step->after, step->us);
    endangered |= contains(endangered, step->to) ? bit(step->from) : 0;
    return winnable_pieces(step->before, step->us) & ~endangered;
}

static bool is_passed(const Step *step) {
    Bitboard path = ahead_of(step->us, bit(step->to));
    return !((path | beside(path)) & pieces_of(&step->after, opposite(step->us), PAWN));
}

static int steps_from_edges(Square square) {
    return edge_distance(file_of(square)) + edge_distance(rank_of(square));
}

static bool is_endgame(const Step *step) {
    const Position *position = step->before;
    Bitboard officers = position->by_color[opposite(step->us)] & ~position->by_piece[PAWN] &
                        ~position->by_piece[KING];
    return count_squares(officers) <= ENDGAME_PIECES && !(officers & position->by_piece[QUEEN]);
}

static int room_gained(const Step *step) {
    return count_squares(destinations(&step->after, step->to)) -
           count_squares(destinations(step->before, step->from));
}

/* Our bishops that the move gives room to. */
static Bitboard freed(const Step *step) {
    Bitboard found = 0;
    for (Bitboard rest = pieces_of(step->before, step->us, BISHOP) & ~bit(step->from); rest;) {
        Square bishop = pop_square(&rest);
        int opened = count_squares(reach(&step->after, bishop) & ~step->after.by_color[step->us]) -
                     count_squares(reach(step->before, bishop) & ~step->before->by_color[step->us]);
        found |= opened >= MORE_SQUARES ? bit(bishop) : 0;
    }
    return found;
}

/* Our pieces under attack that the moved one newly defends. */
static Bitboard supported(const Step *step) {
    Bitboard found = 0;
    Bitboard guarded = reach(&step->after, step->to) & ~reach(step->before, step->from);
    for (Bitboard rest = guarded & step->after.by_color[step->us]; rest;) {
        Square square = pop_square(&rest);
        found |= attackers_by(&step->after, opposite(step->us), square) ? bit(square) : 0;
    }
    return found;
}

static Purpose small_improvement(const Step *step) {
    const Position *before = step->before;
    if (step->piece == KING && is_endgame(step) &&
        steps_from_edges(step->to) > steps_from_edges(step->from)) {
        return plain(PURPOSE_ACTIVE_KING);
    }
    if (step->piece == ROOK && file_of(step->from) != file_of(step->to) &&
        !(file_set(file_of(step->to)) & before->by_piece[PAWN])) {
        return plain(PURPOSE_OPEN_FILE);
    }
    if (freed(step)) {
        return (Purpose){PURPOSE_MAKE_WAY, first_square(freed(step))};
    }
    if (step->piece != KING && !is_endgame(step) &&
        count_squares(reach(&step->after, step->to) & CENTRE) >
            count_squares(reach(before, step->from) & CENTRE)) {
        return plain(PURPOSE_GUARD_CENTRE);
    }
    if (step->piece != PAWN && step->piece != KING && room_gained(step) >= MORE_SQUARES) {
        return plain(PURPOSE_MORE_SQUARES);
    }
    if (supported(step)) {
        return (Purpose){PURPOSE_SUPPORT, dearest(before, supported(step))};
    }
    bool advances = step->piece == PAWN && relative_rank(step->us, step->to) >= 3;
    return plain(advances ? PURPOSE_ADVANCE : PURPOSE_QUIET);
}

static Purpose plan_of(const Step *step) {
    Color them = opposite(step->us);
    if (step->piece == PAWN && is_passed(step)) {
        return plain(PURPOSE_PASSED_PAWN);
    }
    if ((step->piece == KNIGHT || step->piece == BISHOP) &&
        step->before->move_number <= OPENING_MOVES && !is_endgame(step) &&
        relative_rank(step->us, step->from) == 0) {
        return plain(PURPOSE_DEVELOP);
    }
    if (step->piece == PAWN && contains(CENTRE, step->to) && !is_endgame(step)) {
        return plain(PURPOSE_CENTRE);
    }
    Bitboard threatened = winnable_pieces(&step->after, them) & reach(&step->after, step->to) &
                          ~winnable_pieces(step->before, them);
    return threatened ? (Purpose){PURPOSE_ATTACK, dearest(step->before, threatened)}
                      : small_improvement(step);
}

static Purpose quiet_purpose(const Step *step, Move move) {
    /* A rook that has castled is not protected where it stood, and may be no safer. */
    Bitboard left =
        is_castle(move) ? bit(castling_rook(step->before, step->us, move_wing(move))) : 0;
    Square saved = step->after.checkers ? NO_SQUARE : dearest(step->before, rescued(step) & ~left);
    if (saved != NO_SQUARE) {
        return (Purpose){saved == step->from ? PURPOSE_ESCAPE : PURPOSE_DEFEND, saved};
    }
    if (is_castle(move)) {
        return plain(is_chess960(step->before) ? PURPOSE_CASTLE_960 : PURPOSE_CASTLE);
    }
    if (step->after.checkers) {
        return plain(PURPOSE_CHECK);
    }
    return threatened_mate(&step->after, step->us) ? plain(PURPOSE_THREATEN_MATE) : plan_of(step);
}

Purpose find_purpose(const ScoredLine *line, Square last_capture) {
    const Position *before = &line->start;
    Move move = line->moves[0];
    Step step = {before,          position_after(before, move),
                 before->turn,    piece_at(before, move_from(move)),
                 move_from(move), move_to(move)};
    MoveList legal;
    list_legal_moves(before, &legal);
    if (legal.count == 1) {
        return plain(PURPOSE_ONLY_MOVE);
    }
    if (step.to == last_capture) {
        return plain(PURPOSE_RECAPTURE);
    }
    if (before->checkers) {
        return plain(PURPOSE_ANSWER_CHECK);
    }
    /* A check only puts a mate off. */
    if (threatened_mate(before, opposite(step.us)) && !step.after.checkers && line->mate >= 0 &&
        !threatened_mate(&step.after, opposite(step.us))) {
        return plain(PURPOSE_STOP_MATE);
    }
    if (is_promotion(move)) {
        return plain(PURPOSE_PROMOTE);
    }
    Piece captured = captured_piece(before, move);
    if (captured == NO_PIECE) {
        return quiet_purpose(&step, move);
    }
    bool is_even = PIECE_VALUES[captured] == PIECE_VALUES[step.piece] && line->length > 1 &&
                   move_to(line->moves[1]) == step.to;
    return (Purpose){is_even ? PURPOSE_TRADE : PURPOSE_CAPTURE, capture_square(move)};
}
