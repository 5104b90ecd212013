/* A million seeded commands: a refusal changes nothing, undo is exact, and a saved game loads as
 * the same game. The commands go straight to the session, as writing replies would take minutes. */
#include "protocol/saves.h"
#include "protocol/view.h"
#include "random_commands.h"
#include "same.h"

enum { COMMANDS = 1000000, COMMANDS_A_GAME = 400, COMMANDS_A_SAVE = 200 };
enum { MOST_PLIES = 2 * COMMANDS_A_GAME + 1 };

/* The game as it was seen when each move was made, for an undo to be held against. */
typedef struct {
    Position positions[MOST_PLIES];
    Ending claims[MOST_PLIES];
    Move moves[MOST_PLIES];
    Key keys[MOST_PLIES];
    int clocks[MOST_PLIES][COLOR_COUNT]; /* as each position arose */
    int count;
} Diary;

/* What happened, to show that the hard cases were reached. */
typedef struct {
    int commands;
    int refusals[REFUSAL_COUNT];
    int events[EVENT_TYPE_COUNT];
    int endings[ENDING_COUNT];
    int saves[PHASE_COUNT];
} Tally;

typedef struct {
    Random random;
    json_t *catalogue;
    Game game;
    Game loaded; /* from the last save, and given the same commands since */
    Diary diary;
    Tally tally;
} Trial;

static void note_events(Diary *diary, const Outcome *outcome) {
    for (int index = 0; index < outcome->event_count; index++) {
        const Event *event = &outcome->events[index];
        if (event->type == EVENT_START || event->type == EVENT_IMPORTED) {
            diary->positions[diary->count = 0] = event->position;
        } else if (event->type == EVENT_UNDONE) {
            diary->count -= event->count;
            CHECK(event->count > 0 && diary->count >= 0);
            continue;
        } else if (event->type == EVENT_MOVE) {
            diary->moves[diary->count] = event->move;
            diary->keys[diary->count] = event->position.key;
            diary->positions[++diary->count] = position_after(&event->position, event->move);
        } else {
            continue;
        }
        History seen = {
            .current = diary->positions[diary->count], .keys = diary->keys, .count = diary->count};
        diary->claims[diary->count] = claimable_draw(&seen);
    }
}

static void check_against_diary(const Session *session, Diary *diary) {
    History seen = {diary->positions[0], diary->positions[diary->count],
                    diary->moves,        diary->keys,
                    diary->count,        0};
    CHECK(same_history(&session->history, &seen));
    CHECK(claimable_draw(&session->history) == diary->claims[diary->count]);
}

static void check_clocks(const Session *before, const Session *after, const Outcome *outcome,
                         Diary *diary) {
    int *noted = diary->clocks[diary->count];
    for (int index = 0; index < outcome->event_count && !after->followed; index++) {
        const Event *event = &outcome->events[index];
        for (Color color = WHITE; color <= BLACK; color++) {
            int left = clock_left(after, color);
            if (event->type == EVENT_UNDONE) {
                CHECK(left == noted[color]);
            } else if (event->type == EVENT_MOVE) {
                int gain = color == event->color ? 1000 * after->options.clock.increment : 0;
                int had =
                    clock_reading(before, before->history.count - 1 - (color == event->color));
                CHECK(left >= 0 && left <= had + gain && (color == event->color || left == had));
                noted[color] = left;
            } else if (event->type == EVENT_IMPORTED || event->type == EVENT_START) {
                CHECK(left == 1000 * after->options.clock.seconds[color]);
                noted[color] = left;
            }
        }
    }
}

static void check_undo(const Session *before, const Session *after, const Event *undone) {
    CHECK(before->request.type != REQUEST_UNDO || after->followed ||
          undone->count == before->request.plies);
    CHECK(after->phase == PHASE_CHOOSING_PIECE && after->selected == NO_SQUARE);
    CHECK(after->ending == NO_ENDING && after->winner == NO_COLOR);
    CHECK(after->request.type == NO_REQUEST);
}

