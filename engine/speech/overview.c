#include "speech/overview.h"

#include <math.h>

#include "analysis/accuracy.h"
#include "speech/facts.h"
#include "speech/opening_speech.h"

/* Gives a sentence's facts about one side's figure. */
typedef json_t *FigureFacts(double figure);

static json_t *percent_facts(double percent) {
    return with(json_object(), "percent", json_integer(lround(percent)));
}

static json_t *time_facts(double milliseconds) {
    return with_duration(json_object(), (int)lround(milliseconds / 1000));
}

/* { white, black, text }, where the text starts with the listener. A side that has no figure has
 * NAN, and if neither has one this gives JSON null. */
static json_t *describe_figures(const Voice *voice, const char *message, const double *figures,
                                FigureFacts *facts_of) {
    if (isnan(figures[WHITE]) && isnan(figures[BLACK])) {
        return json_null();
    }
    json_t *described = json_object();
    json_t *players = json_array();
    Color color = voice->listener == LISTENER_BLACK ? BLACK : WHITE;
    for (int told = 0; told < COLOR_COUNT; told++, color = opposite(color)) {
        bool has_figure = !isnan(figures[color]);
        described = with(described, COLOR_WORDS[color],
                         has_figure ? json_integer(llround(figures[color])) : json_null());
        if (has_figure) {
            players = plus(players, with(facts_of(figures[color]), "color", color_fact(color)));
        }
    }
    json_t *facts = with(json_object(), "players", players);
    described = with(described, "text", say(voice, message, facts));
    json_decref(facts);
    return described;
}

static Color mover_at(const Review *review, int ply) {
    Color first = review->history.start.turn;
    return ply % 2 ? opposite(first) : first;
}

static json_t *describe_accuracy(const Voice *voice, const Review *review, const json_t *moves) {
    Accuracy sides[COLOR_COUNT] = {0};
    for (int index = 0; index < review->move_count; index++) {
        const json_t *loss = json_object_get(json_array_get(moves, (size_t)index), "loss");
        count_move(&sides[mover_at(review, review->first_ply + index)],
                   (int)json_integer_value(loss));
    }
    double percents[COLOR_COUNT];
    for (Color color = WHITE; color <= BLACK; color++) {
        percents[color] = sides[color].moves ? (double)accuracy_percent(&sides[color]) : NAN;
    }
    return describe_figures(voice, "overview.accuracy", percents, percent_facts);
}

static json_t *describe_time(const Voice *voice, const Review *review, const json_t *times) {
    double used[COLOR_COUNT] = {NAN, NAN};
    for (int ply = review->first_ply; ply < (int)json_array_size(times); ply++) {
        const json_t *time = json_array_get(times, (size_t)ply);
        double *sum = &used[mover_at(review, ply)];
        if (json_is_number(time)) {
            *sum = fmin((isnan(*sum) ? 0 : *sum) + json_number_value(time), MAX_CLOCK_MILLISECONDS);
        }
    }
    return describe_figures(voice, "overview.time", used, time_facts);
}

json_t *with_overview(json_t *described, const Voice *voice, const Review *review,
                      const json_t *times) {
    if (!described) {
        return NULL;
    }
    const json_t *moves = json_object_get(described, "moves");
    json_t *accuracy = describe_accuracy(voice, review, moves);
    json_t *practice = describe_practice(voice, moves);
    described = with(described, "opening", describe_known_line(voice, &review->history));
    described = with(described, "accuracy", accuracy);
    described = with(described, "time", describe_time(voice, review, times));
    return with(described, "practice", practice);
}
