/* What is told of game clocks. */
#pragma once

#include <jansson.h>

#include "speech/voice.h"

/* Adds `control`: the time that each side starts with, the increment and the delay. */
json_t *with_time_control(json_t *facts, const Session *session);

/* Adds `clocks`: both, the asker's or else the listener's first. `running` is what the side to move
 * has, in milliseconds. */
json_t *with_clocks(json_t *facts, const Voice *voice, Color asker, int running);
