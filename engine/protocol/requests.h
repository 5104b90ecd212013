/* Requests as typed values. After any of these, check the fields' complaint. */
#pragma once

#include "protocol/fields.h"
#include "speech/voice.h"

Command read_command(Fields fields, const Voice *voice);

/* The fields that the command's type has of its own. */
void read_arguments(Fields fields, const Voice *voice, Command *command);
double read_lag(Fields fields, double fallback);
Move read_legal_move(Fields fields, const Position *position);

/* Seats and options that the fields leave out are those of `base`, if there is one. */
Setup read_setup(Fields fields, const Session *base);
void read_seat(Fields fields, Seat *seat);

/* Keeps a name as typed, but on one line and without space around it. */
void read_name(Fields fields, const char *field, Seat *seat);

/* Plays the listed moves, or complains of the first bad one. False when memory runs out. */
bool read_moves(Fields fields, const char *name, History *history);

/* The same for a session that has just been started. */
bool read_game_moves(Fields fields, const char *name, Session *session, Outcome *outcome);

/* These change only the settings that the fields name. Speech is the manner and the language. */
void read_speech(Fields fields, Voice *voice);
void read_manner(Fields fields, Voice *voice);
void read_language(Fields fields, Voice *voice);

/* Changes to the object's `locale` if that is loaded, and does not complain if it is not. */
bool take_language(const json_t *speech, Voice *voice);

const char *read_fen(Fields fields, const char *fallback);
