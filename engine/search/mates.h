/* Proves short mates by trying every move, as the search's pruning can hide one. */
#pragma once

#include "chess/movegen.h"
#include "search/search.h"

enum { LONGEST_PROVEN_MATE = 3 };

/* Looks for the shortest mate in up to `moves`, starting with one of `first`, and makes it the
 * result. On a board too crowded to finish in about ten milliseconds, it gives up. */
bool prove_mate(const History *history, const MoveList *first, int moves, SearchResult *result);
