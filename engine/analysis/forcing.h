/* Proofs by counting material alone. A search's line shows one defence, and in a lost game an
 * arbitrary one; these try every defence. Whatever takes too long to prove counts as false. */
#pragma once

#include "analysis/line.h"

/* In centipawns. */
int material_lead(const Position *position, Color color);

/* Whether the side that starts the line gets a lead of `lead`, or mates, wherever in its first
 * `plies` the other side leaves it. A frail lead must outlast a longer counterattack. */
bool forces_lead(const ScoredLine *line, int plies, int lead, bool is_frail);

/* Whether the side to move gets that lead by captures alone. */
bool captures_reach(const Position *position, int lead);

/* Whether the side to move has no mate in so many moves. */
bool lacks_mate(const Position *position, int moves);
