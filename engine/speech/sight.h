/* The facts that a sighted player reads off the board. */
#pragma once

#include <jansson.h>

#include "speech/voice.h"

/* Answers one question. */
typedef json_t *Answer(const Session *session, const Command *command);

/* Adds to a copy of an answer's facts how they are to be told, which is no part of its `data`. */
typedef json_t *Phrasing(json_t *facts, const Voice *voice, const Command *command);

/* lines.c: what stands where. */
Answer board_facts, diagram_facts, rank_facts, file_facts, diagonal_facts, nearest_facts,
    find_facts;

/* armies.c */
Answer pieces_facts, material_facts;

/* board_rows.c */
Phrasing with_board_rows;

/* reach.c */
Answer attacker_facts, destination_facts, capture_facts;

/* Adds where the piece can go: `to`, and the same split into `quiet` and `captures`. */
json_t *with_destinations(json_t *facts, const Position *position, Square from);

/* The side that a question is asked for. */
static inline Color asker(const Session *session, const Command *command) {
    return command->by == NO_COLOR ? session_turn(session) : command->by;
}
