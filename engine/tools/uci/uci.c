/* The commands that set the engine up, and the loop that reads them. */
#include <stdlib.h>
#include <string.h>

#include "chess/fen.h"
#include "chess/notation.h"
#include "chess/obstacle.h"
#include "speech/speech.h"
#include "tools/uci/state.h"

enum { DEFAULT_HASH = 16, MAX_HASH = 1024, DEFAULT_OVERHEAD = 20, MAX_OVERHEAD = 5000 };

static void identify(Uci *uci, const char *arguments) {
    (void)arguments;
    print_line(uci->host,
               "id name Earshot Chess\n"
               "id author Earshot Chess contributors\n"
               "option name Hash type spin default %d min 1 max %d\n"
               "option name Level type spin default %d min 1 max %d\n"
               "option name Move Overhead type spin default %d min 0 max %d\n"
               "option name Vary Openings type check default false\n"
               "option name Ponder type check default false\n"
               "option name UCI_Chess960 type check default false\n"
               "uciok",
               DEFAULT_HASH, MAX_HASH, MAX_LEVEL, MAX_LEVEL, DEFAULT_OVERHEAD, MAX_OVERHEAD);
}

static void confirm_ready(Uci *uci, const char *arguments) {
    (void)arguments;
    print_line(uci->host, "readyok");
}

static void ignore(Uci *uci, const char *arguments) {
    (void)uci;
    (void)arguments;
}

static void quit(Uci *uci, const char *arguments) {
    (void)arguments;
    uci->quitting = true;
}

/* The next search makes a new searcher, as one that is running still needs the old. */
static void forget(Uci *uci, const char *arguments) {
    (void)arguments;
    uci->is_stale = true;
}

static void set_spin(Uci *uci, const char *name, const char *word, int least, int most,
                     int *option) {
    int64_t value;
    if (!read_integer(uci->host, name, word, &value)) {
        return;
    }
    if (value < least || value > most) {
        print_line(uci->host, "info string %s must be from %d to %d.", name, least, most);
        return;
    }
    *option = (int)value;
}

static void set_check(Uci *uci, const char *name, const char *word, bool *option) {
    if (is_word(word, "true") || is_word(word, "false")) {
        *option = is_word(word, "true");
    } else {
        print_line(uci->host, "info string %s must be true or false.", name);
    }
}

/* An option that is set during a search counts from the next one. */
static void set_option(Uci *uci, char *arguments) {
    char name[64] = "";
    bool named = is_word(next_word(&arguments), "name");
    for (char *word; *(word = next_word(&arguments)) && !is_word(word, "value");) {
        strncat(name, word, sizeof name - 1 - strlen(name));
    }
    const char *value = next_word(&arguments);
    if (!named) {
        print_line(uci->host, "info string Write: setoption name Hash value 16");
    } else if (is_word(name, "hash")) {
        set_spin(uci, "Hash", value, 1, MAX_HASH, &uci->hash_megabytes);
        forget(uci, "");
    } else if (is_word(name, "level")) {
        set_spin(uci, "Level", value, 1, MAX_LEVEL, &uci->level);
        forget(uci, "");
    } else if (is_word(name, "moveoverhead")) {
        set_spin(uci, "Move Overhead", value, 0, MAX_OVERHEAD, &uci->overhead_ms);
    } else if (is_word(name, "varyopenings")) {
        set_check(uci, "Vary Openings", value, &uci->varied);
    } else if (is_word(name, "ponder")) {
        set_check(uci, "Ponder", value, &uci->names_reply);
    } else if (is_word(name, "uci_chess960")) {
        set_check(uci, "UCI_Chess960", value, &uci->chess960);
    } else {
        print_line(uci->host, "info string There is no option \"%s\".", name);
    }
}

static void explain_fen(const Uci *uci, Outcome *outcome) {
    json_t *english = english_catalogue();
    outcome->refusal = REFUSED_FEN;
    json_t *error = describe_refusal(&(Voice){.catalogue = english}, outcome);
    const char *text = json_string_value(json_object_get(error, "text"));
    print_line(uci->host, "info string %s", text ? text : "That FEN is not valid.");
    json_decref(error);
    json_decref(english);
}

/* Cuts the text at the word "moves", and gives what follows it. */
static char *split_off_moves(char *text) {
    for (char *at = text; *at; at++) {
        if ((at == text || at[-1] == ' ') && is_word(at, "moves")) {
            *at = '\0';
            return at + strlen("moves");
        }
    }
    return text + strlen(text);
}

