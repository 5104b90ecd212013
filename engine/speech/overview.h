/* What a review says of the game as a whole. As in facts.h, NULL means that memory ran out. */
#pragma once

#include "analysis/review.h"
#include "speech/voice.h"

/* overview.c: adds `opening`, `accuracy`, `time` and `practice` to what describe_review gave, and
 * takes that over. `times` is NULL, or a checked list of each half-move's milliseconds or null. */
json_t *with_overview(json_t *described, const Voice *voice, const Review *review,
                      const json_t *times);

/* practice.c: the kind of fault that cost the listener most, among a review's described moves. */
json_t *describe_practice(const Voice *voice, const json_t *moves);
