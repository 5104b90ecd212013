/* Moves, squares and pieces in words, as people say them and as dictation writes them down. The
 * words are the catalogue's. */
#pragma once

#include <jansson.h>

#include "chess/move_text.h"

/* Reads notation or words. False when the text is neither. */
bool read_typed_move(const json_t *catalogue, const char *text, MoveText *move);

/* { square, file, rank, piece } that the text names, each null if it does not. */
json_t *named_facts(const json_t *catalogue, const char *text);
