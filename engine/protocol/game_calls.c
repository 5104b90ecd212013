/* The calls that open, drive and close a game. */
#include <limits.h>
#include <stdlib.h>

#include "protocol/calls.h"
#include "protocol/requests.h"
#include "protocol/view.h"
#include "speech/dictation.h"
#include "speech/facts.h"
#include "speech/speech.h"

void game_free(Game *game) {
    if (game) {
        session_free(&game->session);
        labels_clear(&game->labels);
        free(game);
    }
}

/* Moves `first_free` to a free handle. False when memory runs out. */
static bool find_free_handle(Engine *engine) {
    while (engine->first_free < engine->game_capacity && engine->games[engine->first_free]) {
        engine->first_free++;
    }
    if (engine->first_free < engine->game_capacity) {
        return true;
    }
    int capacity = 2 * engine->game_capacity + 16;
    Game **games = (Game **)realloc((void *)engine->games, (size_t)capacity * sizeof(Game *));
    if (!games) {
        return false;
    }
    engine->games = games;
    while (engine->game_capacity < capacity) {
        games[engine->game_capacity++] = NULL;
    }
    return true;
}

/* With one bot, the person is the listener. */
static Listener default_listener(const Session *session) {
    if (session->seats[WHITE].bot == session->seats[BLACK].bot) {
        return LISTENER_BOTH;
    }
    return session->seats[WHITE].bot ? LISTENER_BLACK : LISTENER_WHITE;
}

/* Replies, and says through `opened` whether the game is to be kept. */
static bool open_game(Engine *engine, Game *game, Fields fields, bool *opened) {
    Fields options = read_object(fields, "options");
    Setup setup = read_setup(options);
    if (!field_value(options, "seed")) {
        setup.seed = read_seed(fields);
    }
    Outcome outcome;
    if (!session_start(&game->session, &setup, &outcome)) {
        return reply_error(engine, describe_refusal(&engine->voice, &outcome));
    }
    game->voice = (Voice){.catalogue = engine->english,
                          .session = &game->session,
                          .listener = default_listener(&game->session),
                          .explains = true};
    read_speech(options, &game->voice);
    if (fields.complaint->field) {
        return reply_bad_option(engine, fields);
    }
    json_t *result = with(json_object(), "game", json_integer(engine->first_free));
    result = with(result, "events", describe_events(&game->voice, NULL, &outcome));
    *opened = reply_with(engine, result);
    return *opened;
}

bool call_new_game(Engine *engine, Game *game, Fields fields) {
    game = find_free_handle(engine) ? calloc(1, sizeof *game) : NULL;
    if (!game) {
        return false;
    }
    bool opened = false;
    bool replied = open_game(engine, game, fields, &opened);
    if (opened) {
        engine->games[engine->first_free] = game;
    } else {
        game_free(game);
    }
    return replied;
}

/* `error` is JSON null for a command that was accepted. */
static bool reply_to_command(Engine *engine, Game *game, json_t *error, json_t *events) {
    json_t *result = with(json_object(), "ok", json_boolean(json_is_null(error)));
    if (!json_is_null(error)) {
        result = with(result, "error", error);
    }
    result = with(result, "events", events);
    return reply_with(engine, with(result, "view", write_view(&game->voice, &game->labels)));
}

static bool apply_command(Engine *engine, Game *game, const Command *command) {
    Outcome outcome;
    session_apply(&game->session, command, &outcome);
    if (outcome.refusal == REFUSED_OUT_OF_MEMORY) {
        return false;
    }
    json_t *error =
        outcome.refusal == NOT_REFUSED ? json_null() : describe_refusal(&game->voice, &outcome);
    return reply_to_command(engine, game, error, describe_events(&game->voice, command, &outcome));
}

bool call_send(Engine *engine, Game *game, Fields fields) {
    Command command = read_command(read_object(required(fields), "command"), &game->voice);
    if (fields.complaint->field) {
        json_t *facts = complaint_facts(fields.complaint);
        json_t *error = describe_error(&game->voice, "bad_command", facts);
        return reply_to_command(engine, game, error, json_array());
    }
    if (!session_reserve(&game->session)) {
        return false;
    }
    /* A command whose reply cannot be written must not have happened. */
    Session checkpoint = game->session;
    bool replied = apply_command(engine, game, &command);
    if (!replied) {
        game->session = checkpoint;
    }
    return replied;
}

bool call_view(Engine *engine, Game *game, Fields fields) {
    (void)fields;
    return reply_with(engine, write_view(&game->voice, &game->labels));
}

bool call_record(Engine *engine, Game *game, Fields fields) {
    int first_ply = read_whole(fields, "firstPly", 0, INT_MAX, 0);
    return fields.complaint->field ? reply_bad_option(engine, fields)
                                   : reply_with(engine, describe_record(&game->voice, first_ply));
}

bool call_read_words(Engine *engine, Game *game, Fields fields) {
    const char *text = read_text(required(fields), "text", MAX_MOVE_CHARACTERS, "");
    return fields.complaint->field ? reply_bad_option(engine, fields)
                                   : reply_with(engine, named_facts(game->voice.catalogue, text));
}

bool call_set_speech(Engine *engine, Game *game, Fields fields) {
    Voice voice = game->voice;
    read_speech(read_object(fields, "speech"), &voice);
    if (fields.complaint->field) {
        return reply_bad_option(engine, fields);
    }
    if (!reply_with(engine, json_null())) {
        return false;
    }
    game->voice = voice;
    labels_clear(&game->labels);
    return true;
}

bool call_close(Engine *engine, Game *game, Fields fields) {
    int handle = read_whole(fields, "game", 0, INT_MAX, 0);
    if (!reply_with(engine, json_null())) {
        return false;
    }
    game_free(game);
    engine->games[handle] = NULL;
    engine->first_free = handle < engine->first_free ? handle : engine->first_free;
    return true;
}
