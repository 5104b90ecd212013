/* A game in play, as PGN. */
#include <string.h>

#include "chess/typing.h"
#include "protocol/study.h"
#include "speech/facts.h"

/* What is written must be within what is read, with the tags that the game adds. */
enum { MAX_HOST_TAGS = 100, MAX_TAG_CHARACTERS = MAX_TAG_VALUE_BYTES / 4 };

static bool is_tag_name(const char *name, size_t length) {
    bool valid = is_letter_or_digit(name[0]) && length <= MAX_TAG_NAME_BYTES;
    for (size_t index = 0; valid && index < length; index++) {
        valid = is_letter_or_digit(name[index]) || name[index] == '_';
    }
    return valid;
}

/* False, with a complaint or without, unless all is well. */
static bool add_host_tags(PgnGame *pgn, Fields tags) {
    const char *name;
    size_t length;
    const json_t *member;
    if (json_object_size(tags.object) > MAX_HOST_TAGS) {
        return false;
    }
    json_object_keylen_foreach((json_t *)tags.object, name, length, member) {
        if (!is_tag_name(name, length)) {
            return false;
        }
        const char *value = read_text(tags, name, MAX_TAG_CHARACTERS, NULL);
        if (value) {
            pgn_set_tag(pgn, name, value);
        }
    }
    return !tags.complaint->field;
}

static bool add_names(PgnGame *pgn, const Voice *voice) {
    for (Color color = WHITE; color <= BLACK; color++) {
        const Slot slots[] = {{"color", COLOR_WORDS[color]}, {NULL, NULL}};
        json_t *name = say_slots(voice, "seatName", slots);
        if (!name) {
            return false;
        }
        pgn_set_tag(pgn, color == WHITE ? "White" : "Black", json_string_value(name));
        json_decref(name);
    }
    return true;
}

static bool reply_bad_tags(Engine *engine, Fields fields) {
    if (fields.complaint->field) {
        return reply_bad_option(engine, fields);
    }
    json_t *facts = with(json_object(), "most", json_integer(MAX_HOST_TAGS));
    facts = with(facts, "longest", json_integer(MAX_TAG_NAME_BYTES));
    return refuse(engine, "bad_tags", facts);
}

bool call_write_pgn(Engine *engine, Game *game, Fields fields) {
    const History *history = &game->session.history;
    PgnGame *pgn = &engine->study->game;
    pgn_clear(pgn);
    /* PGN is for other programs, so a seat without a name gets the same one in every language. */
    Voice english = game->voice;
    english.catalogue = engine->languages.english;
    if (!add_names(pgn, &english)) {
        return false;
    }
    if (!add_host_tags(pgn, read_object(read_object(fields, "options"), "tags"))) {
        return !pgn_out_of_memory(pgn) && reply_bad_tags(engine, fields);
    }
    pgn->start = history->start;
    pgn->result = session_result(&game->session);
    for (int ply = 0; ply < history->count; ply++) {
        pgn_add_item(pgn, (PgnItem){.kind = ITEM_MOVE, .value = history->moves[ply]});
    }
    Text text = {0};
    pgn_write(pgn, &text);
    bool replied = !pgn_out_of_memory(pgn) && !text.failed &&
                   reply_with(engine, json_stringn_nocheck(text.bytes, text.length));
    text_free(&text);
    return replied;
}
