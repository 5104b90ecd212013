#include "protocol/opening_tags.h"

#include "speech/opening_speech.h"

static const Opening *opening_of(const PgnGame *game) {
    if (!starts_openings(&game->start)) {
        return NULL;
    }
    const Opening *last = NULL;
    Position position = game->start;
    int end = pgn_item_count(game);
    for (int index = pgn_next_move(game, 0, end);
         index < end && pgn_items(game)[index].value != NO_MOVE;
         index = pgn_next_move(game, index + 1, end)) {
        position = position_after(&position, pgn_items(game)[index].value);
        const Opening *opening = opening_at(&position);
        last = opening ? opening : last;
    }
    return last;
}

bool add_opening_tags(PgnGame *game, const Voice *voice) {
    /* One of ours beside one of another's might name two openings. */
    bool is_wanted =
        !pgn_tag(game, "ECO") && !pgn_tag(game, "Opening") && game->tag_count + 2 <= MAX_PGN_TAGS;
    const Opening *opening = is_wanted ? opening_of(game) : NULL;
    if (!opening) {
        return true;
    }
    Voice english = *voice;
    english.catalogue = voice->languages->english;
    json_t *name = opening_name(&english, opening);
    if (!name) {
        return false;
    }
    pgn_set_tag(game, "ECO", opening->eco);
    pgn_set_tag(game, "Opening", json_string_value(name));
    json_decref(name);
    return !pgn_out_of_memory(game);
}