static void check_refusal(const Session *before, const Session *after, const Outcome *outcome) {
    if (outcome->event_count == 0) {
        CHECK(same_session(before, after));
    } else if (has_clocks(after)) {
        CHECK(after->ending == ENDING_TIMEOUT && same_history(&before->history, &after->history));
    } else {
        /* The time ran out first, and that move stands. */
        CHECK(outcome->events[0].type == EVENT_TIME_UP);
        CHECK(after->history.count == before->history.count + 1);
    }
}

static void apply(Session *session, const Command *command, Outcome *outcome) {
    CHECK(session_reserve(session));
    session_apply(session, command, outcome);
}

static void check_loaded_game_follows(Trial *trial, const Command *command,
                                      const Outcome *outcome) {
    Outcome echo;
    apply(&trial->loaded.session, command, &echo);
    CHECK(echo.refusal == outcome->refusal && echo.event_count == outcome->event_count);
    for (int index = 0; index < echo.event_count; index++) {
        CHECK(echo.events[index].type == outcome->events[index].type);
    }
    CHECK(same_session(&trial->game.session, &trial->loaded.session));
}

static void send_command(Trial *trial) {
    Session *session = &trial->game.session;
    char text[TEXT_SIZE];
    Command command = random_command(&trial->random, session, text);
    CHECK(session_reserve(session));
    Session before = *session;
    Outcome outcome;
    session_apply(session, &command, &outcome);
    if (outcome.refusal != NOT_REFUSED) {
        check_refusal(&before, session, &outcome);
    }
    for (int index = 0; index < outcome.event_count; index++) {
        const Event *event = &outcome.events[index];
        if (event->type == EVENT_UNDONE) {
            check_undo(&before, session, event);
        }
        trial->tally.events[event->type]++;
        trial->tally.endings[event->ending]++;
    }
    note_events(&trial->diary, &outcome);
    check_against_diary(session, &trial->diary);
    if (has_clocks(session)) {
        check_clocks(&before, session, &outcome, &trial->diary);
    }
    if (trial->loaded.voice.session) {
        check_loaded_game_follows(trial, &command, &outcome);
    }
    trial->tally.refusals[outcome.refusal]++;
    trial->tally.commands++;
}

static void clear(Game *game) {
    session_free(&game->session);
    labels_clear(&game->labels);
    *game = (Game){0};
}

static void save_and_load(Trial *trial) {
    Game *game = &trial->game;
    Game *loaded = &trial->loaded;
    double now = game->session.timer.now;
    json_t *save = write_save(game, now);
    Outcome outcome;
    clear(loaded);
    loaded->voice = (Voice){.catalogue = trial->catalogue, .session = &loaded->session};
    CHECK(read_save(json_string_value(save), now, loaded, &outcome) == json_null());
    /* A pause is the host's, and no save holds it. */
    if (game->session.timer.paused) {
        apply(&loaded->session, &(Command){.type = COMMAND_PAUSE, .now = now}, &outcome);
    }
    /* Nor does it hold who is at the board, or what they have been warned of or chosen ahead. */
    Timer *timer = &loaded->session.timer;
    timer->quiet_until = game->session.timer.quiet_until;
    memcpy(timer->warned_at, game->session.timer.warned_at, sizeof timer->warned_at);
    /* A save says that no time is left, but not for how long that has been so. */
    if (timer->deadline == now && game->session.timer.deadline < now) {
        timer->deadline = game->session.timer.deadline;
    }
    loaded->session.audience = game->session.audience;
    loaded->session.premove = game->session.premove;
    CHECK(same_session(&game->session, &loaded->session));
    check_equal(save, write_save(loaded, now));
    check_equal(write_view(&game->voice, &game->labels),
                write_view(&loaded->voice, &loaded->labels));
    trial->tally.saves[game->session.phase]++;
}

