/* One game between two seats. It does no I/O and reads no clock: commands carry the time. */
#pragma once

#include "chess/result.h"
#include "session/command.h"
#include "session/outcome.h"

enum { MAX_NAME_CHARACTERS = 100, NAME_SIZE = 4 * MAX_NAME_CHARACTERS + 1 };
enum { MAX_TURN_SECONDS = 86400, WARNING_SECONDS = 5 };

typedef struct {
    char name[NAME_SIZE]; /* empty when none was given */
    bool bot;
    int level; /* 0 when none was given */
} Seat;

/* Each member is an int, so that one table can read and write them all. A flag is 0 or 1. */
typedef struct {
    int turn_seconds;          /* 0: unlimited */
    int early_warning_seconds; /* 0: none */
    int auto_draw;
    int draw_claims;
    int show_coordinates;
    int aids;
    int import_consent; /* a FEN import is a request, which the opponent answers */
} Options;

typedef struct {
    Seat players[COLOR_COUNT];
    Color first_color; /* of the first player; NO_COLOR draws lots */
    Options options;
    uint64_t seed;
    const char *fen;
    double now;
    bool followed;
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
    bool paused;
    bool judged_elsewhere; /* the deadline may pass, and only COMMAND_EXPIRE ends the turn */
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
    bool followed; /* draws and expiry are a host's to declare */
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

/* Gives the turn this many milliseconds from `now`, on another's word. */
void session_set_time_left(Session *session, double now, double time_left);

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

static inline PgnResult session_result(const Session *session) {
    static const PgnResult BY_WINNER[] = {
        [WHITE] = RESULT_WHITE_WINS, [BLACK] = RESULT_BLACK_WINS, [NO_COLOR] = RESULT_DRAW};
    return session->ending == NO_ENDING ? RESULT_UNKNOWN : BY_WINNER[session->winner];
}

/* These need a running timer. Milliseconds are counted from `now`, unless a later time has been
 * reported. Seconds are rounded up, and a turn that has not expired has at least one. */
double timer_time_left(const Session *session, double now);
int timer_seconds_left(const Session *session);
double timer_next_tick(const Session *session);
