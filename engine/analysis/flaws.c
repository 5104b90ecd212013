#include "analysis/flaws.h"

#include "analysis/board_features.h"
#include "analysis/forcing.h"
#include "analysis/tactics.h"
#include "chess/exchange.h"
#include "chess/integers.h"

/* The move and the better one, each with the line that answers it. */
typedef struct {
    const Position *before;
    const ScoredLine *best;
    const ScoredLine *reply;
    ScoredLine played;
    ScoredLine best_reply;
    Move move;
    Move better;
    Color us;
} Choice;

static Flaw shown_by_best(FlawKind kind, Bitboard targets) {
    return (Flaw){kind, true, targets, 1};
}

static Flaw shown_by_reply(FlawKind kind, Bitboard targets, int length) {
    return (Flaw){kind, false, targets, length};
}

static Flaw missed_capture(const Choice *choice, Square taken_on) {
    const Position *before = choice->before;
    Square square = capture_square(choice->better);
    if (captured_piece(before, choice->better) == NO_PIECE) {
        return (Flaw){.kind = NO_FLAW};
    }
    if (move_to(choice->move) == move_to(choice->better)) {
        bool differs = move_from(choice->move) != move_from(choice->better);
        return shown_by_best(differs ? FLAW_WRONG_CAPTURER : NO_FLAW, bit(square));
    }
    if (square == taken_on) {
        return shown_by_best(FLAW_RECAPTURE, bit(square));
    }
    bool is_more =
        PIECE_VALUES[piece_at(before, square)] > PIECE_VALUES[captured_piece(before, choice->move)];
    bool is_free = contains(winnable_pieces(before, opposite(choice->us)), square);
    return shown_by_best(is_more && is_free ? FLAW_CAPTURE : NO_FLAW, bit(square));
}

/* A piece that the reply's line takes where it stands, and that the better move leaves safe. */
static Flaw left_under_attack(const Choice *choice, Bitboard among) {
    const ScoredLine *reply = choice->reply;
    Bitboard loose = winnable_pieces(&reply->start, choice->us) & among &
                     ~winnable_pieces(&choice->best_reply.start, choice->us);
    /* A piece that has taken its own worth is only being traded. */
    if (PIECE_VALUES[captured_piece(choice->before, choice->move)] >=
        PIECE_VALUES[piece_at(choice->before, move_from(choice->move))]) {
        loose &= ~bit(move_to(choice->move));
    }
    for (int ply = 0; ply < smaller(reply->length, 3); ply++) {
        Square square = capture_square(reply->moves[ply]);
        if (ply % 2 == 0 && contains(loose, square)) {
            return shown_by_reply(FLAW_UNDER_ATTACK, bit(square), ply + 1);
        }
        loose &= ~bit(move_from(reply->moves[ply]));
    }
    return (Flaw){.kind = NO_FLAW};
}

/* The reply takes something, even in a trade, that the answer to the better move leaves alone. */
static Flaw left_to_be_taken(const Choice *choice) {
    Move capture = choice->reply->moves[0];
    bool is_new = captured_piece(&choice->reply->start, capture) != NO_PIECE &&
                  !is_en_passant(capture) && move_to(capture) != move_to(choice->move) &&
                  (choice->best_reply.length == 0 || capture != choice->best_reply.moves[0]);
    return shown_by_reply(is_new ? FLAW_UNDER_ATTACK : NO_FLAW, bit(move_to(capture)), 1);
}

static bool may_castle(const Position *position, Color color) {
    return position->castling &
           (castling_right(color, KINGSIDE) | castling_right(color, QUEENSIDE));
}

/* The ply after which the line first gives check, within its side's first four moves; or 0. */
static int plies_to_check(const ScoredLine *line) {
    for (int plies = 1; plies <= smaller(line->length, 7); plies += 2) {
        if (line_position(line, plies).checkers) {
            return plies;
        }
    }
    return 0;
}

