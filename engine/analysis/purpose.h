/* What a move is for when it wins nothing. Each purpose is a fact about the board. */
#pragma once

#include "analysis/payoff.h"

/* The first that holds is the one given. */
typedef enum {
    PURPOSE_ONLY_MOVE,
    PURPOSE_RECAPTURE,
    PURPOSE_ANSWER_CHECK,
    PURPOSE_STOP_MATE,
    PURPOSE_PROMOTE,
    PURPOSE_TRADE,
    PURPOSE_CAPTURE,
    PURPOSE_ESCAPE,
    PURPOSE_DEFEND,
    PURPOSE_CASTLE,
    PURPOSE_CASTLE_960, /* the king may not leave the centre, or move at all */
    PURPOSE_THREATEN_MATE,
    PURPOSE_CHECK,
    PURPOSE_KEY_SQUARE,
    PURPOSE_OPPOSITION,
    PURPOSE_PASSED_PAWN,
    PURPOSE_DEVELOP,
    PURPOSE_CENTRE,
    PURPOSE_ATTACK,
    PURPOSE_PIN,
    PURPOSE_BLOCKADE,
    PURPOSE_ACTIVE_KING,
    PURPOSE_OPEN_FILE,
    PURPOSE_MAKE_WAY,
    PURPOSE_GUARD_CENTRE,
    PURPOSE_MORE_SQUARES,
    PURPOSE_SUPPORT,
    PURPOSE_UNPIN,
    PURPOSE_PRESS,
    PURPOSE_ESCORT,
    PURPOSE_CONFINE,
    PURPOSE_FLIGHT_SQUARE,
    PURPOSE_COVER,
    PURPOSE_ADVANCE,
    PURPOSE_QUIET,
    PURPOSE_COUNT
} PurposeKind;

typedef struct {
    PurposeKind kind;
    Square subject; /* the piece that the purpose is about, before the move */
} Purpose;

/* Of the line's first move. `taken_on` is where the move before it took, or NO_SQUARE. */
Purpose find_purpose(const ScoredLine *line, Square taken_on);
