/* One engine for all inputs, since starting it costs more than most of them. */
#pragma once

#include "fuzzer.h"
#include "protocol/calls.h"

/* Every search against the clock is over at its first look. */
static inline double racing_clock(void) {
    static double now;
    return now += 1e9;
}

static inline Engine *the_engine(void) {
    static Engine *engine;
    if (!engine) {
        json_object_seed(1);
        engine = engine_create(racing_clock);
    }
    return engine;
}

/* Any request must get a reply in JSON and UTF-8: a result, or an error with words. */
static inline json_t *call_bytes(const void *request, size_t size) {
    Engine *engine = the_engine();
    memcpy(engine_request(engine, size), request, size);
    size_t length = engine_call(engine, size);
    json_t *reply =
        json_loadb(engine_reply(engine), length, JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, NULL);
    const json_t *error = json_object_get(reply, "error");
    CHECK(json_object_size(reply) == 1 && (error || json_object_get(reply, "result")));
    CHECK(!error || json_string_length(json_object_get(error, "text")) > 0);
    /* There is memory enough, so this would mean a reply that could not be written. */
    CHECK(!engine->reply.failed);
    return reply;
}

/* Takes over the request, and gives the result, or NULL after an error. */
static inline json_t *result_of(json_t *request) {
    char *text = json_dumps(request, JSON_COMPACT);
    CHECK(text);
    json_t *reply = call_bytes(text, strlen(text));
    json_t *result = json_incref(json_object_get(reply, "result"));
    json_decref(reply);
    json_decref(request);
    free(text);
    return result;
}

static inline json_t *call_on(int game, const char *call) {
    return result_of(json_pack("{sssi}", "call", call, "game", game));
}

/* The handle of the game in a result, which is taken over; -1 if there was none. */
static inline int handle_of(json_t *result) {
    int handle = result ? (int)json_integer_value(json_object_get(result, "game")) : -1;
    json_decref(result);
    return handle;
}

static inline int load_game(json_t *save) {
    return handle_of(result_of(json_pack("{sssO}", "call", "loadGame", "save", save)));
}

/* Whatever state a game is in, its save loads, and then saves the same. Gives the new handle. */
static inline int check_saves_again(int game) {
    json_t *save = call_on(game, "save");
    int copy = load_game(save);
    CHECK(copy >= 0);
    check_equal(save, call_on(copy, "save"));
    return copy;
}

static inline void close_games(void) {
    const Engine *engine = the_engine();
    for (int game = 0; game < engine->game_capacity; game++) {
        if (engine->games[game]) {
            json_decref(call_on(game, "close"));
        }
    }
}
