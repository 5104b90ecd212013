/* What travels between the boards of one game: a command with nothing left to interpret. */
#pragma once

#include "protocol/fields.h"
#include "speech/voice.h"

/* The command that makes the fact happen. Check the fields' complaint. */
Command read_shared_fact(Fields fields, const Voice *voice);

/* What other boards must be told of a command that has just been applied. JSON null if it concerns
 * only its own; NULL when memory runs out. */
json_t *write_shared_fact(const Session *session, const Command *command, const Outcome *outcome);
