/* The names of openings. As in facts.h, NULL means that memory ran out. */
#pragma once

#include "analysis/openings.h"
#include "speech/voice.h"

/* A string: the family, with any variation after a colon. */
json_t *opening_name(const Voice *voice, const Opening *opening);

/* { opening, text }: the code and name of a game's opening, or JSON null with the reason why. */
json_t *describe_opening(const Voice *voice, const History *history);

/* For a review: the opening, and the move that left it. JSON null where there is none. */
json_t *describe_known_line(const Voice *voice, const History *history);
