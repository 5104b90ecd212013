/* The calls that work on a position without a game. */
#include "chess/chess960.h"
#include "chess/integers.h"
#include "chess/movegen.h"
#include "chess/notation.h"
#include "protocol/calls.h"
#include "protocol/requests.h"
#include "search/habits.h"
#include "speech/facts.h"
#include "speech/speech.h"

enum { MAX_PERFT_DEPTH = 12, DEFAULT_MS = 2500, MAX_MS = 86400000, KEPT_TABLE_BYTES = 8 << 20 };

static bool reply_bad_fen(Engine *engine, Outcome *outcome) {
    outcome->refusal = REFUSED_FEN;
    return reply_error(engine, describe_refusal(&engine->voice, outcome));
}

static Variant read_variant(Fields fields) {
    return (Variant)read_word(fields, "variant", VARIANT_WORDS, VARIANT_STANDARD);
}

bool call_perft(Engine *engine, Game *game, Fields fields) {
    (void)game;
    const char *fen = read_fen(required(fields), "");
    int depth = read_whole(required(fields), "depth", 0, MAX_PERFT_DEPTH, 0);
    Variant variant = read_variant(read_object(fields, "options"));
    if (fields.complaint->field) {
        return reply_bad_option(engine, fields);
    }
    Position position;
    Outcome outcome;
    if (!fen_read_as(variant, fen, &position, &outcome.fen)) {
        return reply_bad_fen(engine, &outcome);
    }
    return reply_with(engine, json_integer((json_int_t)perft(&position, depth)));
}

static SearchClock read_clock(Fields clock) {
    SearchClock read = {.left = read_number(required(clock), "left", 0, MAX_EXACT_NUMBER, 0)};
    read.increment = read_number(clock, "increment", 0, MAX_EXACT_NUMBER, 0);
    read.delay = read_number(clock, "delay", 0, MAX_EXACT_NUMBER, 0);
    return read;
}

static SearchRequest read_search(const Engine *engine, Fields fields) {
    SearchRequest request = {.now = engine->now};
    request.level = read_whole(fields, "level", 1, MAX_LEVEL, MAX_LEVEL);
    request.rating = read_whole(fields, "rating", LOWEST_RATING, HIGHEST_RATING, 0);
    request.nodes = (uint64_t)read_number(fields, "nodes", 1, MAX_EXACT_NUMBER, 0);
    if (field_value(fields, "ms")) {
        /* No time at all is the shortest search, not an endless one. */
        request.ms = read_number(fields, "ms", 0, MAX_MS, 0) + 1e-3;
    } else if (!request.nodes) {
        request.ms = DEFAULT_MS;
        request.nodes = request.level == MAX_LEVEL ? FULL_STRENGTH_NODES : 0;
    }
    if (field_value(fields, "clock")) {
        budget_time(read_clock(read_object(fields, "clock")), &request);
    }
    request.seed = read_seed(fields);
    return request;
}

/* Writes the legal moves that `exclude` does not list, and then NO_MOVE. */
static void read_allowed_moves(Fields fields, const Position *position, Move *allowed) {
    const json_t *excluded = field_value(fields, "exclude");
    if (!json_is_array(excluded)) {
        complain(fields, (Complaint){.field = "exclude", .expected = "list"});
    }
    MoveList legal;
    list_legal_moves(position, &legal);
    for (int index = 0; index < (int)json_array_size(excluded); index++) {
        const char *text = json_string_value(json_array_get(excluded, (size_t)index));
        Move move = text ? uci_read(position, text) : NO_MOVE;
        if (move == NO_MOVE) {
            complain(fields,
                     (Complaint){.field = "exclude", .expected = "moves", .least = index + 1});
            break;
        }
        for (int at = 0; at < legal.count; at++) {
            legal.moves[at] = legal.moves[at] == move ? NO_MOVE : legal.moves[at];
        }
    }
    for (int at = 0; at < legal.count; at++) {
        if (legal.moves[at] != NO_MOVE) {
            *allowed++ = legal.moves[at];
        }
    }
    *allowed = NO_MOVE;
}

