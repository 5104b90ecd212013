/* JSON to and from text. Jansson alone reports a want of memory as bad JSON, or not at all. */
#pragma once

#include <jansson.h>

#include "chess/text.h"

/* NULL when the text is not JSON or memory runs out; `out_of_memory` says which. */
json_t *read_json(const char *bytes, size_t length, size_t flags, bool *out_of_memory);

/* Adds the value to the text and takes it over. False when memory runs out or it is NULL. */
bool write_json(Text *text, json_t *value);
