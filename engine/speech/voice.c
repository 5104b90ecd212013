#include "speech/voice.h"

#include <stdio.h>
#include <string.h>

#include "chess/notation.h"
#include "chess/text.h"
#include "chess/typing.h"
#include "speech/facts.h"

const char *const LISTENER_WORDS[] = {"white", "black", "both", "spectator", NULL};

const char *const STYLE_WORDS[] = {"normal", "brief", "detailed", "notation", NULL};
const char *const FILE_NAME_WORDS[] = {"letters", "anna", "nato", NULL};

/* Steps and bytes for one text. Lists within lists can multiply past any check of the catalogue. */
enum { MAX_WORK = 256 * 1024 };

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
    const json_t *source; /* the catalogue of the message being written */
    Text text;
    int nesting;
    size_t work;
    Bitboard named;    /* the squares that have been written */
    bool lacks_reason; /* a choice by `reason` had no branch for this one */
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

/* Of a square or a move's notation. */
static Bitboard squares_in(const char *word) {
    Bitboard squares = 0;
    for (; *word; word++) {
        if (word[0] >= 'a' && word[0] <= 'h' && word[1] >= '1' && word[1] <= '8') {
            squares |= bit(square_at(word[0] - 'a', word[1] - '1'));
        }
    }
    return squares;
}

/* An object's member, a square's file or rank, or a colour's ear, name or seat. */
static Value property_of(Writer *writer, Value value, const char *property) {
    static const char FILES[8][2] = {"a", "b", "c", "d", "e", "f", "g", "h"};
    if (!value.word) {
        return value_of(json_object_get(value.json, property));
    }
    if (strlen(value.word) == 2 && is_digit(value.word[1])) {
        bool wants_file = strcmp(property, "file") == 0;
        writer->named |= squares_in(value.word);
        return (Value){NULL, wants_file ? FILES[(value.word[0] - 'a') & 7] : value.word + 1};
    }
    return (Value){NULL,
                   color_property(writer->voice, value.word[0] == 'w' ? WHITE : BLACK, property)};
}

char *split_at(char *text, char separator) {
    char *rest = text ? strchr(text, separator) : NULL;
    if (rest) {
        *rest++ = '\0';
    }
    return rest;
}

static Value resolve(Writer *writer, const Scope *scope, char *path) {
    char *rest = split_at(path, '.');
    Value value = look_up(scope, path);
    while (rest) {
        char *property = rest;
        rest = split_at(property, '.');
        value = property_of(writer, value, property);
    }
    return value;
}

const char *read_slot(const char *open, char slot[MAX_SLOT_LENGTH]) {
    size_t length = strcspn(++open, "{}");
    if (open[length] != '}' || length >= MAX_SLOT_LENGTH) {
        return NULL;
    }
    memcpy(slot, open, length);
    slot[length] = '\0';
    return open + length + 1;
}

const json_t *catalogue_with(const Voice *voice, const char *section, const char *name) {
    bool is_own = !voice->languages || catalogue_entry(voice->catalogue, section, name);
    return is_own ? voice->catalogue : voice->languages->english;
}

/* The branch that a value selects, or NULL for "other". */
static const json_t *branch_for(const Writer *writer, const json_t *choice, Value value) {
    if (value.word) {
        return json_object_get(choice, value.word);
    }
    if (json_is_true(value.json) || json_is_object(value.json)) {
        return NULL;
    }
    json_int_t count = json_integer_value(value.json) + (json_int_t)json_array_size(value.json);
    /* Serbian has the same form for 21 as for 1, but "the last move" is for 1 alone. */
    const char digit[] = {(char)('0' + count % 10), '\0'};
    const json_t *exact = count < 10 ? json_object_get(choice, count ? digit : "none") : NULL;
    return exact ? exact : json_object_get(choice, plural_form(writer->source, count));
}

static void write_choice(Writer *writer, const json_t *choice, const Scope *scope) {
    const json_t *subject = json_object_get(choice, "?");
    char path[MAX_SLOT_LENGTH];
    if (json_is_string(subject) && json_string_length(subject) < sizeof path) {
        memcpy(path, json_string_value(subject), json_string_length(subject) + 1);
        const json_t *branch = branch_for(writer, choice, resolve(writer, scope, path));
        branch = branch ? branch : json_object_get(choice, "other");
        writer->lacks_reason |= !branch && strcmp(path, "reason") == 0;
        write_message(writer, branch, scope);
    }
}

/* A message counts by the plural rules of the catalogue that it comes from. */
static void write_named(Writer *writer, const char *name, const Scope *scope) {
    const json_t *outer = writer->source;
    writer->source = catalogue_with(writer->voice, "messages", name);
    const json_t *message = catalogue_entry(writer->source, "messages", name);
    if (writer->voice->keyless) {
        char variant[MAX_SLOT_LENGTH + sizeof ".keyless"];
        (void)snprintf(variant, sizeof variant, "%s.keyless", name);
        const json_t *source = catalogue_with(writer->voice, "messages", variant);
        /* A text in the listener's language is worth more than an English one without its keys. */
        bool fits = source == writer->source || source == writer->voice->catalogue;
        if (fits && catalogue_entry(source, "messages", variant)) {
            writer->source = source;
            message = catalogue_entry(source, "messages", variant);
        }
    }
    write_message(writer, message, scope);
    writer->source = outer;
}

static bool is_spent(const Writer *writer) {
    return writer->work + writer->text.length > MAX_WORK;
}

