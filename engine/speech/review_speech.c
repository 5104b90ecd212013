/* A review's moves, moments and summary. */
#include "speech/coach_facts.h"
#include "speech/coach_speech.h"
#include "speech/facts.h"

typedef struct {
    int counts[COLOR_COUNT][VERDICT_COUNT];
    const Judgement *worst; /* NULL if no move cost as much as a mistake */
} Tally;

static json_t *counts_fact(const int *counts) {
    json_t *facts = json_object();
    for (Verdict verdict = VERDICT_GOOD; verdict < VERDICT_COUNT; verdict++) {
        facts = with(facts, VERDICT_WORDS[verdict], json_integer(counts[verdict]));
    }
    return facts;
}

static json_t *player_facts(const Tally *tally, Color color) {
    json_t *faults = json_array();
    for (Verdict verdict = VERDICT_BLUNDER; verdict > VERDICT_GOOD; verdict--) {
        int count = tally->counts[color][verdict];
        if (count) {
            json_t *fault = with(json_object(), "verdict", word_fact(VERDICT_WORDS[verdict]));
            faults = plus(faults, with(fault, "count", json_integer(count)));
        }
    }
    return with(with(json_object(), "color", color_fact(color)), "faults", faults);
}

static bool has_moved(const Tally *tally, Color color) {
    const int *counts = tally->counts[color];
    return counts[VERDICT_GOOD] || counts[VERDICT_INACCURACY] || counts[VERDICT_MISTAKE] ||
           counts[VERDICT_BLUNDER];
}

static json_t *describe_summary(const Voice *voice, const Tally *tally) {
    Color first = voice->listener == LISTENER_BLACK ? BLACK : WHITE;
    json_t *players = json_array();
    for (int turn = 0; turn < COLOR_COUNT; turn++) {
        Color color = turn ? opposite(first) : first;
        players = has_moved(tally, color) ? plus(players, player_facts(tally, color)) : players;
    }
    const Judgement *worst = tally->worst;
    json_t *facts = with(json_object(), "players", players);
    facts = with(facts, "worst", worst ? move_facts(&worst->best.start, worst->move) : json_null());
    json_t *summary = with(json_object(), "text", say(voice, "review.summary", facts));
    json_decref(facts);
    summary = with(summary, "white", counts_fact(tally->counts[WHITE]));
    return with(summary, "black", counts_fact(tally->counts[BLACK]));
}

json_t *describe_review(const Voice *voice, const Review *review) {
    json_t *moves = json_array();
    json_t *moments = json_array();
    Tally tally = {0};
    for (int index = 0; index < review->move_count && moves; index++) {
        const Judgement *judged = &review->findings[index].judged;
        tally.counts[judged->best.start.turn][judged->verdict]++;
        if (judged->loss >= (tally.worst ? tally.worst->loss + 1 : MISTAKE_POINTS)) {
            tally.worst = judged;
        }
        moves = plus(moves, describe_judgement(voice, judged, review->first_ply + index));
        if (review->findings[index].is_moment) {
            moments = plus(moments, json_integer(review->first_ply + index));
        }
    }
    json_t *result = with(with(json_object(), "moves", moves), "moments", moments);
    result = with(result, "summary", describe_summary(voice, &tally));
    return with(result, "startChances", chances_fact(&review->findings[0].line));
}
