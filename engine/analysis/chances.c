/* What the side that starts a line achieves in it, short of winning material. */
#include "analysis/board_features.h"
#include "analysis/flaws.h"
#include "analysis/tactics.h"
#include "chess/exchange.h"
#include "chess/integers.h"

enum { SOON = 5, FAR_RANK = 4 }; /* plies, and a rank as its owner counts from 0 */

typedef struct {
    const ScoredLine *line;
    const Position *before;
    Position after;
    Color us;
    Square from;
    Square to;
} Attempt;

/* Sets the targets, and the length where that is more than 1. */
typedef bool Recogniser(const Attempt *attempt, Flaw *chance);

static bool reaches_key_square(const Attempt *attempt, Flaw *chance) {
    chance->targets = attempt->before->by_piece[PAWN];
    return piece_at(attempt->before, attempt->from) == KING &&
           holds_key_square(&attempt->after, attempt->us) &&
           !holds_key_square(attempt->before, attempt->us);
}

static bool takes_opposition(const Attempt *attempt, Flaw *chance) {
    (void)chance;
    return piece_at(attempt->before, attempt->from) == KING && kings_are_opposed(&attempt->after);
}

static bool threatens_mate(const Attempt *attempt, Flaw *chance) {
    (void)chance;
    return threatened_mate(&attempt->after, attempt->us);
}

/* The enemies that the move newly attacks, by any piece, and that could now be won. */
static Bitboard threatened(const Attempt *attempt) {
    Color them = opposite(attempt->us);
    Bitboard found = 0;
    Bitboard fresh =
        winnable_pieces(&attempt->after, them) & ~winnable_pieces(attempt->before, them);
    /* A piece that is taken at once has threatened nothing. */
    bool is_taken = attempt->line->length > 1 && move_to(attempt->line->moves[1]) == attempt->to;
    while (fresh) {
        Square square = pop_square(&fresh);
        Bitboard attackers = attackers_by(&attempt->after, attempt->us, square) &
                             ~attackers_by(attempt->before, attempt->us, square);
        found |= attackers & ~(is_taken ? bit(attempt->to) : 0) ? bit(square) : 0;
    }
    return found;
}

static bool attacks_twice(const Attempt *attempt, Flaw *chance) {
    Bitboard found = threatened(attempt);
    if (!found) {
        return false;
    }
    Square first = dearest(&attempt->after, found);
    Square second = attempt->after.checkers ? king_square(&attempt->after, attempt->after.turn)
                                            : dearest(&attempt->after, found & ~bit(first));
    chance->targets = bit(first) | bit(second);
    return second != NO_SQUARE;
}

static bool pushes_passed_pawn(const Attempt *attempt, Flaw *chance) {
    chance->targets = bit(attempt->from);
    return contains(passed_pawns(attempt->before, attempt->us), attempt->from) &&
           (relative_rank(attempt->us, attempt->to) > FAR_RANK ||
            is_endgame_for(attempt->before, opposite(attempt->us)));
}

/* By the first move, and it is still there after the answer. */
static bool makes_passed_pawn(const Attempt *attempt, Flaw *chance) {
    (void)chance;
    Position later = line_position(attempt->line, smaller(attempt->line->length, 2));
    Bitboard old = passed_pawns(attempt->before, attempt->us);
    Bitboard fresh =
        passed_pawns(&attempt->after, attempt->us) & passed_pawns(&later, attempt->us) & ~old;
    return !contains(old, attempt->from) && fresh &&
           (is_endgame_for(attempt->before, opposite(attempt->us)) ||
            relative_rank(attempt->us, first_square(fresh)) >= FAR_RANK);
}

