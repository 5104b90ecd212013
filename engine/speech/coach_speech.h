/* Reviews and hints, as the JSON that hosts receive. NULL means that memory ran out. */
#pragma once

#include "analysis/hint.h"
#include "analysis/review.h"
#include "speech/voice.h"

/* review_speech.c: for a finished review whose moments are marked. */
json_t *describe_review(const Voice *voice, const Review *review);

/* hint_speech.c */
json_t *describe_hint(const Voice *voice, const Hint *hint);
