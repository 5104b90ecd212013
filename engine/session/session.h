/* One game between two seats. It does no I/O and reads no clock: commands carry the time. */
#pragma once

#include "chess/result.h"
#include "session/command.h"
#include "session/outcome.h"

enum { MAX_NAME_CHARACTERS = 100, NAME_SIZE = 4 * MAX_NAME_CHARACTERS + 1 };
enum { MAX_TURN_SECONDS = 86400, WARNING_SECONDS = 5 };
enum { MAX_CLOCK_SECONDS = 86400, MAX_BONUS_SECONDS = 3600, MAX_CLOCK_WARNINGS = 4 };

/* Increments stop adding up here, after eleven days. */
enum { MAX_CLOCK_MILLISECONDS = 1000 * 1000 * 1000 };

typedef struct {
    char name[NAME_SIZE]; /* empty when none was given */
    bool bot;
    int level;  /* 0 when neither it nor a rating was given */
    int rating; /* 0 when none was given */
} Seat;

/* In seconds, and all 0 in a game without clocks. */
typedef struct {
    int seconds[COLOR_COUNT];
    int increment;
    int delay;
} TimeControl;

/* Up to the clock, each member is an int, so that one table can read and write them all. A flag is
 * 0 or 1. */
typedef struct {
    int turn_seconds;          /* 0: unlimited */
    int early_warning_seconds; /* 0: none */
    int auto_draw;
    int draw_claims;
    int show_coordinates;
    int aids;
    int import_consent; /* a FEN import is a request, which the opponent answers */
    int strict_endings; /* dead positions, fivefold repetition and seventy-five moves */
    TimeControl clock;  /* never with a turn timer */
} Options;

typedef struct {
    Seat players[COLOR_COUNT];
    Color first_color; /* of the first player; NO_COLOR draws lots */
    Options options;
    uint64_t seed;
    Variant variant;
    const char *fen; /* NULL for the usual start, or in Chess960 one that the seed chooses */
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
    bool judged_elsewhere;      /* the deadline may pass, and only COMMAND_EXPIRE ends the turn */
    double quiet_until;         /* no game clock warns before this */
    int warned_at[COLOR_COUNT]; /* a game clock warns only of fewer milliseconds than these */
} Timer;

typedef struct {
    int seconds[MAX_CLOCK_WARNINGS]; /* left on the clock; 0 where there is none */
} ClockWarnings;

/* Who is at this board. No save holds it. */
typedef struct {
    bool plays[COLOR_COUNT];
    bool premoves;
    ClockWarnings warnings;
} Audience;

/* All zero when there is none. */
typedef struct {
    Move move;        /* it may never be legal */
    bool needs_piece; /* it reaches the last rank, and the piece is not chosen */
    Bitboard held;    /* the square of a first click, if any */
} Premove;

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
    int *readings; /* by half-move: see clock_reading */
    int reading_capacity;
    Audience audience;
    Premove premove;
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

/* A premove does not outlast the player who made it. */
void session_set_audience(Session *session, Audience audience);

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

/* The piece that has been picked up, for a move or a premove, or NO_SQUARE. */
Square square_in_hand(const Session *session);

/* Where the piece that is held for a premove might go, castling aside. */
Bitboard premove_targets(const Session *session);

static inline bool has_clocks(const Session *session) {
    return session->options.clock.seconds[WHITE] > 0;
}

/* Each side has one move before the clocks start. */
static inline int first_timed_ply(const Session *session) {
    return session->given_plies + 2;
}

static inline bool clocks_have_started(const Session *session) {
    return has_clocks(session) && session->history.count >= first_timed_ply(session);
}

/* The turn timer, or the clock of the side to move. */
bool timer_is_running(const Session *session);

/* A game clock keeps its time when the game ends. */
static inline bool has_time_left(const Session *session) {
    return timer_is_running(session) || clocks_have_started(session);
}

/* The most that a save or a fact may claim. */
static inline double most_time_left(const Session *session) {
    return has_clocks(session) ? MAX_CLOCK_MILLISECONDS + 1000.0 * MAX_BONUS_SECONDS
                               : 1000.0 * MAX_TURN_SECONDS;
}

/* Whether it is a repetition or a count of moves that has gone past the need for a claim. */
bool is_drawn_outright(const Session *session);

static inline PgnResult session_result(const Session *session) {
    static const PgnResult BY_WINNER[] = {
        [WHITE] = RESULT_WHITE_WINS, [BLACK] = RESULT_BLACK_WINS, [NO_COLOR] = RESULT_DRAW};
    return session->ending == NO_ENDING ? RESULT_UNKNOWN : BY_WINNER[session->winner];
}

/* These need `has_time_left`, and count any delay that is unused. Milliseconds are counted from
 * `now`, unless a later time has been reported. Seconds are rounded up, and a turn that has not
 * expired has at least one. */
double timer_time_left(const Session *session, double now);
int timer_seconds_left(const Session *session);
double timer_next_tick(const Session *session);
bool timer_will_warn(const Session *session);

/* These need game clocks, and are in milliseconds. A reading is the mover's clock after a half-move
 * of the game, or what it started with for one up to two before the first. */
int clock_left(const Session *session, Color color);
int clock_reading(const Session *session, int ply);

/* On another's word. Needs session_reserve first. */
void session_set_reading(Session *session, int ply, int milliseconds);
