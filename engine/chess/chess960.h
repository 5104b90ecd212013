/* The starting positions of Chess960, by Scharnagl's numbers. 518 is the usual one. */
#pragma once

#include "chess/fen.h"

enum { CHESS960_STARTS = 960 };

/* By Variant, and then NULL. */
extern const char *const VARIANT_WORDS[];

/* `number` is from 0 to 959. Read the text with VARIANT_CHESS960. */
void chess960_fen(int number, char fen[FEN_SIZE]);

/* The number of the start whose pieces stand as these do, or -1. */
int chess960_number(const Position *position);