Move uci_read_move(const Position *position, const char *text) {
    Move move = uci_read(position, text);
    if (move == NO_MOVE && strlen(text) == 4) {
        Square from = square_from_name((char[]){text[0], text[1], '\0'});
        Square to = square_from_name(text + 2);
        Wing wing = to == NO_SQUARE ? NO_WING : castling_gesture(position, from, to);
        if (wing != NO_WING && find_castling_obstacle(position, wing).kind == NO_OBSTACLE) {
            return move_of(from, castling_target(position->turn, wing), MOVE_CASTLE);
        }
    }
    return move;
}

static bool play_moves(const Uci *uci, History *history, char *moves) {
    for (char *word; *(word = next_word(&moves));) {
        Move move = uci_read_move(&history->current, word);
        if (move == NO_MOVE || !history_reserve(history, 1)) {
            print_line(uci->host, "info string Move %d, \"%.40s\", %s.", history->count + 1, word,
                       move ? "does not fit in memory" : "is not legal");
            return false;
        }
        history_play(history, move);
    }
    return true;
}

static void set_position(Uci *uci, char *arguments) {
    const char *kind = next_word(&arguments);
    char *moves = split_off_moves(arguments);
    bool usual = is_word(kind, "startpos") && !arguments[strspn(arguments, " ")];
    Position start;
    Outcome outcome;
    uci->has_position = false;
    if (!usual && !is_word(kind, "fen")) {
        print_line(uci->host, "info string Write: position startpos|fen <FEN> [moves <moves>]");
        return;
    }
    Variant variant = uci->chess960 ? VARIANT_CHESS960 : VARIANT_STANDARD;
    if (!fen_read_as(variant, usual ? START_FEN : arguments, &start, &outcome.fen)) {
        explain_fen(uci, &outcome);
        return;
    }
    History history = {0};
    history_restart(&history, &start);
    if (play_moves(uci, &history, moves)) {
        history_free(&uci->history);
        uci->history = history;
        uci->has_position = true;
    } else {
        history_free(&history);
    }
}

/* A command has one of the two handlers: the second kind cuts its arguments into words. */
typedef struct {
    const char *name;
    void (*simple)(Uci *uci, const char *arguments);
    void (*parsing)(Uci *uci, char *arguments);
    bool while_searching;
} UciCommand;

static const UciCommand COMMANDS[] = {
    {"uci", identify, NULL, true},
    {"isready", confirm_ready, NULL, true},
    {"stop", ignore, NULL, true},
    {"ponderhit", ignore, NULL, true},
    {"debug", ignore, NULL, true},
    {"quit", quit, NULL, true},
    {"ucinewgame", forget, NULL, false},
    {"setoption", NULL, set_option, true},
    {"position", NULL, set_position, false},
    {"go", NULL, uci_go, false},
    {"bench", NULL, uci_bench, false},
};

/* UCI asks that unknown words before a command be skipped. Leaves `start` at the command. */
static const UciCommand *find_command(const Uci *uci, const char *line, size_t *start) {
    size_t first = strspn(line, " ");
    for (*start = first; line[*start]; *start += strspn(line + *start, " ")) {
        for (size_t index = 0; index < sizeof COMMANDS / sizeof *COMMANDS; index++) {
            if (is_word(line + *start, COMMANDS[index].name)) {
                return &COMMANDS[index];
            }
        }
        *start += strcspn(line + *start, " ");
    }
    if (line[first]) {
        print_line(uci->host, "info string Unknown command \"%.40s\".", line + first);
    }
    return NULL;
}

static void run(Uci *uci, const UciCommand *command, char *text) {
    if (command->simple) {
        command->simple(uci, "");
    } else {
        command->parsing(uci, text + strlen(command->name));
    }
}

const char *uci_obey_while_searching(Uci *uci, char *line) {
    size_t start;
    const UciCommand *command = find_command(uci, line, &start);
    if (!command) {
        return "";
    }
    if (!command->while_searching) {
        return NULL;
    }
    run(uci, command, line + start);
    return command->name;
}

static void obey(Uci *uci, char *line) {
    size_t start;
    const UciCommand *command = find_command(uci, line, &start);
    if (command) {
        run(uci, command, line + start);
    }
}

bool uci_run(const UciHost *host) {
    chess_init();
    Uci *uci = calloc(1, sizeof *uci);
    if (!uci) {
        return false;
    }
    uci->host = uci->lines.host = host;
    uci->hash_megabytes = DEFAULT_HASH;
    uci->level = MAX_LEVEL;
    uci->overhead_ms = DEFAULT_OVERHEAD;
    uci->random.state = (uint64_t)(host->now() * 1000);
    set_position(uci, (char[]){"startpos"});
    for (const char *line; !uci->quitting && (line = peek_line(&uci->lines, true));) {
        memcpy(uci->command, line, strlen(line) + 1);
        drop_line(&uci->lines);
        obey(uci, uci->command);
    }
    searcher_destroy(uci->searcher);
    history_free(&uci->history);
    free(uci);
    return true;
}
