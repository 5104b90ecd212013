/* How a game came out, as PGN has it. */
#pragma once

typedef enum { RESULT_UNKNOWN, RESULT_WHITE_WINS, RESULT_BLACK_WINS, RESULT_DRAW } PgnResult;

extern const char *const RESULT_WORDS[];