static Flaw weakened_king(const Choice *choice) {
    const Position *before = choice->before;
    const Position *after = &choice->reply->start;
    Square king = king_square(after, choice->us);
    if (is_endgame_for(after, choice->us) || is_castle(choice->move)) {
        return (Flaw){.kind = NO_FLAW};
    }
    if (may_castle(&choice->best_reply.start, choice->us) && !may_castle(after, choice->us)) {
        return shown_by_reply(FLAW_LOST_CASTLING, bit(king), 1);
    }
    /* Before castling, the centre pawns are there to be moved. */
    Bitboard cover = king_cover(before, choice->us) & ~file_set(FILE_D) & ~file_set(FILE_E);
    bool opens =
        contains(cover, move_from(choice->move)) && !contains(cover, move_from(choice->better));
    bool walks_out = move_to(choice->move) == king &&
                     count_squares(king_cover(after, choice->us)) <
                         count_squares(king_cover(&choice->best_reply.start, choice->us));
    int plies = plies_to_check(choice->reply);
    bool strips = count_squares(king_cover(after, choice->us)) <
                  count_squares(king_cover(before, choice->us));
    bool is_felt = plies ? opens || walks_out
                         : opens && strips && pieces_of(after, opposite(choice->us), QUEEN);
    return shown_by_reply(is_felt ? FLAW_EXPOSED_KING : NO_FLAW, bit(king), larger(plies, 1));
}

/* The kind of piece that the line's first moves take off for both sides, or NO_PIECE. */
static Piece traded_piece(const ScoredLine *line, int *plies) {
    for (int ply = 0; ply < 2 && ply + 1 < line->length; ply++) {
        Position position = line_position(line, ply);
        Move move = line->moves[ply];
        Piece taken = captured_piece(&position, move);
        bool is_even = PIECE_VALUES[taken] == PIECE_VALUES[piece_at(&position, move_from(move))];
        bool is_ours = ply == 0 || move_to(move) == move_to(line->moves[0]);
        if (taken != NO_PIECE && taken != PAWN && is_even && is_ours &&
            move_to(line->moves[ply + 1]) == move_to(move)) {
            *plies = ply + 2;
            return taken;
        }
    }
    return NO_PIECE;
}

static Flaw poor_trade(const Choice *choice) {
    int plies = 0;
    Piece traded = traded_piece(choice->best, &plies) == NO_PIECE
                       ? traded_piece(&choice->played, &plies)
                       : NO_PIECE;
    if (traded == NO_PIECE) {
        return (Flaw){.kind = NO_FLAW};
    }
    Position end = line_position(&choice->played, plies);
    FlawKind kind = material_lead(choice->before, choice->us) < 0 ? FLAW_TRADE_BEHIND : NO_FLAW;
    kind = traded == QUEEN ? FLAW_QUEEN_TRADE : kind;
    kind = officers_of(&end, WHITE) || officers_of(&end, BLACK) ? kind : FLAW_PAWN_ENDING;
    return shown_by_reply(kind, 0, plies - 1);
}

static Flaw missed_trade(const Choice *choice) {
    const Position *before = choice->before;
    Piece taken = captured_piece(before, choice->better);
    bool is_even =
        taken != NO_PIECE && choice->best->length > 1 &&
        PIECE_VALUES[taken] == PIECE_VALUES[piece_at(before, move_from(choice->better))] &&
        move_to(choice->best->moves[1]) == move_to(choice->better);
    bool is_missed = is_even && move_to(choice->move) != move_to(choice->better);
    return (Flaw){is_missed ? FLAW_MISSED_TRADE : NO_FLAW, true,
                  bit(capture_square(choice->better)), 2};
}

/* Both moves take the same piece out of an attack. */
static Flaw wrong_retreat(const Choice *choice) {
    Square from = move_from(choice->move);
    bool must_go = piece_at(choice->before, from) == KING
                       ? choice->before->checkers
                       : contains(winnable_pieces(choice->before, choice->us), from);
    bool is_same =
        from == move_from(choice->better) && move_to(choice->move) != move_to(choice->better);
    return shown_by_best(must_go && is_same ? FLAW_WRONG_RETREAT : NO_FLAW, bit(from));
}

