/* Each side's pieces, and what has been captured. */
#include <stdlib.h>

#include "chess/exchange.h"
#include "speech/facts.h"
#include "speech/sight.h"

static json_t *army_facts(const Position *position, Color color, Piece kind) {
    json_t *groups = json_array();
    for (int piece = KING; piece >= PAWN; piece--) {
        Bitboard squares = pieces_of(position, color, (Piece)piece);
        if (squares && (kind == NO_PIECE || (int)kind == piece)) {
            json_t *group = with(json_object(), "piece", piece_fact((Piece)piece));
            groups = plus(groups, with(group, "squares", squares_fact(squares)));
        }
    }
    return with(with(json_object(), "color", color_fact(color)), "groups", groups);
}

json_t *pieces_facts(const Session *session, const Command *command) {
    bool is_own = command->color == NO_COLOR && command->piece == NO_PIECE;
    Color wanted = is_own ? command->by : command->color;
    json_t *armies = json_array();
    for (Color color = WHITE; color <= BLACK; color++) {
        if (wanted == NO_COLOR || wanted == color) {
            armies = plus(armies, army_facts(session_position(session), color, command->piece));
        }
    }
    return with(with(json_object(), "piece", piece_fact(command->piece)), "armies", armies);
}

static json_t *captures_fact(const int counts[PIECE_COUNT + 1]) {
    json_t *captures = json_array();
    for (int piece = QUEEN; piece >= PAWN; piece--) {
        if (counts[piece]) {
            json_t *group = with(json_object(), "piece", piece_fact((Piece)piece));
            captures = plus(captures, with(group, "count", json_integer(counts[piece])));
        }
    }
    return captures;
}

/* Captures come from the moves, since promotions and set-up positions would spoil a head count. */
json_t *material_facts(const Session *session, const Command *command) {
    (void)command;
    const History *history = &session->history;
    int taken[COLOR_COUNT][PIECE_COUNT + 1] = {{0}};
    Position position = history->start;
    for (int ply = 0; ply < history->count; ply++) {
        taken[position.turn][captured_piece(&position, history->moves[ply])]++;
        position = position_after(&position, history->moves[ply]);
    }
    int points[COLOR_COUNT] = {0};
    json_t *captured = json_object();
    json_t *totals = json_object();
    for (Color color = WHITE; color <= BLACK; color++) {
        for (Piece piece = PAWN; piece < KING; piece++) {
            points[color] += count_squares(pieces_of(&position, color, piece)) *
                             PIECE_VALUES[piece] / PIECE_VALUES[PAWN];
        }
        captured = with(captured, COLOR_WORDS[color], captures_fact(taken[color]));
        totals = with(totals, COLOR_WORDS[color], json_integer(points[color]));
    }
    int lead = points[WHITE] - points[BLACK];
    Color leader = lead > 0 ? WHITE : BLACK;
    json_t *facts = with(with(json_object(), "captured", captured), "points", totals);
    facts = with(facts, "leader", color_fact(lead ? leader : NO_COLOR));
    return with(facts, "lead", json_integer(abs(lead)));
}
