#include "analysis/tactics.h"

#include "chess/exchange.h"
#include "chess/movegen.h"

Position with_turn(const Position *position, Color color) {
    Position turned = *position;
    if (position->turn != color) {
        position_pass(position, &turned);
        turned.checkers = 0;
    }
    return turned;
}

Bitboard destinations(const Position *position, Square from) {
    Color color = color_at(position, from);
    if (color == NO_COLOR) {
        return 0;
    }
    Position turned = with_turn(position, color);
    return legal_targets(&turned, from) & ~position->by_piece[KING];
}

/* What the side to move gains by capturing on a square, if both sides stop when it suits them.
 * Each takes with its cheapest piece that may legally do so. */
static int capture_gain(const Position *position, Square victim) {
    Bitboard attackers = attackers_by(position, position->turn, victim);
    for (Piece piece = PAWN; piece <= KING; piece++) {
        for (Bitboard rest = attackers & position->by_piece[piece]; rest;) {
            Move move = move_between(position, pop_square(&rest), victim, QUEEN);
            if (!king_attackers_after(position, move)) {
                Position next = position_after(position, move);
                int promoted = is_promotion(move) ? PIECE_VALUES[QUEEN] - PIECE_VALUES[PAWN] : 0;
                int gain = PIECE_VALUES[piece_at(position, victim)] + promoted -
                           capture_gain(&next, victim);
                return gain > 0 ? gain : 0;
            }
        }
    }
    return 0;
}

static Bitboard winnable_en_passant(const Position *position) {
    for (Bitboard rest = en_passant_capturers(position); rest;) {
        Move move = move_of(pop_square(&rest), position->en_passant, MOVE_EN_PASSANT);
        Position next = position_after(position, move);
        if (capture_gain(&next, move_to(move)) < PIECE_VALUES[PAWN]) {
            return bit(capture_square(move));
        }
    }
    return 0;
}

Bitboard winnable_pieces(const Position *position, Color owner) {
    Position turned = with_turn(position, opposite(owner));
    /* A check must be answered anyway: it should not hide what is defended and what is not. */
    Bitboard checkers = position->turn == owner ? position->checkers : 0;
    Bitboard winnable = winnable_en_passant(&turned);
    for (Bitboard rest = position->by_color[owner] & ~position->by_piece[KING]; rest;) {
        Square square = pop_square(&rest);
        bool wins = !checkers && capture_gain(&turned, square) > 0;
        for (Bitboard takers = checkers ? attackers_by(&turned, turned.turn, square) : 0; takers;) {
            Move move = move_between(&turned, pop_square(&takers), square, QUEEN);
            wins |= !king_attackers_after(&turned, move) && exchange_gains(&turned, move, 1);
        }
        winnable |= wins ? bit(square) : 0;
    }
    return winnable;
}

static bool is_worth_shielding(const Position *position, Pin pin) {
    Piece behind = piece_at(position, pin.behind);
    return behind == KING || (PIECE_VALUES[behind] > PIECE_VALUES[piece_at(position, pin.pinned)] &&
                              PIECE_VALUES[behind] > PIECE_VALUES[piece_at(position, pin.pinner)]);
}

Pins find_pins(const Position *position, Color owner) {
    Pins found = {.count = 0};
    Bitboard named = position->by_piece[KING];
    Bitboard own = position->by_color[owner];
    for (Piece shielded = KING; shielded >= ROOK; shielded--) {
        for (Bitboard rest = pieces_of(position, owner, shielded); rest;) {
            Square behind = pop_square(&rest);
            Bitboard sliders = ~own & ((bishop_rays(behind) & diagonal_sliders(position)) |
                                       (rook_rays(behind) & straight_sliders(position)));
            while (sliders) {
                Square pinner = pop_square(&sliders);
                Bitboard blockers = between(behind, pinner) & occupied_squares(position);
                if (several(blockers) || !(blockers & own & ~named)) {
                    continue;
                }
                Pin pin = {first_square(blockers), pinner, behind};
                if (is_worth_shielding(position, pin)) {
                    found.pins[found.count++] = pin;
                    named |= blockers;
                }
            }
        }
    }
    return found;
}

Move threatened_mate(const Position *position, Color color) {
    if (position->turn != color && position->checkers) {
        return NO_MOVE;
    }
    Position turned = with_turn(position, color);
    MoveList list;
    list_legal_moves(&turned, &list);
    for (int index = 0; index < list.count; index++) {
        Position next = position_after(&turned, list.moves[index]);
        if (next.checkers && !has_legal_move(&next)) {
            return list.moves[index];
        }
    }
    return NO_MOVE;
}

