#include "speech/coach_facts.h"

#include "speech/answers.h"
#include "speech/facts.h"

/* More moves than this cannot be held in the ear. */
enum { MOST_SPOKEN_PLIES = 3 };

static const char *const MOTIF_WORDS[MOTIF_COUNT] = {
    [MOTIF_MATE] = "mate",     [MOTIF_FORK] = "fork",
    [MOTIF_SKEWER] = "skewer", [MOTIF_DISCOVERED_ATTACK] = "discoveredAttack",
    [MOTIF_PIN] = "pin",       [MOTIF_HANGING_PIECE] = "hangingPiece",
};

json_t *line_fact(const ScoredLine *line, int plies) {
    json_t *list = json_array();
    for (int ply = 0; ply < plies && ply < line->length; ply++) {
        list = plus(list, uci_fact(&line->start, line->moves[ply]));
    }
    return list;
}

json_t *motifs_fact(const Payoff *payoff) {
    json_t *list = json_array();
    if (payoff->mate) {
        list = plus(list, word_fact(MOTIF_WORDS[MOTIF_MATE]));
    }
    for (int index = 0; index < payoff->tactic_count; index++) {
        list = plus(list, word_fact(MOTIF_WORDS[payoff->tactics[index].motif]));
    }
    return list;
}

json_t *line_move_facts(const ScoredLine *line, int ply) {
    if (ply >= line->length) {
        return json_null();
    }
    Position position = line_position(line, ply);
    return past_move_facts(&position, line->moves[ply]);
}

json_t *with_score(json_t *object, const ScoredLine *line, int sign) {
    object = with(object, "score", json_integer((json_int_t)sign * line->score));
    return with(object, "mate",
                line->mate ? json_integer((json_int_t)sign * line->mate) : json_null());
}

static json_t *tactic_facts(const ScoredLine *line, const Tactic *tactic) {
    bool hangs = tactic->motif == MOTIF_HANGING_PIECE;
    Position position = line_position(line, tactic->ply + !hangs);
    Square target = first_square(tactic->targets);
    json_t *facts = with(json_object(), "reason", word_fact(MOTIF_WORDS[tactic->motif]));
    facts = with(facts, "plies", json_integer(tactic->ply + !hangs));
    facts = with(facts, "attacker", occupant_fact(&position, tactic->attacker));
    facts = with(facts, "targets", occupants_fact(&position, tactic->targets));
    facts = with(facts, "behind", occupant_fact(&position, tactic->behind));
    if (hangs) {
        Position taken = line_position(line, 1);
        facts = with(facts, "defended", json_boolean(attackers_by(&taken, taken.turn, target)));
    }
    if (tactic->motif == MOTIF_PIN) {
        facts = with(facts, "disarms", json_boolean(tactic->disarms));
    }
    return facts;
}

/* [{ piece, count }], dearest first, of the pieces won or, if `sign` is -1, given for them. */
static json_t *traded_facts(const Payoff *payoff, int sign) {
    json_t *list = json_array();
    for (int piece = QUEEN; piece >= PAWN; piece--) {
        int count = sign * payoff->traded[piece];
        if (count > 0) {
            json_t *entry = with(json_object(), "piece", piece_fact((Piece)piece));
            list = plus(list, with(entry, "count", json_integer(count)));
        }
    }
    return list;
}

static const char *payoff_word(const Payoff *payoff) {
    if (payoff->tactic_count) {
        return MOTIF_WORDS[payoff->tactics[0].motif];
    }
    if (payoff->mate) {
        return MOTIF_WORDS[MOTIF_MATE];
    }
    return payoff->promotes ? "promotion" : "material";
}

/* Up to the tactic, or else the whole line if it is short, or else its first move. */
static int spoken_plies(const Payoff *payoff) {
    if (payoff->tactic_count) {
        return payoff->tactics[0].ply + 1;
    }
    return payoff->length <= MOST_SPOKEN_PLIES ? payoff->length : 1;
}

json_t *payoff_facts(const ScoredLine *line, const Payoff *payoff) {
    if (!payoff->mate && !payoff->gain) {
        return json_null();
    }
    json_t *tactics = json_array();
    for (int index = 0; index < payoff->tactic_count; index++) {
        tactics = plus(tactics, tactic_facts(line, &payoff->tactics[index]));
    }
    json_t *sequel = json_array();
    for (int ply = 1; ply < spoken_plies(payoff); ply++) {
        sequel = plus(sequel, line_move_facts(line, ply));
    }
    json_t *main_tactic = payoff->tactic_count ? json_array_get(tactics, 0) : json_null();
    json_t *facts = with(json_object(), "reason", word_fact(payoff_word(payoff)));
    facts = with(facts, "tactic", json_incref(main_tactic));
    facts = with(facts, "tactics", tactics);
    facts = with(facts, "first", line_move_facts(line, 0));
    facts = with(facts, "sequel", sequel);
    facts = with(facts, "goesOn", json_boolean(spoken_plies(payoff) < payoff->length));
    facts = with(facts, "mateIn", json_integer(payoff->mate));
    facts = with(facts, "promotes", json_boolean(payoff->promotes));
    facts = with(facts, "won", traded_facts(payoff, 1));
    return with(facts, "given", traded_facts(payoff, -1));
}
