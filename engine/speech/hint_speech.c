/* A hint in its three steps. */
#include "speech/coach_facts.h"
#include "speech/coach_speech.h"
#include "speech/facts.h"

static const char *const PURPOSE_WORDS[PURPOSE_COUNT] = {
    [PURPOSE_ONLY_MOVE] = "onlyMove",
    [PURPOSE_RECAPTURE] = "recapture",
    [PURPOSE_ANSWER_CHECK] = "answerCheck",
    [PURPOSE_STOP_MATE] = "stopMate",
    [PURPOSE_PROMOTE] = "promote",
    [PURPOSE_TRADE] = "trade",
    [PURPOSE_CAPTURE] = "capture",
    [PURPOSE_ESCAPE] = "escape",
    [PURPOSE_DEFEND] = "defend",
    [PURPOSE_CASTLE] = "castle",
    [PURPOSE_CASTLE_960] = "castle960",
    [PURPOSE_THREATEN_MATE] = "threatenMate",
    [PURPOSE_CHECK] = "check",
    [PURPOSE_PASSED_PAWN] = "passedPawn",
    [PURPOSE_DEVELOP] = "develop",
    [PURPOSE_CENTRE] = "centre",
    [PURPOSE_ATTACK] = "attack",
    [PURPOSE_ACTIVE_KING] = "activeKing",
    [PURPOSE_OPEN_FILE] = "openFile",
    [PURPOSE_MAKE_WAY] = "makeWay",
    [PURPOSE_GUARD_CENTRE] = "guardCentre",
    [PURPOSE_MORE_SQUARES] = "moreSquares",
    [PURPOSE_SUPPORT] = "support",
    [PURPOSE_ADVANCE] = "advance",
    [PURPOSE_QUIET] = "quiet",
};

static json_t *hint_facts(const Hint *hint) {
    const ScoredLine *line = &hint->line;
    json_t *facts = with(json_object(), "played", line_move_facts(line, 0));
    facts = with(facts, "mover", occupant_fact(&line->start, move_from(line->moves[0])));
    facts = with(facts, "payoff", payoff_facts(line, &hint->payoff));
    facts = with(facts, "reason", word_fact(PURPOSE_WORDS[hint->purpose.kind]));
    facts = with(facts, "subject", occupant_fact(&line->start, hint->purpose.subject));
    if (hint->purpose.kind == PURPOSE_CASTLE_960) {
        Square rook = castling_rook_target(line->start.turn, move_wing(line->moves[0]));
        facts = with(facts, "kingTo", square_fact(move_to(line->moves[0])));
        facts = with(facts, "rookTo", square_fact(rook));
    }
    return with(facts, "matedIn", json_integer(line->mate < 0 ? -line->mate : 0));
}

json_t *describe_hint(const Voice *voice, const Hint *hint) {
    const ScoredLine *line = &hint->line;
    json_t *facts = hint_facts(hint);
    json_t *steps = plus(json_array(), say(voice, "hint.idea", facts));
    steps = plus(steps, say(voice, "hint.piece", facts));
    steps = plus(steps, say(voice, "hint.move", facts));
    json_t *result = with(json_object(), "move", uci_fact(&line->start, line->moves[0]));
    result = with(result, "from", square_fact(move_from(line->moves[0])));
    result = with(result, "motifs", motifs_fact(&hint->payoff));
    result = with_score(result, line, 1);
    result = with(result, "line", line_fact(line, hint->payoff.length));
    return with(with(result, "steps", steps), "data", facts);
}
