/* Requests as typed values. After any of these, check the fields' complaint. */
#pragma once

#include "protocol/fields.h"
#include "speech/voice.h"

Command read_command(Fields fields, const Voice *voice);
Setup read_setup(Fields fields);

/* Changes only the settings that the fields name. */
void read_speech(Fields fields, Voice *voice);

const char *read_fen(Fields fields, const char *fallback);
