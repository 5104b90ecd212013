/* The times that a host gives with a game to review. */
#pragma once

#include "protocol/fields.h"

/* The list `times`, borrowed, or NULL. Check the fields' complaint. */
const json_t *read_move_times(Fields fields, int plies);
