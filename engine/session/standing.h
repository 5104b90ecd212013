/* Where a game stands beyond its moves, and the way back into a game from a save. */
#pragma once

#include "session/session.h"

typedef struct {
    int given_plies;
    Ending ending;
    Color winner;
    Request request;
    bool hints_agreed;
    bool strict_endings;
    Square selected;
    Square promotion_square;
    double time_left; /* milliseconds */
    int warning;      /* as in Timer */
    int revision;
} Standing;

/* The first claim of a standing that the moves and options do not bear out. */
typedef enum {
    STANDING_SOUND,
    STANDING_PLAYED_ON,
    STANDING_ENDING,
    STANDING_REQUEST,
    STANDING_SELECTION,
    STANDING_TIME,
    STANDING_FAULT_COUNT
} StandingFault;

/* The time left is counted from `now`, unless a later time has been reported. */
Standing session_standing(const Session *session, double now);

/* For a session that has just adopted its moves and their readings, with strict endings off: a
 * stored game may have played past one that its own release did not see. After a fault it is only
 * good for freeing. */
StandingFault session_restore(Session *session, const Standing *standing, Outcome *outcome);

/* Whether they differ at most in their times, the seed, and the piece that is in hand. */
bool is_same_game(const Session *one, const Session *other);
