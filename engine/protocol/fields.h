/* Reads the fields of a request, and remembers the first one that is wrong.
 * A field that is absent or null gives its fallback; a wrong one gives something harmless. */
#pragma once

#include <jansson.h>

#include "chess/types.h"

/* The largest whole number that JavaScript holds exactly. */
#define MAX_EXACT_NUMBER 9007199254740991.0

typedef struct {
    const char *field; /* NULL while all is well */
    const char *expected;
    double least;
    double most;
    const char *const *words;
} Complaint;

typedef struct {
    const json_t *object;
    Complaint *complaint;
    bool required; /* an absent field is wrong too */
} Fields;

void complain(Fields fields, Complaint complaint);

/* The facts for the sentence about a complaint. */
json_t *complaint_facts(const Complaint *complaint);

static inline Fields required(Fields fields) {
    fields.required = true;
    return fields;
}

/* The field's value, or NULL. */
const json_t *field_value(Fields fields, const char *name);

/* The fields of an object within. */
Fields read_object(Fields fields, const char *name);

bool read_flag(Fields fields, const char *name, bool fallback);
double read_number(Fields fields, const char *name, double least, double most, double fallback);
double read_time(Fields fields, double fallback);
int read_whole(Fields fields, const char *name, int least, int most, int fallback);
uint64_t read_seed(Fields fields);
Square read_square(Fields fields, const char *name);

/* Borrowed from the request. The limit is in characters. */
const char *read_text(Fields fields, const char *name, int limit, const char *fallback);

/* The place of the field's value among `words`, which end with NULL. */
int read_word(Fields fields, const char *name, const char *const *words, int fallback);
