/* Chooses one thing to practise. It goes by the reasons that the review gives for its moves, so
 * that the advice never names a fault that the player was not told of. */
#include <string.h>

#include "chess/integers.h"
#include "speech/facts.h"
#include "speech/overview.h"

/* A lost piece or a mate counts at least as a mistake, however little it moved a lopsided game. */
enum { LEAST_WARNED_WEIGHT = 10, MOST_REASONS = 6 };

typedef struct {
    const char *word;
    const char *reasons[MOST_REASONS]; /* ends with NULL */
} Topic;

/* The first takes every reason that no other has. */
static const Topic TOPICS[] = {
    {"bestMove", {NULL}},
    {"hangingPiece", {"hangingPiece", "recapture", "capture", "underAttack"}},
    {"mate", {"mate", "mateThreat"}},
    {"fork", {"fork", "doubleAttack"}},
    {"pin", {"pin"}},
    {"skewer", {"skewer"}},
    {"discoveredAttack", {"discoveredAttack"}},
    {"tactics", {"material", "promotion"}},
    {"stalemate", {"stalemate"}},
    {"trades", {"queenTrade", "tradeBehind", "pawnEnding", "wrongCapturer", "missedTrade"}},
    {"kingSafety", {"exposedKing", "lostCastling", "uncastled"}},
    {"development", {"development"}},
    {"activeKing", {"idleKing", "keySquare", "opposition"}},
};
enum { TOPIC_COUNT = sizeof TOPICS / sizeof *TOPICS };

typedef struct {
    int weight;
    const json_t *worst; /* move */
} Faults;

static const char *word_in(const json_t *object, const char *key) {
    const char *word = json_string_value(json_object_get(object, key));
    return word ? word : "";
}

/* A reason such as `allowed` names the facts that tell more, and they have a reason of their own.
 */
static const char *reason_of(const json_t *move) {
    const json_t *data = json_object_get(move, "data");
    const json_t *details = json_object_get(data, word_in(data, "reason"));
    return word_in(json_is_object(details) ? details : data, "reason");
}

static int topic_of(const char *reason) {
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        for (const char *const *known = TOPICS[topic].reasons; *known; known++) {
            if (strcmp(*known, reason) == 0) {
                return topic;
            }
        }
    }
    return 0;
}

static int weight_of(const json_t *move) {
    if (!move || json_is_true(json_object_get(move, "acceptable"))) {
        return 0;
    }
    bool is_warned = json_is_string(json_object_get(move, "warning"));
    return larger((int)json_integer_value(json_object_get(move, "loss")),
                  is_warned ? LEAST_WARNED_WEIGHT : 1);
}

static bool is_listeners(const Voice *voice, const json_t *move) {
    return voice->listener > LISTENER_BLACK ||
           strcmp(word_in(move, "color"), COLOR_WORDS[voice->listener]) == 0;
}

static json_t *member_of(const json_t *move, const char *key) {
    return move ? json_incref(json_object_get(move, key)) : json_null();
}

json_t *describe_practice(const Voice *voice, const json_t *moves) {
    Faults faults[TOPIC_COUNT] = {0};
    for (size_t index = 0; index < json_array_size(moves); index++) {
        const json_t *move = json_array_get(moves, index);
        int weight = is_listeners(voice, move) ? weight_of(move) : 0;
        Faults *same = &faults[topic_of(reason_of(move))];
        same->weight += weight;
        same->worst = weight > weight_of(same->worst) ? move : same->worst;
    }
    /* Faults with no name make poorer advice, so they count half. */
    faults[0].weight /= 2;
    int chosen = 0;
    for (int topic = 1; topic < TOPIC_COUNT; topic++) {
        chosen = faults[topic].weight > faults[chosen].weight ? topic : chosen;
    }
    const json_t *worst = faults[chosen].worst;
    json_t *practice = with(json_object(), "topic", word_fact(TOPICS[chosen].word));
    practice = with(practice, "ply", member_of(worst, "ply"));
    practice = with(practice, "number", member_of(worst, "number"));
    practice = with(practice, "color", member_of(worst, "color"));
    return with(practice, "text", say(voice, "overview.practice", practice));
}