Bitboard threatened_promotions(const Position *position, Color color) {
    Position turned = with_turn(position, color);
    Bitboard squares = 0;
    for (Bitboard pawns = pieces_of(position, color, PAWN); pawns;) {
        Square from = pop_square(&pawns);
        for (Bitboard rest = destinations(position, from) & BACK_RANKS; rest;) {
            Square to = pop_square(&rest);
            squares |= exchange_gains(&turned, promotion_of(from, to, QUEEN), 1) ? bit(to) : 0;
        }
    }
    return squares;
}

static Bitboard attacks_from(const Position *position, Square square) {
    return piece_attacks(color_at(position, square), piece_at(position, square), square,
                         occupied_squares(position));
}

/* A pin on a pawn matters only when it is to the king. */
static Pins new_pins(const Position *before, const Position *after) {
    Pins old = find_pins(before, after->turn);
    Pins now = find_pins(after, after->turn);
    Pins fresh = {.count = 0};
    Bitboard known = 0;
    for (int index = 0; index < old.count; index++) {
        known |= bit(old.pins[index].pinned);
    }
    for (int index = 0; index < now.count; index++) {
        Pin pin = now.pins[index];
        bool matters = piece_at(after, pin.pinned) != PAWN || piece_at(after, pin.behind) == KING;
        if (matters && !contains(known, pin.pinned)) {
            fresh.pins[fresh.count++] = pin;
        }
    }
    return fresh;
}

static bool has_effects(const Effects *effects) {
    return effects->attacked || effects->uncovering || effects->pins.count || effects->mate;
}

bool find_effects(const Position *position, Move move, Effects *effects) {
    Color us = position->turn;
    *effects = (Effects){.after = position_after(position, move)};
    const Position *after = &effects->after;
    /* Nearly every move attacks some defended pawn, and that is not news. */
    Bitboard targets = after->by_color[after->turn] & ~after->by_piece[KING] &
                       (~after->by_piece[PAWN] | winnable_pieces(after, after->turn));
    Square from = is_castle(move) ? castling_rook(position, us, move_wing(move)) : move_from(move);
    Square to = is_castle(move) ? castling_rook_target(us, move_wing(move)) : move_to(move);
    effects->attacked = destinations(after, to) & ~attacks_from(position, from) & targets;

    /* In Chess960 a castling rook may land where its king stood. */
    Bitboard stayed = position->by_color[us] & after->by_color[us] & ~bit(to);
    for (Bitboard rest = stayed & (diagonal_sliders(after) | straight_sliders(after)); rest;) {
        Square slider = pop_square(&rest);
        effects->uncovered[slider] =
            destinations(after, slider) & ~attacks_from(position, slider) & targets;
        effects->uncovering |= effects->uncovered[slider] ? bit(slider) : 0;
    }
    effects->pins = new_pins(position, after);
    for (int index = 0; index < effects->pins.count; index++) {
        Pin pin = effects->pins.pins[index];
        effects->attacked &= pin.pinner == to ? ~bit(pin.pinned) : ALL_SQUARES;
    }
    effects->mate = threatened_mate(after, us);
    return has_effects(effects);
}

bool drop_trivial_effects(const Position *position, Move move, Effects *effects) {
    const Position *after = &effects->after;
    /* An attack that wins nothing at most offers a trade, and only one of queens is news. */
    Bitboard serious = winnable_pieces(after, after->turn) | after->by_piece[QUEEN];
    serious &= effects->mate ? ~bit(move_to(effects->mate)) : ALL_SQUARES;
    effects->attacked &= serious;
    /* A piece that is about to be taken back will have no time for a pawn. */
    if (captured_piece(position, move) != NO_PIECE &&
        contains(winnable_pieces(after, position->turn), move_to(move))) {
        effects->attacked &= ~after->by_piece[PAWN];
    }
    for (Bitboard rest = effects->uncovering; rest;) {
        Square slider = pop_square(&rest);
        effects->uncovered[slider] &= serious & ~effects->attacked;
        effects->uncovering ^= effects->uncovered[slider] ? 0 : bit(slider);
    }
    int kept = 0;
    for (int index = 0; index < effects->pins.count; index++) {
        Pin pin = effects->pins.pins[index];
        if (piece_at(after, pin.pinned) != PAWN || contains(serious, pin.pinned)) {
            effects->pins.pins[kept++] = pin;
        }
    }
    effects->pins.count = kept;
    return has_effects(effects);
}
