/* Turns facts into sentences, for one listener, from a message catalogue.
 * docs/architecture.md describes the catalogue's format. */
#pragma once

#include <jansson.h>

#include "session/session.h"

typedef enum { LISTENER_WHITE, LISTENER_BLACK, LISTENER_BOTH, LISTENER_SPECTATOR } Listener;
extern const char *const LISTENER_WORDS[];

typedef enum { STYLE_NORMAL, STYLE_BRIEF, STYLE_DETAILED, STYLE_NOTATION } SpeechStyle;
extern const char *const STYLE_WORDS[];

typedef enum { FILES_AS_LETTERS, FILES_AS_ANNA, FILES_AS_NATO } FileNames;
extern const char *const FILE_NAME_WORDS[];

/* Everything is borrowed. `session` is NULL for texts outside a game. */
typedef struct {
    const json_t *catalogue;
    const Session *session;
    Listener listener;
    SpeechStyle style;
    FileNames files;
    bool braille;
    bool explains; /* what other players' moves change */
} Voice;

/* A fact that costs no allocation. A list of them ends with a NULL name. */
typedef struct {
    const char *name;
    const char *word;
} Slot;

/* The built-in catalogue, parsed anew. */
json_t *english_catalogue(void);

/* Each gives a new JSON string, or NULL when memory runs out or `facts` is NULL. */
json_t *say(const Voice *voice, const char *message, const json_t *facts);
json_t *say_slots(const Voice *voice, const char *message, const Slot *slots);
