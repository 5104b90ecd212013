#include "speech/voice.h"

#include <string.h>

#include "chess/text.h"
#include "chess/typing.h"
#include "speech/facts.h"

const char *const LISTENER_WORDS[] = {"white", "black", "both", "spectator", NULL};

const char *const STYLE_WORDS[] = {"normal", "brief", "detailed", "notation", NULL};
const char *const FILE_NAME_WORDS[] = {"letters", "anna", "nato", NULL};

enum { MAX_NESTING = 32, MAX_SLOT_LENGTH = 80 };

/* A fact: JSON, or a bare word, or neither when it is absent. */
typedef struct {
    const json_t *json;
    const char *word;
} Value;

/* A slot's name is looked up from the innermost scope outwards. */
typedef struct Scope {
    Value value;
    const Slot *slots;
    const struct Scope *outer;
} Scope;

typedef struct {
    const Voice *voice;
    const json_t *messages;
    Text text;
    int nesting;
} Writer;

static void write_message(Writer *writer, const json_t *message, const Scope *scope);

static Value value_of(const json_t *json) {
    return (Value){json, json_string_value(json)};
}

static Value look_up(const Scope *scope, const char *name) {
    if (strcmp(name, "it") == 0) {
        return scope->value;
    }
    for (; scope; scope = scope->outer) {
        const json_t *json = json_object_get(scope->value.json, name);
        if (json) {
            return value_of(json);
        }
        for (const Slot *slot = scope->slots; slot && slot->name; slot++) {
            if (strcmp(slot->name, name) == 0) {
                return (Value){NULL, slot->word};
            }
        }
    }
    return (Value){0};
}

static const char *color_property(const Voice *voice, Color color, const char *property) {
    if (strcmp(property, "ear") == 0) {
        return (int)voice->listener == (int)color ? "you" : "other";
    }
    if (!voice->session) {
        return NULL;
    }
    const Seat *seat = &voice->session->seats[color];
    if (strcmp(property, "name") == 0) {
        return seat->name;
    }
    if (seat->name[0]) {
        return "named";
    }
    return seat->bot ? "bot" : "unnamed";
}

/* An object's member, a square's file or rank, or a colour's ear, name or seat. */
static Value property_of(const Voice *voice, Value value, const char *property) {
    static const char FILES[8][2] = {"a", "b", "c", "d", "e", "f", "g", "h"};
    if (!value.word) {
        return value_of(json_object_get(value.json, property));
    }
    if (strlen(value.word) == 2) {
        bool wants_file = strcmp(property, "file") == 0;
        return (Value){NULL, wants_file ? FILES[(value.word[0] - 'a') & 7] : value.word + 1};
    }
    return (Value){NULL, color_property(voice, value.word[0] == 'w' ? WHITE : BLACK, property)};
}

/* Cuts `text` at the first separator, and gives what follows it or NULL. */
static char *split(char *text, char separator) {
    char *rest = text ? strchr(text, separator) : NULL;
    if (rest) {
        *rest++ = '\0';
    }
    return rest;
}

static Value resolve(const Writer *writer, const Scope *scope, char *path) {
    char *rest = split(path, '.');
    Value value = look_up(scope, path);
    while (rest) {
        char *property = rest;
        rest = split(property, '.');
        value = property_of(writer->voice, value, property);
    }
    return value;
}

static bool copy_slot(char slot[MAX_SLOT_LENGTH], const char *source, size_t length) {
    if (length >= MAX_SLOT_LENGTH) {
        return false;
    }
    memcpy(slot, source, length);
    slot[length] = '\0';
    return true;
}

/* The name of the branch that a value selects. */
static const char *branch_for(Value value) {
    if (value.word) {
        return value.word;
    }
    if (json_is_integer(value.json) || json_is_array(value.json)) {
        json_int_t count = json_integer_value(value.json) + (json_int_t)json_array_size(value.json);
        if (count == 0) {
            return "none";
        }
        return count == 1 ? "one" : "other";
    }
    return json_is_true(value.json) || json_is_object(value.json) ? "other" : "none";
}

static void write_choice(Writer *writer, const json_t *choice, const Scope *scope) {
    const json_t *subject = json_object_get(choice, "?");
    char path[MAX_SLOT_LENGTH];
    if (json_is_string(subject) &&
        copy_slot(path, json_string_value(subject), json_string_length(subject))) {
        const json_t *branch = json_object_get(choice, branch_for(resolve(writer, scope, path)));
        write_message(writer, branch ? branch : json_object_get(choice, "other"), scope);
    }
}

/* Writes a message after a separator, or neither if the message comes out empty. */
static void write_joined(Writer *writer, const char *separator, const json_t *message,
                         const Scope *scope) {
    size_t before = writer->text.length;
    text_add(&writer->text, separator ? separator : "");
    size_t start = writer->text.length;
    write_message(writer, message, scope);
    if (writer->text.length == start) {
        writer->text.length = before;
    }
}