/* A search against the clock cannot be repeated anyway, so it may learn from the ones before it. */
static bool run_search(Engine *engine, const History *history, const SearchRequest *request,
                       SearchResult *found) {
    if (request->nodes || request->level < MAX_LEVEL || request->rating) {
        return search_once(history, request, found);
    }
    if (!engine->searcher) {
        engine->searcher = searcher_create(KEPT_TABLE_BYTES);
    }
    if (engine->searcher) {
        search(engine->searcher, history, request, found);
    }
    return engine->searcher != NULL;
}

static bool reply_with_search(Engine *engine, const History *history,
                              const SearchRequest *request) {
    SearchResult found;
    if (!run_search(engine, history, request, &found)) {
        return false;
    }
    json_t *result = with(json_object(), "move", uci_fact(&history->current, found.move));
    result = with(result, "score", json_integer(found.score));
    result = with(result, "mate", found.mate ? json_integer(found.mate) : json_null());
    result = with(result, "depth", json_integer(found.depth));
    return reply_with(engine, with(result, "nodes", json_integer((json_int_t)found.nodes)));
}

/* Gives false, with `replied` set, if there is no game to work on. The caller frees the history. */
static bool read_game(Engine *engine, Fields options, History *history, bool *replied) {
    Position position;
    Outcome outcome;
    if (!fen_read_as(read_variant(options), read_fen(options, START_FEN), &position,
                     &outcome.fen)) {
        *replied = reply_bad_fen(engine, &outcome);
        return false;
    }
    history_restart(history, &position);
    return read_moves(options, "moves", history);
}

bool call_search(Engine *engine, Game *game, Fields fields) {
    (void)game;
    Fields options = read_object(fields, "options");
    SearchRequest request = read_search(engine, options);
    /* A caller who limits the nodes wants the same answer each time. */
    if (!field_value(options, "seed") && !field_value(options, "nodes")) {
        request.seed = read_seed(fields);
    }
    History history = {0};
    bool replied = false;
    if (read_game(engine, options, &history, &replied)) {
        Move allowed[MAX_MOVES + 1];
        if (field_value(options, "exclude")) {
            read_allowed_moves(options, &history.current, allowed);
            request.only = allowed;
        }
        replied = fields.complaint->field ? reply_bad_option(engine, fields)
                                          : reply_with_search(engine, &history, &request);
    }
    history_free(&history);
    return replied;
}

static bool reply_with_chances(Engine *engine, const History *history, int rating) {
    Chances chances;
    if (!find_chances(history, rating, &chances)) {
        return false;
    }
    json_t *moves = json_array();
    for (int done = 0; done < chances.list.count; done++) {
        int index = index_of_most(chances.odds, chances.list.count);
        json_t *move =
            with(json_object(), "move", uci_fact(&history->current, chances.list.moves[index]));
        moves = plus(moves, with(move, "probability",
                                 json_real((double)chances.odds[index] / chances.total)));
        chances.odds[index] = 0;
    }
    return reply_with(engine, moves);
}

bool call_likely_moves(Engine *engine, Game *game, Fields fields) {
    (void)game;
    Fields options = read_object(fields, "options");
    int rating = read_whole(required(options), "rating", LOWEST_RATING, HIGHEST_RATING, 0);
    History history = {0};
    bool replied = false;
    if (read_game(engine, options, &history, &replied)) {
        replied = fields.complaint->field ? reply_bad_option(engine, fields)
                                          : reply_with_chances(engine, &history, rating);
    }
    history_free(&history);
    return replied;
}

bool call_add_habits(Engine *engine, Game *game, Fields fields) {
    (void)game;
    if (engine->input.length != sizeof(Habits)) {
        complain(fields, (Complaint){.field = "habits", .expected = "habits"});
        return reply_bad_option(engine, fields);
    }
    if (engine->input.failed || !reply_with(engine, json_null())) {
        return false;
    }
    install_habits((const Habits *)engine->input.bytes);
    return true;
}
