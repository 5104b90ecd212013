#include "speech/opening_speech.h"

#include <stdio.h>

#include "speech/facts.h"

static json_t *name_of(const Voice *voice, const char *kind, const char *word) {
    char message[sizeof "variation." + OPENING_WORD_SIZE];
    (void)snprintf(message, sizeof message, "%s.%s", kind, word);
    return *word ? say_slots(voice, message, NULL) : json_null();
}

json_t *opening_name(const Voice *voice, const Opening *opening) {
    json_t *facts = with(json_object(), "family", name_of(voice, "opening", opening->family));
    facts = with(facts, "variation", name_of(voice, "variation", opening->variation));
    json_t *name = say(voice, "openingName", facts);
    json_decref(facts);
    return name;
}

static json_t *opening_fact(const Voice *voice, const Opening *opening) {
    json_t *fact = with(json_object(), "eco", word_fact(opening->eco));
    return with(fact, "name", opening_name(voice, opening));
}

static const char *answer_word(const History *history, const Opening *opening) {
    if (opening) {
        return "named";
    }
    if (is_chess960(&history->start)) {
        return "chess960";
    }
    return starts_openings(&history->start) ? "noMoves" : "setUp";
}

json_t *describe_opening(const Voice *voice, const History *history) {
    const Opening *opening = known_line(history).opening;
    json_t *answer =
        with(json_object(), "opening", opening ? opening_fact(voice, opening) : json_null());
    answer = with(answer, "reason", word_fact(answer_word(history, opening)));
    return with(answer, "text", say(voice, "openingAnswer", answer));
}

json_t *describe_known_line(const Voice *voice, const History *history) {
    KnownLine line = known_line(history);
    if (!line.opening) {
        return json_null();
    }
    Position last = history_position(history, line.plies);
    json_t *facts = with(json_object(), "color", color_fact(last.turn));
    facts = with(facts, "number", json_integer(last.move_number));
    facts = with(facts, "left", json_boolean(line.plies < history->count));
    json_t *fact = with(opening_fact(voice, line.opening), "plies", json_integer(line.plies));
    fact = with(fact, "text", say(voice, "overview.knownLine", facts));
    json_decref(facts);
    return fact;
}