static void start_game(Trial *trial) {
    Random *random = &trial->random;
    Setup setup = {.players = {{.name = "Zoë \"Z\""}}, .first_color = NO_COLOR};
    setup.fen = random_fen(random);
    setup.seed = random_next(random) >> 12;
    /* A bot's view of a draw and a move on expiry are searches, each worth thousands of commands.
     */
    setup.players[1].bot = one_in(random, 40);
    setup.options.turn_seconds = one_in(random, 2) ? 0 : one_in(random, 10) ? 2 : 120;
    setup.options.early_warning_seconds = random_below(random, 130);
    setup.options.auto_draw = one_in(random, 2);
    setup.options.draw_claims = one_in(random, 2);
    setup.options.show_coordinates = one_in(random, 2);
    setup.options.aids = one_in(random, 2);
    setup.options.import_consent = one_in(random, 2);
    setup.options.strict_endings = !one_in(random, 4);
    if (!setup.options.turn_seconds && !one_in(random, 3)) {
        setup.options.clock =
            (TimeControl){{1 + random_below(random, 90), 1 + random_below(random, 90)},
                          random_below(random, 3),
                          random_below(random, 2)};
    }
    if (one_in(random, 6)) {
        setup.variant = VARIANT_CHESS960;
        setup.fen = one_in(random, 2) ? NULL : setup.fen;
    }
    Game *game = &trial->game;
    Outcome outcome;
    CHECK(session_start(&game->session, &setup, &outcome));
    note_events(&trial->diary, &outcome);
    game->voice = (Voice){.catalogue = trial->catalogue, .session = &game->session};
    game->voice.listener = (Listener)random_below(random, 4);
    game->voice.files = (FileNames)random_below(random, 3);
    game->voice.braille = one_in(random, 2);
    game->voice.clock_warnings = (ClockWarnings){{random_below(random, 60), 10}};
    seat_listener(game, true);
    if (has_clocks(&game->session)) {
        check_clocks(&game->session, &game->session, &outcome, &trial->diary);
    }
}

static void play_game(Trial *trial) {
    start_game(trial);
    /* Little can follow a resignation or an agreement, so the game is then soon left. */
    for (int left = COMMANDS_A_GAME; left > 0 && trial->tally.commands < COMMANDS;) {
        send_command(trial);
        if (one_in(&trial->random, COMMANDS_A_SAVE)) {
            save_and_load(trial);
        }
        left -= trial->game.session.phase == PHASE_ENDED_BY_PLAYERS ? 30 : 1;
    }
    clear(&trial->game);
    clear(&trial->loaded);
}

static int sum_of_positives(const int *counts, int length) {
    int sum = 0;
    for (int index = 0; index < length; index++) {
        CHECK(counts[index] > 0);
        sum += counts[index];
    }
    return sum;
}

static void check_everything_was_reached(const Tally *tally) {
    for (Refusal refusal = 0; refusal < REFUSAL_COUNT; refusal++) {
        CHECK(tally->refusals[refusal] > 0 || refusal == REFUSED_OUT_OF_MEMORY ||
              refusal == REFUSED_GAME_TOO_LONG);
    }
    sum_of_positives(tally->endings, ENDING_COUNT);
    sum_of_positives(&tally->events[EVENT_FLAG_FALL], EVENT_ANSWER - EVENT_FLAG_FALL);
    CHECK(tally->events[EVENT_UNDONE] > COMMANDS / 200 && tally->events[EVENT_TIME_UP] > 0);
    printf("%d commands: %d refusals, %d moves, %d undos, %d expiries, %d saves\n", tally->commands,
           tally->commands - tally->refusals[NOT_REFUSED], tally->events[EVENT_MOVE],
           tally->events[EVENT_UNDONE], tally->events[EVENT_TIME_UP],
           sum_of_positives(tally->saves, PHASE_COUNT));
}

int main(void) {
    chess_init();
    Trial trial = {.random = {5}, .catalogue = english_catalogue()};
    while (trial.tally.commands < COMMANDS) {
        play_game(&trial);
    }
    check_everything_was_reached(&trial.tally);
    json_decref(trial.catalogue);
    return 0;
}
