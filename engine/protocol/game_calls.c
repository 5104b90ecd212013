/* The calls that open, drive and close a game. */
#include <limits.h>
#include <stdlib.h>

#include "protocol/calls.h"
#include "protocol/requests.h"
#include "protocol/saves.h"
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

/* Fills a zeroed game and replies. It says through `opened` whether the game is to be kept. */
typedef bool Opener(Engine *engine, Game *game, Fields fields, bool *opened);

static bool reply_opened(Engine *engine, Game *game, const Outcome *outcome, bool *opened) {
    json_t *result = with(json_object(), "game", json_integer(engine->first_free));
    result = with(result, "events", describe_events(&game->voice, NULL, outcome));
    *opened = reply_with(engine, result);
    return *opened;
}

static Voice plain_voice(const Engine *engine, const Session *session) {
    return (Voice){.catalogue = engine->voice.catalogue,
                   .languages = &engine->languages,
                   .session = session,
                   .listener = default_listener(session),
                   .explains = true};
}

static bool open_new(Engine *engine, Game *game, Fields fields, bool *opened) {
    Fields options = read_object(fields, "options");
    Setup setup = read_setup(options);
    if (!field_value(options, "seed")) {
        setup.seed = read_seed(fields);
    }
    Outcome outcome;
    if (!session_start(&game->session, &setup, &outcome)) {
        return reply_error(engine, describe_refusal(&engine->voice, &outcome));
    }
    if (field_value(options, "startMoves") &&
        !read_game_moves(options, "startMoves", &game->session, &outcome)) {
        return false;
    }
    game->voice = plain_voice(engine, &game->session);
    read_speech(options, &game->voice);
    return fields.complaint->field ? reply_bad_option(engine, fields)
                                   : reply_opened(engine, game, &outcome, opened);
}

static bool open_saved(Engine *engine, Game *game, Fields fields, bool *opened) {
    const json_t *save = field_value(fields, "save");
    double now = read_time(read_object(fields, "options"), 0);
    if (!json_is_string(save)) {
        read_text(required(fields), "save", MAX_REQUEST_BYTES, "");
    }
    if (fields.complaint->field) {
        return reply_bad_option(engine, fields);
    }
    Outcome outcome;
    game->voice = plain_voice(engine, &game->session);
    json_t *fault = read_save(json_string_value(save), now, game, &outcome);
    if (!json_is_null(fault)) {
        return reply_error(engine, describe_error(&engine->voice, "bad_save", fault));
    }
    read_speech(read_object(fields, "options"), &game->voice);
    return fields.complaint->field ? reply_bad_option(engine, fields)
                                   : reply_opened(engine, game, &outcome, opened);
}

static bool open_game(Engine *engine, Opener *open, Fields fields) {
    Game *game = find_free_handle(engine) ? calloc(1, sizeof *game) : NULL;
    if (!game) {
        return false;
    }
    bool opened = false;
    bool replied = open(engine, game, fields, &opened);
    if (opened) {
        engine->games[engine->first_free] = game;
    } else {
        game_free(game);
    }
    return replied;
}

bool call_new_game(Engine *engine, Game *game, Fields fields) {
    (void)game;
    return open_game(engine, open_new, fields);
}

bool call_load_game(Engine *engine, Game *game, Fields fields) {
    (void)game;
    return open_game(engine, open_saved, fields);
}

bool call_save(Engine *engine, Game *game, Fields fields) {
    double now = read_time(read_object(fields, "options"), game->session.timer.now);
    return fields.complaint->field ? reply_bad_option(engine, fields)
                                   : reply_with(engine, write_save(game, now));
}

/* `error` is JSON null for a command that was accepted. */
static bool reply_to_command(Engine *engine, Game *game, json_t *error, json_t *events,
                             bool brief) {
    json_t *result = with(json_object(), "ok", json_boolean(json_is_null(error)));
    if (!json_is_null(error)) {
        result = with(result, "error", error);
    }
    result = with(result, "events", events);
    json_t *view =
        brief ? write_brief_view(&game->session) : write_view(&game->voice, &game->labels);
    return reply_with(engine, with(result, "view", view));
}

static bool apply_command(Engine *engine, Game *game, const Command *command, bool brief) {
    Outcome outcome;
    session_apply(&game->session, command, &outcome);
    if (outcome.refusal == REFUSED_OUT_OF_MEMORY) {
        return false;
    }
    json_t *error =
        outcome.refusal == NOT_REFUSED ? json_null() : describe_refusal(&game->voice, &outcome);
    return reply_to_command(engine, game, error, describe_events(&game->voice, command, &outcome),
                            brief);
}

bool call_send(Engine *engine, Game *game, Fields fields) {
    bool brief = read_flag(fields, "brief", false);
    Command command = read_command(read_object(required(fields), "command"), &game->voice);
    if (fields.complaint->field) {
        json_t *facts = complaint_facts(fields.complaint);
        json_t *error = describe_error(&game->voice, "bad_command", facts);
        return reply_to_command(engine, game, error, json_array(), brief);
    }
    if (!session_reserve(&game->session)) {
        return false;
    }
    /* A command whose reply cannot be written must not have happened. */
    Session checkpoint = game->session;
    bool replied = apply_command(engine, game, &command, brief);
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
                                   : reply_with(engine, named_facts(&game->voice, text));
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
