/* The call that adds a language. */
#include "protocol/calls.h"
#include "speech/catalogue_check.h"
#include "speech/facts.h"

bool call_add_locale(Engine *engine, Game *game, Fields fields) {
    (void)game;
    /* The catalogue may lean on the English messages for study. */
    if (engine->start_study && !engine->start_study(engine)) {
        return false;
    }
    Languages *languages = &engine->languages;
    json_t *catalogue = json_object_get(fields.object, "catalogue");
    const char *tag = json_string_value(json_object_get(catalogue, "locale"));
    CatalogueFault fault = check_catalogue(catalogue, languages->english);
    int place = fault.reason ? 0 : language_place(languages, tag);
    if (place == MAX_LANGUAGES) {
        fault = (CatalogueFault){"full", tag};
    }
    if (fault.reason) {
        json_t *facts = with(json_object(), "reason", word_fact(fault.reason));
        return refuse(engine, "bad_locale", with(facts, "field", word_fact(fault.field)));
    }
    if (!reply_with(engine, json_null())) {
        return false;
    }
    for (int handle = 0; handle < engine->game_capacity; handle++) {
        Game *open = engine->games[handle];
        if (open && open->voice.catalogue == languages->catalogues[place]) {
            open->voice.catalogue = catalogue;
            labels_clear(&open->labels);
        }
    }
    language_put(languages, place, catalogue);
    engine->voice.catalogue = languages->catalogues[0];
    return true;
}
