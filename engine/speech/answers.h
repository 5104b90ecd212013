/* The facts that answer a player's question. */
#pragma once

#include <jansson.h>

#include "speech/voice.h"

/* By Question, and ending with NULL. Each is also its answer's event type and message. */
extern const char *const QUESTION_WORDS[];

bool question_needs_square(Question question);

/* { type, text, data } */
json_t *describe_answer(const Voice *voice, const Command *command, const Event *event);

/* All that a player needs on coming back to a game. */
json_t *resumed_facts(const Voice *voice);

/* Adds what is told as a game begins: its time control, and in Chess960 its back rank. */
json_t *with_conditions(json_t *facts, const Session *session);

/* move_facts, and whether the move gave check or mate. */
json_t *past_move_facts(const Position *position, Move move);

/* Adds the game's ending, its winner and its loser. */
json_t *with_result(json_t *facts, const Session *session, Ending ending, Color winner);

/* { type, by }, or null. */
json_t *pending_request_fact(const Session *session);

/* Adds what is told of a position that a player asks to import. */
json_t *with_proposal(json_t *facts, const Position *position);
