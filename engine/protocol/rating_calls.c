/* The call that estimates a player's rating. */
#include "analysis/rating.h"
#include "protocol/calls.h"

static const char *const OUTCOME_WORDS[] = {"loss", "draw", "win", NULL};

bool call_estimate_rating(Engine *engine, Game *game, Fields fields) {
    (void)game;
    const json_t *games = field_value(fields, "games");
    if (!json_is_array(games)) {
        complain(fields, (Complaint){.field = "games", .expected = "list"});
    }
    RatingBelief belief;
    rating_begin(&belief);
    for (size_t index = 0; index < json_array_size(games); index++) {
        Fields played = {json_array_get(games, index), fields.complaint, true};
        int opponent = read_whole(played, "opponent", LOWEST_RATING, HIGHEST_RATING, 0);
        rating_add_game(&belief, opponent, read_word(played, "outcome", OUTCOME_WORDS, 0));
    }
    return fields.complaint->field ? reply_bad_option(engine, fields)
                                   : reply_with(engine, json_integer(rating_estimate(&belief)));
}
