/* The session's insides: the handlers that the transition table names, and their shared steps. */
#pragma once

#include "session/session.h"

/* A handler changes nothing before it knows that it will not refuse. */
typedef Refusal Handler(Session *session, const Command *command, Outcome *outcome);

/* moving.c */
Handler select_piece, move_selected, move_typed, finish_promotion, promote_typed, cancel_choice,
    play_resolved;
Refusal follow_match(Session *session, MoveMatch match, Outcome *outcome);

/* The move that a command's text names. If there is none, `outcome` gets the nearest ones. */
MoveMatch match_typed(const Session *session, const Command *command, Outcome *outcome);

/* premoves.c */
Handler choose_premove, cancel_premove, play_premove;
void drop_premove(Session *session, Outcome *outcome);

static inline bool may_premove(const Session *session, Color color) {
    const Audience *audience = &session->audience;
    return audience->premoves && has_clocks(session) && audience->plays[color] &&
           !audience->plays[opposite(color)];
}

/* requests.c */
Handler offer_draw, request_undo, request_hints, import_fen, answer_request;
void lapse_request(Session *session, Outcome *outcome);

/* following.c */
Handler follow_position, declare_end, withdraw_request;

/* turns.c: the steps that change the course of the game. */
Handler resign, abandon, claim_draw;
Event *emit(const Session *session, Outcome *outcome, EventType type, Color color);
void play_move(Session *session, Move move, Outcome *outcome);
void take_back(Session *session, int plies, Color by, Outcome *outcome);
void end_game(Session *session, Ending ending, Color by, Outcome *outcome);

/* Opens the turn in a position that has just arisen, or ends the game there. */
void begin_turn(Session *session, Color by, Outcome *outcome);

/* Starts from a position that fen_read has just put in `outcome`'s report. */
void set_position(Session *session, const Position *position, EventType type, Color by,
                  Outcome *outcome);

/* The same for the position that the history has reached. */
void open_position(Session *session, EventType type, Color by, Outcome *outcome);

/* Reads a FEN that is to replace the position, and so must be of the game's variant. */
Refusal read_position(const Session *session, const char *fen, Position *position,
                      Outcome *outcome);

/* Tells what fen_read dropped, if anything. */
void report_adjustments(const Session *session, Color by, Outcome *outcome);

/* The ending that the position brings about by itself under the game's options, if any. */
Ending ending_on_board(const Session *session);

/* timer.c */
Handler warn_if_due, pause_timer, resume_timer, expire_turn;
void pass_time(Session *session, double now);
void restart_timer(Session *session);
bool is_expiry_due(const Session *session, double lag);

/* The milliseconds that the side to move had when its turn began. */
double turn_length(const Session *session);

/* clocks.c */
bool reserve_readings(Session *session);
void start_clock(Session *session);
void fall_flag(Session *session, Outcome *outcome);

/* Writes, just past the end of the history, the readings of any moves that the command makes. */
void prepare_readings(Session *session, const Command *command);

/* Has every warning still to come that is below the clocks as they stand. */
void renew_clock_warnings(Session *session);

/* When it is due, or else the deadline. */
double next_clock_warning(const Session *session);

/* bot.c. Both are false when memory runs out. */
bool bot_timeout_move(const Session *session, Move *move);
bool bot_judges_draw(const Session *session, Color bot, bool *accepts);
