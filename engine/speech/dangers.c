/* What attacks what. */
#include "analysis/tactics.h"
#include "speech/facts.h"
#include "speech/sight.h"

/* Placed pieces by kind: from the pawn up, as they would capture, or from the king down. */
static json_t *by_worth(const Position *position, Bitboard squares, bool cheapest_first) {
    json_t *list = json_array();
    for (int step = 0; step < PIECE_COUNT; step++) {
        Bitboard kind = squares & position->by_piece[cheapest_first ? step : KING - step];
        for (Bitboard rest = kind; rest;) {
            json_t *facts = occupant_fact(position, pop_by_file(&rest));
            /* "Your rook and your rook" would not do: such pieces need their squares. */
            list = plus(list, several(kind) ? with(facts, "twin", json_true()) : facts);
        }
    }
    return list;
}

json_t *attacker_facts(const Session *session, const Command *command) {
    const Position *position = session_position(session);
    Color owner = color_at(position, command->square);
    /* An empty square is told from the asker's side: the danger first. */
    Color ours = owner == NO_COLOR ? asker(session, command) : owner;
    json_t *facts = occupant_fact(position, command->square);
    facts = with(facts, "enPassant", json_boolean(position->en_passant == (command->square ^ 8)));
    for (Color color = WHITE; color <= BLACK; color++) {
        Bitboard attackers = attackers_by(position, color, command->square);
        facts = with(facts, COLOR_WORDS[color], squares_fact(attackers));
        if (owner == NO_COLOR && color != ours) {
            /* A king in check does not shelter the square behind it. */
            Bitboard occupied = occupied_squares(position) ^ pieces_of(position, ours, KING);
            attackers =
                attackers_of(position, command->square, occupied) & position->by_color[color];
        }
        facts = with(facts, color == ours ? "defenders" : "attackers",
                     by_worth(position, attackers, true));
    }
    return facts;
}

json_t *destination_facts(const Session *session, const Command *command) {
    return with_destinations(occupant_fact(session_position(session), command->square),
                             session_position(session), command->square);
}

json_t *with_destinations(json_t *facts, const Position *position, Square from) {
    Bitboard targets = destinations(position, from);
    Bitboard captures = targets & occupied_squares(position);
    facts = with(facts, "to", squares_fact(targets));
    facts = with(facts, "quiet", squares_fact(targets & ~captures));
    return with(facts, "captures", by_worth(position, captures, false));
}

static json_t *plus_pins(json_t *list, const Position *position, const Pins *pins) {
    for (int index = 0; index < pins->count; index++) {
        Pin pin = pins->pins[index];
        json_t *facts = occupant_fact(position, pin.pinned);
        facts = with(facts, "pinner", occupant_fact(position, pin.pinner));
        list = plus(list, with(facts, "behind", occupant_fact(position, pin.behind)));
    }
    return list;
}

/* The pieces that can be won, dearest first, each with its attackers. */
static json_t *winnable_fact(const Position *position, Color owner) {
    Bitboard winnable = winnable_pieces(position, owner);
    json_t *list = json_array();
    for (int piece = QUEEN; piece >= PAWN; piece--) {
        for (Bitboard rest = winnable & position->by_piece[piece]; rest;) {
            Square square = pop_by_file(&rest);
            Bitboard attackers = attackers_by(position, opposite(owner), square);
            if (position->en_passant == (square ^ 8) && owner != position->turn) {
                attackers |= en_passant_capturers(position);
            }
            json_t *facts = with(occupant_fact(position, square), "attackers",
                                 by_worth(position, attackers, true));
            list = plus(
                list, with(facts, "defended", json_boolean(attackers_by(position, owner, square))));
        }
    }
    return list;
}

static json_t *mate_fact(const Position *position, Color color, Move mate) {
    Position turned = with_turn(position, color);
    return mate ? move_facts(&turned, mate) : json_null();
}

json_t *threat_facts(const Session *session, const Command *command) {
    const Position *position = session_position(session);
    Color us = asker(session, command);
    Color them = opposite(us);
    Bitboard checkers = position->turn == us ? position->checkers : 0;
    Pins ours = find_pins(position, us);
    Pins theirs = find_pins(position, them);
    Move mate = threatened_mate(position, them);
    Bitboard promotions = threatened_promotions(position, them);
    bool calm = !checkers && !promotions && !mate && !ours.count && !winnable_pieces(position, us);

    json_t *facts = with(json_object(), "color", color_fact(us));
    facts = with(facts, "calm", json_boolean(calm));
    facts = with(facts, "check", json_boolean(checkers));
    facts = with(facts, "checkers", occupants_fact(position, checkers));
    facts = with(facts, "mate", mate_fact(position, them, mate));
    facts = with(facts, "promotions", squares_fact(promotions));
    facts = with(facts, "endangered", winnable_fact(position, us));
    facts = with(facts, "winnable", winnable_fact(position, them));
    return with(facts, "pins",
                plus_pins(plus_pins(json_array(), position, &ours), position, &theirs));
}

json_t *effect_facts(const Position *position, Move move) {
    Effects effects;
    if (!find_effects(position, move, &effects)) {
        return json_null();
    }
    const Position *after = &effects.after;
    json_t *uncovers = json_array();
    for (Bitboard rest = effects.uncovering; rest;) {
        Square slider = pop_by_file(&rest);
        json_t *targets = by_worth(after, effects.uncovered[slider], false);
        uncovers = plus(uncovers, with(occupant_fact(after, slider), "targets", targets));
    }
    json_t *facts = with(json_object(), "color", color_fact(position->turn));
    facts = with(facts, "attacks", by_worth(after, effects.attacked, false));
    facts = with(facts, "uncovers", uncovers);
    facts = with(facts, "pins", plus_pins(json_array(), after, &effects.pins));
    return with(facts, "mate", mate_fact(after, position->turn, effects.mate));
}