/* Two checks in three moves; or one at once that moves the king, or gives up a piece to open it. */
static bool attacks_king(const Attempt *attempt, Flaw *chance) {
    const ScoredLine *line = attempt->line;
    Square king = king_square(attempt->before, opposite(attempt->us));
    int checks = 0;
    for (int ply = 0; ply < smaller(line->length, SOON); ply += 2) {
        if (line_position(line, ply + 1).checkers) {
            checks++;
            chance->length = ply + 1;
        }
    }
    bool is_storm = !is_endgame_for(attempt->before, opposite(attempt->us));
    bool moves_king =
        attempt->after.checkers && line->length > 1 && move_from(line->moves[1]) == king;
    bool breaks_cover = contains(king_cover(attempt->before, opposite(attempt->us)), attempt->to);
    chance->targets = bit(king);
    bool comes_up = line->length > 2 && move_from(line->moves[2]) == attempt->to &&
                    line_position(line, 3).checkers;
    return (checks >= 2 && ((is_storm && comes_up) || attempt->after.checkers)) ||
           (is_storm && (moves_king || (breaks_cover && checks)));
}

static bool pins_piece(const Attempt *attempt, Flaw *chance) {
    Color them = opposite(attempt->us);
    Bitboard fresh = pinned_pieces(&attempt->after, them) & ~pinned_pieces(attempt->before, them) &
                     officers_of(&attempt->after, them);
    chance->targets = fresh ? bit(dearest(&attempt->after, fresh)) : 0;
    return fresh && !(attempt->line->length > 1 && move_to(attempt->line->moves[1]) == attempt->to);
}

static bool threatens_piece(const Attempt *attempt, Flaw *chance) {
    Bitboard found = threatened(attempt) & officers_of(&attempt->after, opposite(attempt->us));
    chance->targets = found ? bit(dearest(&attempt->after, found)) : 0;
    return found;
}

/* The move attacks a pawn, or comes nearer it with the king, and the line goes on to take it. */
static bool raids_pawn(const Attempt *attempt, Flaw *chance) {
    const ScoredLine *line = attempt->line;
    Bitboard pawns = pieces_of(&attempt->after, opposite(attempt->us), PAWN);
    Bitboard attacked = threatened(attempt);
    bool is_king = piece_at(attempt->before, attempt->from) == KING;
    for (int ply = 1; ply < smaller(line->length, SOON + 2); ply++) {
        Square square = move_to(line->moves[ply]);
        Position position = line_position(line, ply);
        bool walks = is_king && piece_at(&position, move_from(line->moves[ply])) == KING &&
                     king_steps(attempt->to, square) < king_steps(attempt->from, square);
        if (ply % 2 == 0 && contains(pawns, square) && (walks || contains(attacked, square))) {
            chance->targets = bit(square);
            chance->length = ply + 1;
            return true;
        }
        pawns &= ~bit(move_from(line->moves[ply])) & ~bit(square);
    }
    return false;
}

static bool gives_check(const Attempt *attempt, Flaw *chance) {
    (void)chance;
    return attempt->after.checkers;
}

bool takes_chance(const ScoredLine *line, FlawKind kind, Flaw *chance) {
    static Recogniser *const RECOGNISERS[FLAW_COUNT] = {
        [FLAW_KEY_SQUARE] = reaches_key_square,
        [FLAW_OPPOSITION] = takes_opposition,
        [FLAW_MATE_THREAT] = threatens_mate,
        [FLAW_DOUBLE_ATTACK] = attacks_twice,
        [FLAW_PASSED_PAWN] = pushes_passed_pawn,
        [FLAW_NEW_PASSED_PAWN] = makes_passed_pawn,
        [FLAW_KING_ATTACK] = attacks_king,
        [FLAW_PIN] = pins_piece,
        [FLAW_THREAT] = threatens_piece,
        [FLAW_PAWN_RAID] = raids_pawn,
        [FLAW_CHECK] = gives_check,
    };
    if (line->length == 0) {
        return false;
    }
    Move move = line->moves[0];
    Attempt attempt = {
        line,         &line->start, line_position(line, 1), line->start.turn, move_from(move),
        move_to(move)};
    *chance = (Flaw){.kind = kind, .length = 1};
    return RECOGNISERS[kind](&attempt, chance);
}
