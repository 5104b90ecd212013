/* The languages that an engine speaks. docs/languages.md describes a catalogue. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

enum { MAX_LANGUAGES = 64, MAX_TAG_LENGTH = 35 };

/* Owns its catalogues. The first is the default, which a host may replace like any other. */
typedef struct {
    json_t *english; /* built in, and behind every other catalogue */
    json_t *catalogues[MAX_LANGUAGES];
    const char *tags[MAX_LANGUAGES + 1]; /* borrowed from the catalogues; ends with NULL */
} Languages;

/* The built-in catalogue, parsed anew. */
json_t *english_catalogue(void);

/* Fills a zeroed struct. False when memory runs out. */
bool languages_start(Languages *languages);
void languages_free(Languages *languages);

/* The place of exactly this tag, or else the first free one, which may be MAX_LANGUAGES. */
int language_place(const Languages *languages, const char *tag);

/* Keeps a reference to a checked catalogue, and drops the one that was there. */
void language_put(Languages *languages, int place, json_t *catalogue);

/* The catalogue for a tag such as sr-Latn-RS, or else for sr-Latn, or for sr. NULL if none. */
const json_t *find_language(const Languages *languages, const char *tag);

/* The name of the form that goes with a count, by the catalogue's rules. */
const char *plural_form(const json_t *catalogue, json_int_t count);

/* The catalogue's capitals for the pieces, from pawn to king. NULL if it has the English ones. */
const char *piece_letters(const json_t *catalogue);

/* A catalogue's named entry in a section such as "messages". */
const json_t *catalogue_entry(const json_t *catalogue, const char *section, const char *name);
