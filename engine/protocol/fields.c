#include "protocol/fields.h"

#include <math.h>
#include <string.h>

#include "chess/notation.h"
#include "speech/facts.h"

void complain(Fields fields, Complaint complaint) {
    if (!fields.complaint->field) {
        *fields.complaint = complaint;
    }
}

json_t *complaint_facts(const Complaint *complaint) {
    json_t *facts = with(json_object(), "field", word_fact(complaint->field));
    facts = with(facts, "expected", word_fact(complaint->expected));
    facts = with(facts, "least", json_integer((json_int_t)complaint->least));
    facts = with(facts, "most", json_integer((json_int_t)complaint->most));
    json_t *words = json_array();
    for (const char *const *word = complaint->words; word && *word; word++) {
        words = plus(words, word_fact(*word));
    }
    return with(facts, "words", words);
}

const json_t *field_value(Fields fields, const char *name) {
    const json_t *value = json_object_get(fields.object, name);
    return json_is_null(value) ? NULL : value;
}

/* Passes `valid` on, complaining unless it holds or the field may be left out and is. */
static bool accept(Fields fields, bool valid, Complaint complaint) {
    if (!valid && (fields.required || field_value(fields, complaint.field))) {
        complain(fields, complaint);
    }
    return valid;
}

/* The field's text, unless a NUL inside would cut it short. */
static const char *whole_text(Fields fields, const char *name) {
    const json_t *value = field_value(fields, name);
    const char *text = json_string_value(value);
    return text && strlen(text) == json_string_length(value) ? text : NULL;
}

Fields read_object(Fields fields, const char *name) {
    const json_t *value = field_value(fields, name);
    accept(fields, json_is_object(value), (Complaint){.field = name, .expected = "object"});
    return (Fields){value, fields.complaint, false};
}

bool read_flag(Fields fields, const char *name, bool fallback) {
    const json_t *value = field_value(fields, name);
    Complaint complaint = {.field = name, .expected = "flag"};
    return accept(fields, json_is_boolean(value), complaint) ? json_is_true(value) : fallback;
}

static double read_range(Fields fields, Complaint range, bool whole, double fallback) {
    const json_t *value = field_value(fields, range.field);
    double number = json_number_value(value);
    bool valid = json_is_number(value) && number >= range.least && number <= range.most &&
                 (!whole || number == floor(number));
    return accept(fields, valid, range) ? number : fallback;
}

double read_number(Fields fields, const char *name, double least, double most, double fallback) {
    return read_range(fields, (Complaint){name, "number", least, most, NULL}, false, fallback);
}

double read_time(Fields fields, double fallback) {
    /* Far enough for any clock, and near enough that a millisecond still counts. */
    return read_range(fields, (Complaint){"now", "time", -1e15, 1e15, NULL}, false, fallback);
}

int read_whole(Fields fields, const char *name, int least, int most, int fallback) {
    return (int)read_range(fields, (Complaint){name, "whole", least, most, NULL}, true, fallback);
}

uint64_t read_seed(Fields fields) {
    Complaint range = {"seed", "whole", -MAX_EXACT_NUMBER, MAX_EXACT_NUMBER, NULL};
    return (uint64_t)(int64_t)read_range(fields, range, true, 0);
}

Square read_square(Fields fields, const char *name) {
    const char *text = whole_text(fields, name);
    Square square = text ? square_from_name(text) : NO_SQUARE;
    accept(fields, square != NO_SQUARE, (Complaint){.field = name, .expected = "square"});
    return square;
}

const char *read_text(Fields fields, const char *name, int limit, const char *fallback) {
    const char *text = whole_text(fields, name);
    int characters = 0;
    for (const char *byte = text; byte && *byte && characters <= limit; byte++) {
        characters += (*byte & 0xC0) != 0x80;
    }
    Complaint complaint = {.field = name, .expected = "text", .most = limit};
    return accept(fields, text && characters <= limit, complaint) ? text : fallback;
}

int read_word(Fields fields, const char *name, const char *const *words, int fallback) {
    const char *text = whole_text(fields, name);
    for (int index = 0; text && words[index]; index++) {
        if (strcmp(text, words[index]) == 0) {
            return index;
        }
    }
    accept(fields, false, (Complaint){.field = name, .expected = "word", .words = words});
    return fallback;
}
