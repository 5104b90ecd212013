/* The facts that a sighted player reads off the board. */
#pragma once

#include <jansson.h>

#include "session/session.h"

/* Answers one question. */
typedef json_t *Answer(const Session *session, const Command *command);

/* lines.c: what stands where. */
Answer board_facts, diagram_facts, rank_facts, file_facts, diagonal_facts, nearest_facts,
    find_facts;

/* armies.c */
Answer pieces_facts, material_facts;

/* dangers.c */
Answer attacker_facts, destination_facts, threat_facts;

/* Adds where the piece can go: `to`, and the same split into `quiet` and `captures`. */
json_t *with_destinations(json_t *facts, const Position *position, Square from);

/* What a move changed. JSON null if that is nothing worth telling. */
json_t *effect_facts(const Position *position, Move move);

/* The side that a question is asked for. */
static inline Color asker(const Session *session, const Command *command) {
    return command->by == NO_COLOR ? session_turn(session) : command->by;
}
