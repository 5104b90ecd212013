/* A review's moves, moments and summary. */
#include <math.h>

#include "chess/movegen.h"
#include "speech/answers.h"
#include "speech/coach_facts.h"
#include "speech/coach_speech.h"
#include "speech/facts.h"

/* Winning chances from which a game is called level, better and winning. */
enum { LEVEL_CHANCES = 40, BETTER_CHANCES = 60, WINNING_CHANCES = 80 };

static const char *const VERDICT_WORDS[VERDICT_COUNT] = {"good", "inaccuracy", "mistake",
                                                         "blunder"};

typedef struct {
    int counts[COLOR_COUNT][VERDICT_COUNT];
    Judgement worst;
} Tally;

static int white_sign(const ScoredLine *line) {
    return line->start.turn == WHITE ? 1 : -1;
}

static json_t *chances_fact(const ScoredLine *line) {
    return json_integer(lround(winning_chances(white_sign(line) * line->score)));
}

static const char *standing_word(int score) {
    double chances = winning_chances(score);
    if (chances >= BETTER_CHANCES) {
        return chances >= WINNING_CHANCES ? "winning" : "better";
    }
    return chances >= LEVEL_CHANCES ? "level" : "worse";
}

/* What the text leads with. A pawn lost matters less than a piece not won. */
static const char *fault_word(const Judgement *judged) {
    const Payoff *allowed = &judged->allowed;
    const Payoff *missed = &judged->missed;
    if (allowed->mate || (allowed->gain && !missed->mate && allowed->gain >= missed->gain)) {
        return "allowed";
    }
    if (judged->verdict != VERDICT_GOOD && judged->reply->length == 0) {
        return has_legal_move(&judged->reply->start) ? "draw" : "stalemate";
    }
    if (missed->mate || missed->gain) {
        return "missed";
    }
    if (judged->verdict != VERDICT_GOOD) {
        return "weak";
    }
    return is_best(judged) ? "best" : "good";
}

static json_t *judgement_facts(const Judgement *judged) {
    bool is_faulted = is_faulty(judged) || judged->allowed.gain;
    bool has_better = is_faulted && !is_best(judged);
    json_t *facts = with(json_object(), "reason", word_fact(fault_word(judged)));
    facts = with(facts, "verdict", word_fact(VERDICT_WORDS[judged->verdict]));
    facts = with(facts, "played", past_move_facts(&judged->best->start, judged->move));
    facts = with(facts, "allowed", payoff_facts(judged->reply, &judged->allowed));
    facts = with(facts, "missed", payoff_facts(judged->best, &judged->missed));
    facts = with(facts, "reply", is_faulted ? line_move_facts(judged->reply, 0) : json_null());
    facts = with(facts, "better", has_better ? line_move_facts(judged->best, 0) : json_null());
    return with(facts, "standing",
                word_fact(judged->best->mate < 0 ? "mated" : standing_word(judged->best->score)));
}

static json_t *describe_move(const Voice *voice, const Judgement *judged, int ply, bool is_moment) {
    const Position *position = &judged->best->start;
    bool warns = judged->verdict == VERDICT_BLUNDER || judged->allowed.mate;
    json_t *facts = judgement_facts(judged);
    json_t *entry = with(json_object(), "ply", json_integer(ply));
    entry = with(entry, "number", json_integer(position->move_number));
    entry = with(entry, "color", color_fact(position->turn));
    entry = with(entry, "move", uci_fact(position, judged->move));
    entry = with(entry, "best", uci_fact(position, judged->best->moves[0]));
    entry = with(entry, "loss", json_integer(judged->loss));
    entry = with(entry, "verdict", word_fact(VERDICT_WORDS[judged->verdict]));
    entry = with(entry, "chances", chances_fact(judged->reply));
    entry = with_score(entry, judged->reply, white_sign(judged->reply));
    entry = with(entry, "motifs", motifs_fact(&judged->allowed));
    entry = with(entry, "missed", motifs_fact(&judged->missed));
    entry = with(entry, "line", line_fact(judged->reply, judged->allowed.length));
    int best_plies = judged->missed.length ? judged->missed.length : 1;
    entry = with(entry, "bestLine", line_fact(judged->best, best_plies));
    entry = with(entry, "text", say(voice, "review.move", facts));
    entry = with(entry, "warning", warns ? say(voice, "review.warning", facts) : json_null());
    entry = with(entry, "acceptable", json_boolean(is_acceptable(judged)));
    entry = with(entry, "notable", json_boolean(is_moment || is_faulty(judged)));
    entry = with(entry, "instructive", json_boolean(is_instructive(judged)));
    return with(entry, "data", facts);
}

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
    const Judgement *worst = &tally->worst;
    json_t *facts = with(json_object(), "players", players);
    facts = with(facts, "worst",
                 worst->verdict >= VERDICT_MISTAKE ? move_facts(&worst->best->start, worst->move)
                                                   : json_null());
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
        Judgement judged = judge_move(review, index);
        tally.counts[judged.best->start.turn][judged.verdict]++;
        tally.worst = judged.loss > tally.worst.loss ? judged : tally.worst;
        bool is_moment = review->findings[index].is_moment;
        moves = plus(moves, describe_move(voice, &judged, review->first_ply + index, is_moment));
        if (is_moment) {
            moments = plus(moments, json_integer(review->first_ply + index));
        }
    }
    json_t *result = with(with(json_object(), "moves", moves), "moments", moments);
    result = with(result, "summary", describe_summary(voice, &tally));
    return with(result, "startChances", chances_fact(&review->findings[0].line));
}
