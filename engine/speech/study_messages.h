/* The built-in messages that play does not need. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

/* False when memory runs out. */
bool add_study_messages(json_t *catalogue);
