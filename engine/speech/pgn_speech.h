/* A PGN game's faults and annotations, in words. */
#pragma once

#include "chess/pgn.h"
#include "speech/voice.h"

/* { code, text, data }, or NULL when memory runs out. */
json_t *describe_pgn_fault(const Voice *voice, const PgnGame *game, const PgnFault *fault,
                           int game_number, int line);

/* These add what a line's items say from `index` up to `end`, leaving out its variations. */
void speak_comments(const PgnGame *game, int index, int end, Text *out);
void speak_glyphs(const Voice *voice, const PgnGame *game, int index, int end, Text *out);
