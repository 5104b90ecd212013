/* One game between two seats. It does no I/O and reads no clock: commands carry the time. */
#pragma once

#include "session/command.h"
#include "session/outcome.h"

enum { MAX_NAME_CHARACTERS = 100, NAME_SIZE = 4 * MAX_NAME_CHARACTERS + 1 };
enum { MAX_TURN_SECONDS = 86400, WARNING_SECONDS = 5 };

typedef struct {
    char name[NAME_SIZE]; /* empty when none was given */
    bool bot;
    int level; /* 0 when none was given */
} Seat;

typedef struct {
    int turn_seconds;          /* 0: unlimited */
    int early_warning_seconds; /* 0: none */
    bool auto_draw;
    bool draw_claims;
    bool show_coordinates;
    bool aids;
    bool import_consent; /* a FEN import is a request, which the opponent answers */
} Options;

typedef struct {
    Seat players[COLOR_COUNT];
    Color first_color; /* of the first player; NO_COLOR draws lots */
    Options options;
    uint64_t seed;
    const char *fen;
    double now;
} Setup;

typedef enum {
    PHASE_CHOOSING_PIECE,
    PHASE_CHOOSING_TARGET,
    PHASE_PROMOTING,
    PHASE_ENDED_ON_BOARD,
    PHASE_ENDED_BY_PLAYERS,
    PHASE_COUNT
} Phase;

typedef struct {
    RequestType type;
    Color by;
    int plies;         /* to undo */
    Position position; /* to import */
} Request;

typedef struct {
    double now; /* the latest time reported */
    double deadline;
    int warning; /* the seconds left at which the next is due; 0 when none is */
} Timer;

/* Others read these fields; only the functions below change them. */
typedef struct {
    Seat seats[COLOR_COUNT];
    Options options;
    uint64_t seed;
    History history;
    int given_plies; /* moves that came with the position, and may have passed a draw */
    Phase phase;
    Square selected;         /* also the pawn of a pending promotion */
    Square promotion_square; /* where that pawn is going */
    Request request;
    bool hints_agreed;
    Timer timer;
    Ending ending;
    Color winner;
    int revision;
} Session;

/* False, with the refusal in `outcome` and nothing to free, when the FEN is bad. */
bool session_start(Session *session, const Setup *setup, Outcome *outcome);

/* Has a session that was just started begin after these moves, which it takes over. */
void session_adopt(Session *session, History history, Outcome *outcome);

void session_free(Session *session);

/* Makes room for whatever one command can add; false when memory runs out. After this, a copy of
 * the struct is a checkpoint: assigning it back undoes the next session_apply. */
bool session_reserve(Session *session);

/* Needs session_reserve first. Go back to the checkpoint on REFUSED_OUT_OF_MEMORY. */
void session_apply(Session *session, const Command *command, Outcome *outcome);

static inline const Position *session_position(const Session *session) {
    return &session->history.current;
}

static inline Color session_turn(const Session *session) {
    return session->history.current.turn;
}

static inline bool session_is_full(const Session *session) {
    return session->history.count >= MAX_GAME_PLIES;
}

/* A bot does not mind; two people must both agree. */
static inline bool hints_are_allowed(const Session *session) {
    return session->options.aids &&
           (session->hints_agreed || session->seats[WHITE].bot || session->seats[BLACK].bot);
}

static inline bool timer_is_running(const Session *session) {
    return session->options.turn_seconds > 0 && session->ending == NO_ENDING &&
           !session_is_full(session);
}

/* These two need a running timer. Seconds are rounded up. */
int timer_seconds_left(const Session *session, double now);
double timer_next_tick(const Session *session);