static void write_sentences(Writer *writer, const json_t *sentences, const Scope *scope) {
    size_t start = writer->text.length;
    for (size_t index = 0; index < json_array_size(sentences); index++) {
        const char *separator = writer->text.length > start ? " " : NULL;
        write_joined(writer, separator, json_array_get(sentences, index), scope);
    }
}

static void write_list(Writer *writer, const json_t *items, const json_t *form, const char *joiner,
                       const Scope *scope) {
    const json_t *lists = json_object_get(writer->voice->catalogue, "lists");
    const json_t *separators = json_object_get(lists, joiner ? joiner : "and");
    size_t start = writer->text.length;
    size_t count = json_array_size(items);
    for (size_t index = 0; index < count; index++) {
        const char *separator = json_string_value(json_array_get(separators, index + 1 == count));
        Scope inner = {value_of(json_array_get(items, index)), NULL, scope};
        write_joined(writer, writer->text.length > start ? separator : NULL, form, &inner);
    }
}

/* A slot is `path`, `path:form`, `path:form:joiner` or `:form`. */
static void write_slot(Writer *writer, char *path, const Scope *scope) {
    char *form_name = split(path, ':');
    const char *joiner = split(form_name, ':');
    const json_t *form = form_name ? json_object_get(writer->messages, form_name) : NULL;
    if (!*path) {
        write_message(writer, form, scope);
        return;
    }
    Value value = resolve(writer, scope, path);
    if (json_is_array(value.json)) {
        write_list(writer, value.json, form, joiner, scope);
    } else if (form) {
        write_message(writer, form, &(Scope){value, NULL, scope});
    } else if (value.word) {
        text_add(&writer->text, value.word);
    } else if (json_is_integer(value.json)) {
        text_add_number(&writer->text, json_integer_value(value.json));
    }
}

static void write_template(Writer *writer, const char *template, const Scope *scope) {
    Text *text = &writer->text;
    for (;;) {
        const char *open = strchr(template, '{');
        const char *close = open ? strchr(open, '}') : NULL;
        char slot[MAX_SLOT_LENGTH];
        if (!close || !copy_slot(slot, open + 1, (size_t)(close - open - 1))) {
            text_add(text, template);
            return;
        }
        text_add_bytes(text, template, (size_t)(open - template));
        size_t start = text->length;
        bool capital = slot[0] == '^';
        write_slot(writer, slot + capital, scope);
        if (capital && text->length > start) {
            text->bytes[start] = to_upper(text->bytes[start]);
        }
        template = close + 1;
    }
}

static void write_message(Writer *writer, const json_t *message, const Scope *scope) {
    if (writer->nesting == MAX_NESTING) {
        return;
    }
    writer->nesting++;
    if (json_is_string(message)) {
        write_template(writer, json_string_value(message), scope);
    } else if (json_is_array(message)) {
        write_sentences(writer, message, scope);
    } else if (json_is_object(message)) {
        write_choice(writer, message, scope);
    }
    writer->nesting--;
}

static json_t *render(const Voice *voice, const char *name, const json_t *facts,
                      const Slot *slots) {
    bool coordinates = !voice->session || voice->session->options.show_coordinates;
    const Slot settings[] = {
        {"listener", LISTENER_WORDS[voice->listener]},
        {"coordinates", coordinates ? "on" : "off"},
        {"style", STYLE_WORDS[voice->style]},
        {"files", FILE_NAME_WORDS[voice->files]},
        {"braille", voice->braille ? "on" : "off"},
        {"whiteSide", COLOR_WORDS[WHITE]},
        {"blackSide", COLOR_WORDS[BLACK]},
        {NULL, NULL},
    };
    Scope outermost = {{NULL, NULL}, settings, NULL};
    Writer writer = {voice, json_object_get(voice->catalogue, "messages"), {0}, 0};
    write_message(&writer, json_object_get(writer.messages, name),
                  &(Scope){{facts, NULL}, slots, &outermost});
    json_t *result = text_reserve(&writer.text, 0)
                         ? json_stringn_nocheck(writer.text.bytes, writer.text.length)
                         : NULL;
    text_free(&writer.text);
    return result;
}

json_t *say(const Voice *voice, const char *message, const json_t *facts) {
    return facts ? render(voice, message, facts, NULL) : NULL;
}

json_t *say_slots(const Voice *voice, const char *message, const Slot *slots) {
    return render(voice, message, NULL, slots);
}

json_t *english_catalogue(void) {
    static const unsigned char SOURCE[] = {
#include "english.inc"
    };
    return json_loadb((const char *)SOURCE, sizeof SOURCE, 0, NULL);
}
