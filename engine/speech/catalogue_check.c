#include "speech/catalogue_check.h"

#include <string.h>

#include "chess/typing.h"
#include "speech/voice.h"

enum { MAX_RULES = 32, MAX_MODULO = 1000000, MAX_EXPANDED_BYTES = 16 * 1024 * 1024 };

typedef struct {
    const json_t *catalogue;
    const json_t *english;
    size_t expanded; /* of every branch of every message, with its forms written out */
} Check;

/* These give the reason why a message is unfit, or NULL. */
static const char *message_fault(Check *check, const json_t *message, int nesting);

static const char *template_fault(Check *check, const char *template, int nesting) {
    check->expanded += strlen(template);
    const char *fault = NULL;
    for (const char *open = strchr(template, '{'); open && !fault; open = strchr(open + 1, '{')) {
        char slot[MAX_SLOT_LENGTH];
        if (!read_slot(open, slot)) {
            return "slot";
        }
        char *name = split_at(slot, ':');
        split_at(name, ':');
        if (name) {
            const json_t *form = catalogue_entry(check->catalogue, "messages", name);
            form = form ? form : catalogue_entry(check->english, "messages", name);
            fault = form ? message_fault(check, form, nesting) : "form";
        }
    }
    return fault;
}

static const char *message_fault(Check *check, const json_t *message, int nesting) {
    if (nesting++ == MAX_NESTING) {
        return "nesting";
    }
    if (++check->expanded > MAX_EXPANDED_BYTES) {
        return "size";
    }
    if (json_is_string(message)) {
        return template_fault(check, json_string_value(message), nesting);
    }
    if (!json_is_array(message) && !json_is_string(json_object_get(message, "?"))) {
        return "message";
    }
    const char *fault = NULL;
    for (size_t index = 0; index < json_array_size(message) && !fault; index++) {
        fault = message_fault(check, json_array_get(message, index), nesting);
    }
    json_t *choice = (json_t *)message;
    for (void *at = json_object_iter(choice); at && !fault;
         at = json_object_iter_next(choice, at)) {
        fault = message_fault(check, json_object_iter_value(at), nesting);
    }
    return fault;
}

/* Whether it is text of a fitting length, with only characters from `first` to `last`. */
static bool is_text(const json_t *value, size_t least, size_t most, char first, char last) {
    const char *text = json_string_value(value);
    size_t length = 0;
    while (text && text[length] >= first && text[length] <= last) {
        length++;
    }
    return text && length == json_string_length(value) && length >= least && length <= most;
}

static bool is_tag(const json_t *value) {
    const char *tag = json_string_value(value);
    if (!is_text(value, 2, MAX_TAG_LENGTH, '-', 'z')) {
        return false;
    }
    while (is_letter_or_digit(*tag)) {
        tag += tag[1] == '-' && tag[2] ? 2 : 1;
    }
    return !*tag;
}

static bool is_letters(const json_t *value) {
    return is_text(value, PIECE_COUNT, PIECE_COUNT, 'A', 'Z');
}

static bool is_short_ascii(const json_t *value) {
    return is_text(value, 0, MAX_SPELLED_BYTES, ' ', '~');
}

static bool is_separators(const json_t *value) {
    return json_is_string(json_array_get(value, 0)) && json_is_string(json_array_get(value, 1));
}

static bool is_rules(const json_t *rules) {
    bool valid = json_is_array(rules) && json_array_size(rules) <= MAX_RULES;
    for (size_t index = 0; valid && index < json_array_size(rules); index++) {
        const json_t *rule = json_array_get(rules, index);
        const json_t *modulo = json_object_get(rule, "modulo");
        valid = json_is_string(json_object_get(rule, "form")) &&
                json_is_number(json_object_get(rule, "from")) &&
                json_is_number(json_object_get(rule, "to")) &&
                (!modulo ||
                 (json_number_value(modulo) >= 1 && json_number_value(modulo) <= MAX_MODULO));
    }
    return valid;
}

static const struct {
    const char *name;
    bool (*fits)(const json_t *value);
    bool is_table; /* each of its members must fit */
} SECTIONS[] = {
    {"locale", is_tag, false},       {"letters", is_letters, false},
    {"plurals", is_rules, false},    {"lists", is_separators, true},
    {"words", is_short_ascii, true}, {"spelling", is_short_ascii, true},
};

CatalogueFault check_catalogue(const json_t *catalogue, const json_t *english) {
    for (size_t index = 0; index < sizeof SECTIONS / sizeof *SECTIONS; index++) {
        const char *name = SECTIONS[index].name;
        json_t *section = json_object_get(catalogue, name);
        bool valid =
            SECTIONS[index].is_table ? json_is_object(section) : SECTIONS[index].fits(section);
        for (void *at = json_object_iter(section); at && valid;
             at = json_object_iter_next(section, at)) {
            valid = SECTIONS[index].fits(json_object_iter_value(at));
        }
        if (!valid && (section || index == 0)) {
            return (CatalogueFault){"section", name};
        }
    }
    json_t *messages = json_object_get(catalogue, "messages");
    CatalogueFault fault = {json_is_object(messages) ? NULL : "section", "messages"};
    Check check = {catalogue, english, 0};
    for (void *at = json_object_iter(messages); at && !fault.reason;
         at = json_object_iter_next(messages, at)) {
        fault.reason = message_fault(&check, json_object_iter_value(at), 0);
        fault.field = json_object_iter_key(at);
    }
    return fault;
}
