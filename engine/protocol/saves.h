/* The format of a saved game, which docs/saves.md describes. */
#pragma once

#include "protocol/calls.h"

/* The save as a JSON string, or NULL when memory runs out. */
json_t *write_save(const Game *game, double now);

/* Fills a zeroed game, whose voice has its catalogue. Gives JSON null, or the facts of what is
 * wrong with the save, or NULL when memory runs out. */
json_t *read_save(const char *text, double now, Game *game, Outcome *outcome);
