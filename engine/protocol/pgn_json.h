/* Games as JSON, written straight to text: trees for a collection would take longer than reading
 * it. When memory runs out, `out` says so. */
#pragma once

#include "chess/pgn.h"
#include "speech/voice.h"

/* Finds line numbers by counting from the place that was last asked about. */
typedef struct {
    const char *place;
    int line;
} LineCounter;

typedef struct {
    Text *out;
    const Voice *voice;
    const PgnGame *game;
    int number; /* from 1 */
    LineCounter *lines;
} GameWriter;

/* Takes over `value`, which is NULL if memory ran out. */
void add_json(Text *out, json_t *value);

/* These write members of an object, without its braces. */
void write_game_summary(const GameWriter *writer);
void write_game_in_full(const GameWriter *writer);
