#include "speech/languages.h"

#include <string.h>

#include "chess/typing.h"

json_t *english_catalogue(void) {
    static const unsigned char SOURCE[] = {
#include "english.inc"
    };
    return json_loadb((const char *)SOURCE, sizeof SOURCE, 0, NULL);
}

bool languages_start(Languages *languages) {
    languages->english = english_catalogue();
    language_put(languages, 0, languages->english);
    return languages->english;
}

void languages_free(Languages *languages) {
    for (int place = 0; languages->tags[place]; place++) {
        language_put(languages, place, NULL);
    }
    json_decref(languages->english);
}

/* How much of `tag` the known one covers, in whole subtags and in any case; 0 if they differ. */
static size_t covered_length(const char *known, const char *tag) {
    size_t length = 0;
    for (; known[length]; length++) {
        if (to_lower(known[length]) != (tag[length] == '_' ? '-' : to_lower(tag[length]))) {
            return 0;
        }
    }
    return !tag[length] || tag[length] == '-' || tag[length] == '_' ? length : 0;
}

int language_place(const Languages *languages, const char *tag) {
    int place = 0;
    while (languages->tags[place] && covered_length(languages->tags[place], tag) != strlen(tag)) {
        place++;
    }
    return place;
}

void language_put(Languages *languages, int place, json_t *catalogue) {
    json_decref(languages->catalogues[place]);
    languages->catalogues[place] = json_incref(catalogue);
    languages->tags[place] = json_string_value(json_object_get(catalogue, "locale"));
}

const json_t *find_language(const Languages *languages, const char *tag) {
    const json_t *found = NULL;
    size_t longest = 0;
    for (int place = 0; tag && languages->tags[place]; place++) {
        size_t length = covered_length(languages->tags[place], tag);
        if (length > longest) {
            longest = length;
            found = languages->catalogues[place];
        }
    }
    return found;
}

const char *plural_form(const json_t *catalogue, json_int_t count) {
    const json_t *rules = json_object_get(catalogue, "plurals");
    for (size_t index = 0; index < json_array_size(rules); index++) {
        const json_t *rule = json_array_get(rules, index);
        json_int_t modulo = (json_int_t)json_number_value(json_object_get(rule, "modulo"));
        double rest = (double)(modulo ? count % modulo : count);
        if (rest >= json_number_value(json_object_get(rule, "from")) &&
            rest <= json_number_value(json_object_get(rule, "to"))) {
            return json_string_value(json_object_get(rule, "form"));
        }
    }
    return !rules && count == 1 ? "one" : "other";
}

const char *piece_letters(const json_t *catalogue) {
    return json_string_value(json_object_get(catalogue, "letters"));
}

const json_t *catalogue_entry(const json_t *catalogue, const char *section, const char *name) {
    return json_object_get(json_object_get(catalogue, section), name);
}
