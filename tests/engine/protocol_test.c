/* Random play through the whole engine, so that the sanitizers see every layer at work. */
#include "chess/notation.h"
#include "client.h"

static const char *const FIXED_COMMANDS[] = {
    "\"cancel\"",
    "\"offerDraw\"",
    "\"claimDraw\"",
    "\"requestUndo\"",
    "\"requestUndo\",\"plies\":3",
    "\"answer\",\"accept\":true",
    "\"answer\",\"accept\":false",
    "\"promote\",\"piece\":\"knight\"",
    "\"promote\",\"piece\":\"king\"",
    "\"tick\"",
    "\"ask\",\"what\":\"board\"",
    "\"ask\",\"what\":\"status\"",
    "\"ask\",\"what\":\"time\"",
    "\"ask\",\"what\":\"lastMove\"",
    "\"importFen\",\"fen\":\"4k3/1P6/8/8/8/8/6p1/4K3 w KQ e6\"",
    "\"importFen\",\"fen\":\"8/8\"",
    "\"dance\"",
    "\"ask\",\"what\":\"threats\"",
    "\"ask\",\"what\":\"material\"",
    "\"ask\",\"what\":\"pieces\"",
    "\"ask\",\"what\":\"recentMoves\"",
    "\"ask\",\"what\":\"diagram\"",
    "\"ask\",\"what\":\"find\",\"piece\":\"pawn\"",
    "\"ask\",\"what\":\"attackers\",\"square\":\"e4\"",
    "\"ask\",\"what\":\"moves\",\"square\":\"d8\"",
    "\"ask\",\"what\":\"diagonals\",\"square\":\"a1\"",
    "\"ask\",\"what\":\"nearest\",\"square\":\"h5\"",
    "\"move\",\"text\":\"knight takes\"",
    "\"move\",\"text\":\"takes a pawn\"",
    "\"move\",\"text\":\"castle\"",
};

static void write_command(Random *random, const json_t *view, char *command, size_t size) {
    const json_t *legal = json_object_get(view, "legal");
    int choice = random_below(random, 3);
    if (choice == 0 && json_array_size(legal) > 0) {
        size_t index = (size_t)random_below(random, (int)json_array_size(legal));
        (void)snprintf(command, size, "\"move\",\"text\":\"%.4s\"",
                       json_string_value(json_array_get(legal, index)));
    } else if (choice == 1) {
        (void)snprintf(command, size, "\"square\",\"square\":\"%s\"",
                       square_name(random_below(random, SQUARE_COUNT)));
    } else {
        (void)snprintf(command, size, "%s",
                       FIXED_COMMANDS[random_below(random, COUNT_OF(FIXED_COMMANDS))]);
    }
}

static void refusals_change_nothing_and_everything_has_words(Engine *engine, Random *random) {
    json_t *previous = call(engine, "{\"call\":\"view\",\"game\":0}");
    const json_t *view = json_object_get(previous, "result");
    for (int step = 0; step < 150; step++) {
        char command[128];
        char request[256];
        write_command(random, view, command, sizeof command);
        (void)snprintf(request, sizeof request,
                       "{\"call\":\"send\",\"game\":0,"
                       "\"command\":{\"by\":\"%s\",\"now\":%d,\"type\":%s}}",
                       random_below(random, 2) ? "white" : "black", step * 900, command);
        json_t *reply = call(engine, request);
        const json_t *result = json_object_get(reply, "result");
        const json_t *error = json_object_get(result, "error");
        const json_t *events = json_object_get(result, "events");
        CHECK(!error || json_string_length(json_object_get(error, "text")) > 0);
        CHECK(!error || json_array_size(events) > 0 ||
              json_equal(view, json_object_get(result, "view")));
        for (size_t index = 0; index < json_array_size(events); index++) {
            CHECK(json_string_length(json_object_get(json_array_get(events, index), "text")) > 0);
        }
        json_decref(previous);
        previous = reply;
        view = json_object_get(result, "view");
    }
    json_decref(previous);
}

int main(void) {
    Engine *engine = engine_create(stopped_clock);
    Random random = {11};
    for (int game = 0; game < 24; game++) {
        char request[256];
        (void)snprintf(request, sizeof request,
                       "{\"call\":\"newGame\",\"options\":{\"seed\":%d,\"turnSeconds\":%d,"
                       "\"players\":[{\"name\":\"North\"},{\"bot\":%s}]}}",
                       game, game % 3 ? 0 : 15, game % 2 ? "true" : "false");
        json_decref(call(engine, request));
        refusals_change_nothing_and_everything_has_words(engine, &random);
        json_decref(call(engine, "{\"call\":\"close\",\"game\":0}"));
    }
    engine_destroy(engine);
    return 0;
}