static Flaw neglected_duty(const Choice *choice) {
    const Position *before = choice->before;
    Bitboard asleep = undeveloped_pieces(before, choice->us);
    Square king = king_square(before, choice->us);
    if (is_endgame_for(before, choice->us)) {
        int reached = steps_from_edges(king_square(&choice->best_reply.start, choice->us));
        bool is_idle = reached > steps_from_edges(king) &&
                       steps_from_edges(king_square(&choice->reply->start, choice->us)) <=
                           steps_from_edges(king);
        return shown_by_best(is_idle ? FLAW_IDLE_KING : NO_FLAW, bit(king));
    }
    if (is_castle(choice->move) || contains(asleep, move_from(choice->move))) {
        return (Flaw){.kind = NO_FLAW};
    }
    if (is_castle(choice->better)) {
        return shown_by_best(FLAW_UNCASTLED, bit(king));
    }
    Bitboard woken = asleep & bit(move_from(choice->better));
    return shown_by_best(woken && !before->checkers ? FLAW_DEVELOPMENT : NO_FLAW, woken);
}

/* A chance that one line takes, and that its fellow does not. */
static Flaw chance_of(const Choice *choice, FlawKind kind, bool is_missed) {
    Flaw chance;
    Flaw other;
    if (!takes_chance(is_missed ? choice->best : choice->reply, kind, &chance)) {
        return (Flaw){.kind = NO_FLAW};
    }
    bool is_shared =
        takes_chance(is_missed ? &choice->played : &choice->best_reply, kind, &other) &&
        other.targets == chance.targets && other.length <= chance.length;
    chance.is_missed = is_missed;
    return is_shared ? (Flaw){.kind = NO_FLAW} : chance;
}

static Flaw first_chance(const Choice *choice, FlawKind first, FlawKind last, bool is_missed) {
    Flaw flaw = {.kind = NO_FLAW};
    for (FlawKind kind = first; kind <= last && !flaw.kind; kind++) {
        flaw = chance_of(choice, kind, is_missed);
    }
    return flaw;
}

Flaw find_flaw(const ScoredLine *best, Move move, const ScoredLine *reply, Square taken_on) {
    const Position *before = &best->start;
    const Choice choice = {before,
                           best,
                           reply,
                           line_through(before, move, reply),
                           line_after_first(best),
                           move,
                           best->moves[0],
                           before->turn};
    /* Who had more to gain than the other side now has, has first of all missed something. */
    bool had_more = best->score > reply->score;
    Flaw capture = missed_capture(&choice, taken_on);
    const Flaw by_weight[] = {
        capture.kind == FLAW_RECAPTURE || (capture.kind == FLAW_CAPTURE && had_more)
            ? capture
            : (Flaw){.kind = NO_FLAW},
        left_under_attack(&choice, officers_of(&reply->start, choice.us)),
        first_chance(&choice, FLAW_KEY_SQUARE, FLAW_KING_ATTACK, had_more),
        weakened_king(&choice),
        first_chance(&choice, FLAW_KEY_SQUARE, FLAW_KING_ATTACK, !had_more),
        capture,
        left_under_attack(&choice, reply->start.by_piece[PAWN]),
        poor_trade(&choice),
        first_chance(&choice, FLAW_PIN, FLAW_PAWN_RAID, had_more),
        first_chance(&choice, FLAW_PIN, FLAW_PAWN_RAID, !had_more),
        neglected_duty(&choice),
        missed_trade(&choice),
        chance_of(&choice, FLAW_CHECK, had_more),
        chance_of(&choice, FLAW_CHECK, !had_more),
        wrong_retreat(&choice),
        left_to_be_taken(&choice),
    };
    for (size_t index = 0; index < sizeof by_weight / sizeof *by_weight; index++) {
        if (by_weight[index].kind) {
            return by_weight[index];
        }
    }
    return (Flaw){.kind = NO_FLAW};
}
