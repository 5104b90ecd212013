/* What attacks a square, where a piece can go, and what can be taken. */
#include "analysis/tactics.h"
#include "chess/movegen.h"
#include "speech/facts.h"
#include "speech/sight.h"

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
                     occupants_by_worth(position, attackers, true));
    }
    return facts;
}

json_t *destination_facts(const Session *session, const Command *command) {
    return with_destinations(occupant_fact(session_position(session), command->square),
                             session_position(session), command->square);
}

json_t *with_destinations(json_t *facts, const Position *position, Square from) {
    Bitboard targets = destinations(position, from);
    Bitboard taken = targets & occupied_squares(position);
    /* In Chess960 the king castles by going to its own rook. */
    Bitboard rooks = taken ? taken & position->by_color[color_at(position, from)] : 0;
    if (rooks) {
        json_t *castles = json_array();
        for (Bitboard rest = rooks; rest;) {
            Square rook = pop_square(&rest);
            json_t *wing = word_fact(WING_WORDS[rook > from ? KINGSIDE : QUEENSIDE]);
            castles = plus(castles, with(occupant_fact(position, rook), "castle", wing));
        }
        facts = with(facts, "castles", castles);
    }
    facts = with(facts, "to", squares_fact(targets));
    facts = with(facts, "quiet", squares_fact(targets & ~taken));
    return with(facts, "captures", occupants_by_worth(position, taken & ~rooks, false));
}

static json_t *plus_target(json_t *list, const Position *position, Square square, Bitboard takers,
                           bool en_passant) {
    if (!takers) {
        return list;
    }
    json_t *facts = with(occupant_fact(position, square), "enPassant", json_boolean(en_passant));
    return plus(list, with(facts, "takers", occupants_by_worth(position, takers, true)));
}

/* Off its turn, a side's captures are those that it would have if it were to move. */
json_t *capture_facts(const Session *session, const Command *command) {
    const Position *position = session_position(session);
    Color us = asker(session, command);
    bool over = session->ending != NO_ENDING;
    Position turned = with_turn(position, us);
    MoveList legal;
    list_legal_moves(&turned, &legal);
    json_t *moves = json_array();
    json_t *targets = json_array();
    for (int piece = QUEEN; piece >= PAWN && !over; piece--) {
        for (Bitboard rest = pieces_of(position, opposite(us), (Piece)piece); rest;) {
            Square square = pop_by_file(&rest);
            Bitboard takers = 0;
            Bitboard passers = 0;
            for (int index = 0; index < legal.count; index++) {
                Move move = legal.moves[index];
                if (capture_square(move) == square) {
                    moves = plus(moves, uci_fact(position, move));
                    *(is_en_passant(move) ? &passers : &takers) |= bit(move_from(move));
                }
            }
            targets = plus_target(targets, position, square, takers, false);
            targets = plus_target(targets, position, square, passers, true);
        }
    }
    json_t *facts = with(json_object(), "color", color_fact(us));
    facts = with(facts, "turn", color_fact(position->turn));
    facts = with(facts, "waiting", json_boolean(position->turn != us));
    facts = with(facts, "check", json_boolean(position->checkers));
    facts = with(facts, "over", json_boolean(over));
    return with(with(facts, "moves", moves), "targets", targets);
}
