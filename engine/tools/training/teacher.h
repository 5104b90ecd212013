/* Labels positions as the `eval` command of Stockfish 15.1 does, from the network file that its
 * `export_net` command writes. Asking the program itself takes 200 times as long. */
#pragma once

#include "chess/position.h"

typedef struct Teacher Teacher;

/* If the file cannot be read or is not such a network, says so and gives NULL. Ends with `free`. */
Teacher *teacher_load(const char *path);

/* In centipawns, for the side to move. Quickest for a position much like the last. */
int teacher_judge(Teacher *teacher, const Position *position);
