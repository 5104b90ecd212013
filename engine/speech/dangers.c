/* What is in danger, and what a move has put in danger. */
#include "speech/dangers.h"

#include "speech/facts.h"

static json_t *plus_pins(json_t *list, const Position *position, const Pins *pins) {
    for (int index = 0; index < pins->count; index++) {
        Pin pin = pins->pins[index];
        json_t *facts = occupant_fact(position, pin.pinned);
        facts = with(facts, "pinner", occupant_fact(position, pin.pinner));
        list = plus(list, with(facts, "behind", occupant_fact(position, pin.behind)));
    }
    return list;
}

Bitboard capturers_of(const Position *position, Square square) {
    Color owner = color_at(position, square);
    bool is_passing = position->en_passant == (square ^ 8) && owner != position->turn;
    return attackers_by(position, opposite(owner), square) |
           (is_passing ? en_passant_capturers(position) : 0);
}

/* The pieces that can be won, dearest first, each with its attackers. */
static json_t *winnable_fact(const Position *position, Color owner, Bitboard winnable) {
    json_t *list = json_array();
    for (int piece = QUEEN; piece >= PAWN; piece--) {
        for (Bitboard rest = winnable & position->by_piece[piece]; rest;) {
            Square square = pop_by_file(&rest);
            json_t *facts =
                with(occupant_fact(position, square), "attackers",
                     occupants_by_worth(position, capturers_of(position, square), true));
            list = plus(
                list, with(facts, "defended", json_boolean(attackers_by(position, owner, square))));
        }
    }
    return list;
}

json_t *mate_fact(const Position *position, Color color, Move mate) {
    Position turned = with_turn(position, color);
    return mate ? move_facts(&turned, mate) : json_null();
}

void find_threats(const Session *session, const Command *command, Threats *threats) {
    const Position *position = session_position(session);
    Color us = asker(session, command);
    threats->us = us;
    threats->checkers = position->turn == us ? position->checkers : 0;
    threats->promotions = threatened_promotions(position, opposite(us));
    for (Color color = WHITE; color <= BLACK; color++) {
        bool is_moot = color == us && session->ending != NO_ENDING;
        threats->mates[color] = is_moot ? NO_MOVE : threatened_mate(position, color);
        threats->winnable[color] = winnable_pieces(position, color);
        threats->pins[color] = find_pins(position, color);
    }
}

json_t *threat_facts(const Session *session, const Command *command) {
    const Position *position = session_position(session);
    Threats threats;
    find_threats(session, command, &threats);
    Color us = threats.us;
    Color them = opposite(us);
    bool calm = !threats.checkers && !threats.promotions && !threats.mates[them] &&
                !threats.pins[us].count && !threats.winnable[us];

    json_t *facts = with(json_object(), "color", color_fact(us));
    facts = with(facts, "calm", json_boolean(calm));
    facts = with(facts, "check", json_boolean(threats.checkers));
    facts = with(facts, "checkers", occupants_fact(position, threats.checkers));
    facts = with(facts, "mate", mate_fact(position, them, threats.mates[them]));
    facts = with(facts, "ownMate", mate_fact(position, us, threats.mates[us]));
    facts = with(facts, "promotions", squares_fact(threats.promotions));
    facts = with(facts, "endangered", winnable_fact(position, us, threats.winnable[us]));
    facts = with(facts, "winnable", winnable_fact(position, them, threats.winnable[them]));
    json_t *pins = plus_pins(json_array(), position, &threats.pins[us]);
    return with(facts, "pins", plus_pins(pins, position, &threats.pins[them]));
}

json_t *effect_facts(const Position *position, Move move, bool with_trivial) {
    Effects effects;
    if (!find_effects(position, move, &effects) ||
        (!with_trivial && !drop_trivial_effects(position, move, &effects))) {
        return json_null();
    }
    const Position *after = &effects.after;
    json_t *uncovers = json_array();
    for (Bitboard rest = effects.uncovering; rest;) {
        Square slider = pop_by_file(&rest);
        json_t *targets = occupants_by_worth(after, effects.uncovered[slider], false);
        uncovers = plus(uncovers, with(occupant_fact(after, slider), "targets", targets));
    }
    json_t *facts = with(json_object(), "color", color_fact(position->turn));
    facts = with(facts, "attacks", occupants_by_worth(after, effects.attacked, false));
    facts = with(facts, "uncovers", uncovers);
    facts = with(facts, "pins", plus_pins(json_array(), after, &effects.pins));
    return with(facts, "mate", mate_fact(after, position->turn, effects.mate));
}