/* Writes a message or a named one after a separator, or neither if it comes out empty. */
static void write_joined(Writer *writer, const char *separator, const json_t *message,
                         const char *name, const Scope *scope) {
    if (is_spent(writer)) {
        return;
    }
    size_t before = writer->text.length;
    text_add(&writer->text, separator ? separator : "");
    size_t start = writer->text.length;
    writer->work += start - before;
    if (name) {
        write_named(writer, name, scope);
    } else {
        write_message(writer, message, scope);
    }
    if (writer->text.length == start) {
        writer->text.length = before;
    }
}

static void write_sentences(Writer *writer, const json_t *sentences, const Scope *scope) {
    size_t start = writer->text.length;
    for (size_t index = 0; index < json_array_size(sentences); index++) {
        const char *separator = writer->text.length > start ? " " : NULL;
        write_joined(writer, separator, json_array_get(sentences, index), NULL, scope);
    }
}

static void write_list(Writer *writer, const json_t *items, const char *form, const char *joiner,
                       const Scope *scope) {
    const json_t *separators =
        catalogue_entry(catalogue_with(writer->voice, "lists", joiner), "lists", joiner);
    size_t start = writer->text.length;
    size_t count = json_array_size(items);
    for (size_t index = 0; index < count; index++) {
        const char *separator = json_string_value(json_array_get(separators, index + 1 == count));
        Scope inner = {value_of(json_array_get(items, index)), NULL, scope};
        write_joined(writer, writer->text.length > start ? separator : NULL, NULL, form, &inner);
    }
}

/* A slot is `path`, `path:form`, `path:form:joiner` or `:form`. */
static void write_slot(Writer *writer, char *path, const Scope *scope) {
    char *form = split_at(path, ':');
    const char *joiner = split_at(form, ':');
    if (!*path && form) {
        write_named(writer, form, scope);
        return;
    }
    Value value = resolve(writer, scope, path);
    if (json_is_array(value.json)) {
        write_list(writer, value.json, form, joiner ? joiner : "and", scope);
    } else if (form) {
        write_named(writer, form, &(Scope){value, NULL, scope});
    } else if (value.word) {
        text_add(&writer->text, value.word);
        writer->named |= value.json ? squares_in(value.word) : 0; /* a player's name has no JSON */
    } else if (json_is_integer(value.json)) {
        text_add_number(&writer->text, json_integer_value(value.json));
    }
}

/* Gives notation or a diagram's line the language's letters. A b beside a digit is a file. */
static void change_letters(const char *letters, char *text, size_t length) {
    bool has_squares = false;
    for (size_t index = 0; index < length; index++) {
        has_squares |= is_digit(text[index]);
    }
    for (; length > 0; length--, text++) {
        Piece piece = piece_from_letter(*text);
        if (piece != NO_PIECE && (is_upper(*text) || !has_squares)) {
            *text = is_upper(*text) ? letters[piece] : to_lower(letters[piece]);
        }
    }
}

static void write_template(Writer *writer, const char *template, const Scope *scope) {
    Text *text = &writer->text;
    writer->work += strlen(template);
    while (!is_spent(writer)) {
        const char *open = strchr(template, '{');
        char slot[MAX_SLOT_LENGTH];
        const char *rest = open ? read_slot(open, slot) : NULL;
        if (!rest) {
            text_add(text, template);
            return;
        }
        text_add_bytes(text, template, (size_t)(open - template));
        size_t start = text->length;
        char mark = slot[0];
        write_slot(writer, slot + (mark == '^' || mark == '~'), scope);
        const char *letters = mark == '~' ? piece_letters(writer->voice->catalogue) : NULL;
        if (text->length > start && mark == '^') {
            change_case(text->bytes + start, true);
        } else if (text->length > start && letters) {
            change_letters(letters, text->bytes + start, text->length - start);
        }
        template = rest;
    }
}

static void write_message(Writer *writer, const json_t *message, const Scope *scope) {
    writer->work += writer->nesting == MAX_NESTING ? MAX_WORK + 1 : 1;
    if (is_spent(writer)) {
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

static json_t *render(const Voice *voice, const char *name, const json_t *facts, const Slot *slots,
                      Bitboard *named) {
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
    Writer writer = {.voice = voice};
    write_named(&writer, name, &(Scope){{facts, NULL}, slots, &outermost});
    /* A catalogue may be older than an ending, which must not pass in silence. */
    if ((is_spent(&writer) || writer.lacks_reason) && !writer.text.failed && voice->languages &&
        voice->catalogue != voice->languages->english) {
        text_free(&writer.text);
        Voice english = *voice;
        english.catalogue = voice->languages->english;
        return render(&english, name, facts, slots, named);
    }
    if (named) {
        *named = writer.named;
    }
    json_t *result = text_reserve(&writer.text, 0)
                         ? json_stringn_nocheck(writer.text.bytes, writer.text.length)
                         : NULL;
    text_free(&writer.text);
    return result;
}

json_t *say_naming(const Voice *voice, const char *message, const json_t *facts, Bitboard *named) {
    return facts ? render(voice, message, facts, NULL, named) : NULL;
}

json_t *say(const Voice *voice, const char *message, const json_t *facts) {
    return say_naming(voice, message, facts, NULL);
}

json_t *say_slots(const Voice *voice, const char *message, const Slot *slots) {
    return render(voice, message, NULL, slots, NULL);
}
