#include <string.h>

#include "chess/pgn.h"
#include "chess/typing.h"

const char *const KNOWN_TAGS[] = {
    "Event",     "Site",      "Date",      "Round",    "White",       "Black",       "Result",
    "FEN",       "SetUp",     "Variant",   "WhiteElo", "BlackElo",    "ECO",         "Opening",
    "Variation", "Annotator", "EventDate", "PlyCount", "TimeControl", "Termination", NULL};

static void empty(Text *text) {
    if (text->failed) {
        text_free(text);
    }
    text->length = 0;
}

void pgn_clear(PgnGame *game) {
    empty(&game->strings);
    empty(&game->items);
    game->tag_count = 0;
    game->warning_count = 0;
    game->error.kind = PGN_SOUND;
    game->result = RESULT_UNKNOWN;
    fen_read(START_FEN, &game->start, &game->fen);
    game->end = game->start;
}

void pgn_free(PgnGame *game) {
    text_free(&game->strings);
    text_free(&game->items);
}

void pgn_add_item(PgnGame *game, PgnItem item) {
    if (text_reserve(&game->items, sizeof item)) {
        pgn_items(game)[pgn_item_count(game)] = item;
        game->items.length += sizeof item;
    }
}

bool pgn_same_name(const char *known, const char *name, size_t length) {
    size_t index = 0;
    while (index < length && to_lower(known[index]) == to_lower(name[index])) {
        index++;
    }
    return index == length && !known[index];
}

const char *pgn_known_tag(const char *name, size_t length) {
    const char *const *known = KNOWN_TAGS;
    while (*known && !pgn_same_name(*known, name, length)) {
        known++;
    }
    return *known;
}

static uint32_t hash_name(const char *name) {
    uint32_t hash = 0;
    for (; *name; name++) {
        hash = hash * 131 + (uint8_t)to_lower(*name);
    }
    return hash;
}

/* The tag's place, or the number of tags. */
static int find_tag(const PgnGame *game, const char *name) {
    uint32_t hash = hash_name(name);
    int index = 0;
    while (index < game->tag_count &&
           (game->tags[index].hash != hash ||
            !pgn_same_name(game->strings.bytes + game->tags[index].name, name, strlen(name)))) {
        index++;
    }
    return index;
}

static uint32_t keep_string(PgnGame *game, const char *string) {
    size_t place = game->strings.length;
    text_add_bytes(&game->strings, string, strlen(string) + 1);
    return (uint32_t)place;
}

bool pgn_set_tag(PgnGame *game, const char *name, const char *value) {
    int index = find_tag(game, name);
    if (index == MAX_PGN_TAGS) {
        return false;
    }
    const char *known = pgn_known_tag(name, strlen(name));
    PgnTag tag = {.name = keep_string(game, known ? known : name), .hash = hash_name(name)};
    tag.value = keep_string(game, value);
    if (!game->strings.failed) {
        game->tags[index] = tag;
        game->tag_count += index == game->tag_count;
    }
    return true;
}

const char *pgn_tag(const PgnGame *game, const char *name) {
    int index = find_tag(game, name);
    return index < game->tag_count ? game->strings.bytes + game->tags[index].value : NULL;
}

int pgn_next_move(const PgnGame *game, int index, int end) {
    while (index < end && pgn_items(game)[index].kind != ITEM_MOVE) {
        index = pgn_next_item(game, index);
    }
    return index;
}

void pgn_play(const Position *restrict position, Move move, Position *restrict next) {
    if (move == NO_MOVE) {
        position_pass(position, next);
    } else {
        position_play(position, move, next);
    }
}
