/* Turns facts into sentences, for one listener, from a message catalogue.
 * docs/languages.md describes the catalogue's format. */
#pragma once

#include <jansson.h>

#include "session/session.h"
#include "speech/languages.h"

/* Limits on a catalogue: messages within messages, a slot, and a word's signs or a letter's
 * spelling. */
enum { MAX_NESTING = 32, MAX_SLOT_LENGTH = 80, MAX_SPELLED_BYTES = 4 };

typedef enum { LISTENER_WHITE, LISTENER_BLACK, LISTENER_BOTH, LISTENER_SPECTATOR } Listener;
extern const char *const LISTENER_WORDS[];

typedef enum { STYLE_NORMAL, STYLE_BRIEF, STYLE_DETAILED, STYLE_NOTATION } SpeechStyle;
extern const char *const STYLE_WORDS[];

typedef enum { FILES_AS_LETTERS, FILES_AS_ANNA, FILES_AS_NATO } FileNames;
extern const char *const FILE_NAME_WORDS[];

/* Everything is borrowed. `session` is NULL for texts outside a game. */
typedef struct {
    const json_t *catalogue;
    const Languages *languages; /* NULL where the catalogue stands alone */
    const Session *session;
    Listener listener;
    SpeechStyle style;
    FileNames files;
    bool braille;
    bool explains; /* what other players' moves change */
    bool keyless;  /* the listener has no keyboard, so a message NAME.keyless replaces NAME */
    ClockWarnings clock_warnings;
} Voice;

/* A fact that costs no allocation. A list of them ends with a NULL name. */
typedef struct {
    const char *name;
    const char *word;
} Slot;

/* The catalogue that has this entry: the voice's own, or else the English one. */
const json_t *catalogue_with(const Voice *voice, const char *section, const char *name);

/* Copies what stands between a brace and its fellow. Gives what follows, or NULL for no slot. */
const char *read_slot(const char *open, char slot[MAX_SLOT_LENGTH]);

/* Cuts `text` at the first separator, and gives what follows it or NULL. */
char *split_at(char *text, char separator);

/* Each gives a new JSON string, or NULL when memory runs out or `facts` is NULL. */
json_t *say(const Voice *voice, const char *message, const json_t *facts);
json_t *say_slots(const Voice *voice, const char *message, const Slot *slots);

/* As `say`, and gives the squares that the text names. */
json_t *say_naming(const Voice *voice, const char *message, const json_t *facts, Bitboard *named);
