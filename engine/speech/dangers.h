/* The dangers of a position, and those that a move has brought. */
#pragma once

#include "analysis/tactics.h"
#include "speech/sight.h"

typedef struct {
    Color us; /* who asks */
    Bitboard checkers;
    Bitboard promotions;            /* of the other side */
    Move mates[COLOR_COUNT];        /* by the side that would give it */
    Bitboard winnable[COLOR_COUNT]; /* by owner, as are the pins */
    Pins pins[COLOR_COUNT];
} Threats;

void find_threats(const Session *session, const Command *command, Threats *threats);

/* The enemies that attack a piece, pinned or not, and those that could take it en passant. */
Bitboard capturers_of(const Position *position, Square square);

/* The facts of a move that `color` would make, were it its turn. JSON null for no move. */
json_t *mate_fact(const Position *position, Color color, Move mate);

Answer threat_facts;

/* urgency.c */
Phrasing with_told_dangers;

/* What a move changed. JSON null if that is nothing worth telling. */
json_t *effect_facts(const Position *position, Move move, bool with_trivial);
