#include "analysis/purpose.h"

#include "analysis/board_features.h"
#include "analysis/flaws.h"
#include "analysis/tactics.h"
#include "chess/exchange.h"
#include "chess/movegen.h"

#define CENTRE ((Bitboard)0x0000001818000000)

enum { MORE_SQUARES = 2 };

typedef struct {
    const ScoredLine *line;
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

/* Our pieces that could be won before the move and cannot after it, by their old squares. */
static Bitboard rescued(const Step *step) {
    Bitboard endangered = winnable_pieces(&step->after, step->us);
    endangered |= contains(endangered, step->to) ? bit(step->from) : 0;
    return winnable_pieces(step->before, step->us) & ~endangered;
}

static bool is_endgame(const Step *step) {
    return is_endgame_for(step->before, step->us);
}

static Bitboard newly_reached(const Step *step) {
    return reach_of(&step->after, step->to) & ~reach_of(step->before, step->from) &
           ~bit(step->from);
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
        int opened =
            count_squares(reach_of(&step->after, bishop) & ~step->after.by_color[step->us]) -
            count_squares(reach_of(step->before, bishop) & ~step->before->by_color[step->us]);
        found |= opened >= MORE_SQUARES ? bit(bishop) : 0;
    }
    return found;
}

/* Our pieces under attack that the moved one newly defends. */
static Bitboard supported(const Step *step) {
    Bitboard found = 0;
    Bitboard guarded = newly_reached(step);
    for (Bitboard rest = guarded & step->after.by_color[step->us]; rest;) {
        Square square = pop_square(&rest);
        found |= attackers_by(&step->after, opposite(step->us), square) ? bit(square) : 0;
    }
    return found;
}

/* The passed pawns of `owner` whose next square the move newly guards or fills. */
static Bitboard watched_passers(const Step *step, Color owner) {
    Bitboard watched = newly_reached(step) | (owner == step->us ? 0 : bit(step->to));
    return passed_pawns(step->before, owner) & passed_pawns(&step->after, owner) &
           shift_forward(opposite(owner), watched);
}

static int king_room(const Position *position, Color color) {
    return count_squares(destinations(position, king_square(position, color)));
}

/* Our pieces that had no defender, and now have the moved one. */
static Bitboard covered(const Step *step) {
    Bitboard found = 0;
    Bitboard own = step->after.by_color[step->us] & ~step->after.by_piece[KING];
    for (Bitboard rest = newly_reached(step) & own; rest;) {
        Square square = pop_square(&rest);
        found |= attackers_by(step->before, step->us, square) ? 0 : bit(square);
    }
    return found;
}

static Purpose least_improvement(const Step *step) {
    const Position *before = step->before;
    Color them = opposite(step->us);
    Bitboard unpinned =
        pinned_pieces(before, step->us) & ~pinned_pieces(&step->after, step->us) & ~bit(step->from);
    const Purpose by_weight[] = {
        {PURPOSE_SUPPORT, dearest(before, supported(step))},
        {PURPOSE_UNPIN, dearest(before, unpinned)},
        {PURPOSE_PRESS, dearest(before, newly_reached(step) & before->by_color[them])},
        {PURPOSE_ESCORT, dearest(before, watched_passers(step, step->us))},
    };
    for (size_t index = 0; index < sizeof by_weight / sizeof *by_weight; index++) {
        if (by_weight[index].subject != NO_SQUARE) {
            return by_weight[index];
        }
    }
    if (king_room(&step->after, them) < king_room(before, them)) {
        return (Purpose){PURPOSE_CONFINE, king_square(before, them)};
    }
    if (contains(king_cover(before, step->us), step->from) && !is_endgame(step) &&
        contains(destinations(&step->after, king_square(before, step->us)), step->from)) {
        return plain(PURPOSE_FLIGHT_SQUARE);
    }
    if (covered(step)) {
        return (Purpose){PURPOSE_COVER, dearest(before, covered(step))};
    }
    bool advances = step->piece == PAWN && relative_rank(step->us, step->to) >= 3;
    return plain(advances ? PURPOSE_ADVANCE : PURPOSE_QUIET);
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
        count_squares(reach_of(&step->after, step->to) & CENTRE) >
            count_squares(reach_of(before, step->from) & CENTRE)) {
        return plain(PURPOSE_GUARD_CENTRE);
    }
    if (step->piece != PAWN && step->piece != KING && room_gained(step) >= MORE_SQUARES) {
        return plain(PURPOSE_MORE_SQUARES);
    }
    return least_improvement(step);
}

static Purpose plan_of(const Step *step) {
    Color them = opposite(step->us);
    Flaw chance;
    if (takes_chance(step->line, FLAW_KEY_SQUARE, &chance)) {
        return (Purpose){PURPOSE_KEY_SQUARE, first_square(chance.targets)};
    }
    if (takes_chance(step->line, FLAW_OPPOSITION, &chance)) {
        return plain(PURPOSE_OPPOSITION);
    }
    if (contains(passed_pawns(&step->after, step->us), step->to)) {
        return plain(PURPOSE_PASSED_PAWN);
    }
    if (contains(undeveloped_pieces(step->before, step->us), step->from)) {
        return plain(PURPOSE_DEVELOP);
    }
    if (step->piece == PAWN && contains(CENTRE, step->to) && !is_endgame(step)) {
        return plain(PURPOSE_CENTRE);
    }
    Bitboard threatened = winnable_pieces(&step->after, them) & reach_of(&step->after, step->to) &
                          ~winnable_pieces(step->before, them);
    if (threatened) {
        return (Purpose){PURPOSE_ATTACK, dearest(step->before, threatened)};
    }
    if (takes_chance(step->line, FLAW_PIN, &chance)) {
        return (Purpose){PURPOSE_PIN, first_square(chance.targets)};
    }
    Bitboard held = watched_passers(step, them);
    return held ? (Purpose){PURPOSE_BLOCKADE, first_square(held)} : small_improvement(step);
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

Purpose find_purpose(const ScoredLine *line, Square taken_on) {
    const Position *before = &line->start;
    Move move = line->moves[0];
    Step step = {line,
                 before,
                 position_after(before, move),
                 before->turn,
                 piece_at(before, move_from(move)),
                 move_from(move),
                 move_to(move)};
    MoveList legal;
    list_legal_moves(before, &legal);
    if (legal.count == 1) {
        return plain(PURPOSE_ONLY_MOVE);
    }
    if (step.to == taken_on) {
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
