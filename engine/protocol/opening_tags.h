/* A game's opening in its PGN. */
#pragma once

#include "chess/pgn.h"
#include "speech/voice.h"

/* Adds the ECO and Opening tags, in English, to a game that has neither. False when memory runs
 * out. */
bool add_opening_tags(PgnGame *game, const Voice *voice);
