#include "protocol/requests.h"

#include <string.h>

#include "chess/notation.h"
#include "chess/typing.h"
#include "protocol/options.h"
#include "search/search.h"
#include "speech/answers.h"
#include "speech/dictation.h"
#include "speech/facts.h"

enum { MAX_UNDO_PLIES = 1000000, RECENT_PLIES = 4, MAX_RECENT_PLIES = 100 };

static const char *const COMMAND_WORDS[COMMAND_COUNT + 1] = {
    [COMMAND_SQUARE] = "square",
    [COMMAND_MOVE] = "move",
    [COMMAND_PROMOTE] = "promote",
    [COMMAND_CANCEL] = "cancel",
    [COMMAND_OFFER_DRAW] = "offerDraw",
    [COMMAND_CLAIM_DRAW] = "claimDraw",
    [COMMAND_RESIGN] = "resign",
    [COMMAND_REQUEST_UNDO] = "requestUndo",
    [COMMAND_REQUEST_HINTS] = "requestHints",
    [COMMAND_ANSWER] = "answer",
    [COMMAND_IMPORT_FEN] = "importFen",
    [COMMAND_ABANDON] = "abandon",
    [COMMAND_PLAY_PREMOVE] = "playPremove",
    [COMMAND_TICK] = "tick",
    [COMMAND_ASK] = "ask",
    [COMMAND_PAUSE] = "pause",
    [COMMAND_RESUME] = "resume",
    [COMMAND_FOLLOW] = "follow",
    [COMMAND_DECLARE] = "declare",
    [COMMAND_WITHDRAW] = "withdraw",
    [COMMAND_EXPIRE] = "expire",
};

const char *read_fen(Fields fields, const char *fallback) {
    return read_text(fields, "fen", MAX_FEN_CHARACTERS, fallback);
}

bool read_moves(Fields fields, const char *name, History *history) {
    const json_t *moves = field_value(fields, name);
    int count = (int)json_array_size(moves);
    if (!history_reserve(history, count)) {
        return false;
    }
    while (history->count < count) {
        const char *text = json_string_value(json_array_get(moves, (size_t)history->count));
        Move move = text ? uci_read(&history->current, text) : NO_MOVE;
        if (move == NO_MOVE) {
            break;
        }
        history_play(history, move);
    }
    if ((moves || fields.required) && !json_is_array(moves)) {
        complain(fields, (Complaint){.field = name, .expected = "list"});
    } else if (history->count < count) {
        complain(fields,
                 (Complaint){.field = name, .expected = "moves", .least = history->count + 1});
    }
    return true;
}

bool read_game_moves(Fields fields, const char *name, Session *session, Outcome *outcome) {
    if (json_array_size(field_value(fields, name)) > MAX_GAME_PLIES) {
        complain(fields, (Complaint){name, "short_list", 0, MAX_GAME_PLIES, NULL});
        return true;
    }
    History history = {0};
    history_restart(&history, &session->history.start);
    bool read = read_moves(fields, name, &history);
    session_adopt(session, history, outcome);
    return read;
}

Move read_legal_move(Fields fields, const Position *position) {
    const char *text = json_string_value(field_value(fields, "move"));
    Move move = text ? uci_read(position, text) : NO_MOVE;
    if (move == NO_MOVE && (fields.required || field_value(fields, "move"))) {
        complain(fields, (Complaint){.field = "move", .expected = "moves", .least = 1});
    }
    return move;
}

double read_lag(Fields fields, double fallback) {
    return read_number(fields, "lag", 0, 1000.0 * MAX_CLOCK_SECONDS, fallback);
}

static void read_question(Fields fields, Command *command) {
    Question question = (Question)read_word(required(fields), "what", QUESTION_WORDS, 0);
    command->question = question;
    command->color = (Color)read_word(fields, "color", COLOR_WORDS, NO_COLOR);
    command->square =
        read_square(question_needs_square(question) ? required(fields) : fields, "square");
    if (question == QUESTION_FIND) {
        command->piece = (Piece)read_word(required(fields), "piece", PIECE_WORDS, PAWN);
    } else if (question == QUESTION_PIECES) {
        command->piece = (Piece)read_word(fields, "piece", PIECE_WORDS, NO_PIECE);
    } else if (question == QUESTION_THREATS) {
        Extent part = read_flag(fields, "rest", false) ? TELL_THE_REST : TELL_MOST_URGENT;
        command->extent = read_flag(fields, "more", false) ? TELL_ALL : part;
    } else if (question == QUESTION_RECENT_MOVES) {
        command->plies = read_whole(fields, "plies", 1, MAX_RECENT_PLIES, RECENT_PLIES);
    }
}

static void read_following(Fields fields, Command *command) {
    command->text = read_fen(required(fields), "");
    command->keeps_moves = read_flag(fields, "keepMoves", false);
    command->timed_out = read_flag(fields, "timedOut", false);
    command->has_time_left = field_value(fields, "timeLeft");
    command->time_left = read_number(fields, "timeLeft", 0, 1000.0 * MAX_TURN_SECONDS, 0);
}

static void read_declaration(Fields fields, Command *command) {
    command->ending = (Ending)(1 + read_word(fields, "reason", ENDING_WORDS + 1, -1));
    bool has_winner = command->ending == ENDING_RESIGNATION || command->ending == ENDING_CHECKMATE;
    command->color =
        (Color)read_word(has_winner ? required(fields) : fields, "winner", COLOR_WORDS, NO_COLOR);
}

void read_arguments(Fields fields, const Voice *voice, Command *command) {
    static const char *const PROMOTIONS[] = {"knight", "bishop", "rook", "queen", NULL};
    switch (command->type) {
    case COMMAND_SQUARE:
        command->square = read_square(required(fields), "square");
        break;
    case COMMAND_MOVE:
    case COMMAND_CLAIM_DRAW:
        if (command->type == COMMAND_MOVE || field_value(fields, "text")) {
            command->text = read_text(required(fields), "text", MAX_MOVE_CHARACTERS, "");
            command->readable = read_typed_move(voice, command->text, &command->typed);
        }
        break;
    case COMMAND_ABANDON:
        command->draws = read_flag(fields, "draw", false);
        break;
    case COMMAND_PROMOTE:
        command->piece = (Piece)(KNIGHT + read_word(required(fields), "piece", PROMOTIONS, 0));
        break;
    case COMMAND_REQUEST_UNDO:
        command->plies = read_whole(fields, "plies", 1, MAX_UNDO_PLIES, 1);
        break;
    case COMMAND_ANSWER:
        command->accept = read_flag(required(fields), "accept", false);
        break;
    case COMMAND_IMPORT_FEN:
        command->text = read_fen(required(fields), "");
        break;
    case COMMAND_FOLLOW:
        read_following(fields, command);
        break;
    case COMMAND_DECLARE:
        read_declaration(fields, command);
        break;
    case COMMAND_TICK:
    case COMMAND_EXPIRE:
        command->move = read_legal_move(fields, session_position(voice->session));
        break;
    case COMMAND_ASK:
        read_question(fields, command);
        break;
    default:
        break;
    }
}

Command read_command(Fields fields, const Voice *voice) {
    Command command = {.type = (CommandType)read_word(required(fields), "type", COMMAND_WORDS, 0)};
    bool ticks = command.type == COMMAND_TICK;
    bool anyone = command.type >= COMMAND_TICK;
    command.by = (Color)read_word(anyone ? fields : required(fields), "by", COLOR_WORDS, NO_COLOR);
    command.now = read_time(ticks ? required(fields) : fields, voice->session->timer.now);
    command.lag = anyone ? 0 : read_lag(fields, 0);
    read_arguments(fields, voice, &command);
    return command;
}

void read_name(Fields fields, const char *field, Seat *seat) {
    const char *text = read_text(fields, field, MAX_NAME_CHARACTERS, "");
    char *out = seat->name;
    char *end = out;
    while (*text) {
        const char *start = text;
        uint32_t character = plain_character(next_character(&text));
        if (character == 0 || (character > ' ' && character != 0x7F)) {
            memcpy(out, start, (size_t)(text - start));
            out += text - start;
            end = out;
        } else if (out > seat->name) {
            *out++ = ' ';
        }
    }
    *end = '\0';
}

static int nearest_level(int rating) {
    int level = 1;
    while (rating_of_level(level + 1) &&
           2 * rating > rating_of_level(level) + rating_of_level(level + 1)) {
        level++;
    }
    return level;
}

void read_seat(Fields fields, Seat *seat) {
    read_name(fields, "name", seat);
    seat->bot = read_flag(fields, "bot", false);
    /* A host's seats may carry a `rating` of its own, so one that the bot cannot play is no fault.
     */
    Fields unchecked = {fields.object, &(Complaint){0}, false};
    int rating = read_whole(unchecked, "rating", LOWEST_RATING, HIGHEST_RATING, 0);
    seat->rating = seat->bot && !unchecked.complaint->field ? rating : 0;
    /* Hosts and older releases that know no rating need a level. */
    seat->level =
        read_whole(fields, "level", 1, MAX_LEVEL, seat->rating ? nearest_level(seat->rating) : 0);
}

static void read_players(Fields fields, const json_t *players, Setup *setup) {
    bool valid = json_array_size(players) == 2 && !field_value(fields, "white") &&
                 !field_value(fields, "black");
    for (size_t index = 0; index < 2; index++) {
        Fields player = {json_array_get(players, index), fields.complaint, false};
        valid = valid && json_is_object(player.object);
        read_seat(player, &setup->players[index]);
    }
    if (!valid) {
        complain(fields, (Complaint){.field = "players", .expected = "players"});
    }
}

Setup read_setup(Fields fields, const Session *base) {
    static const char *const COLOR_CHOICES[] = {"white", "black", "random", NULL};
    Setup setup = {.first_color = (Color)read_word(fields, "color", COLOR_CHOICES, NO_COLOR)};
    const json_t *players = field_value(fields, "players");
    if (players) {
        read_players(fields, players, &setup);
    } else {
        setup.first_color = WHITE;
        for (Color color = WHITE; color <= BLACK; color++) {
            if (base && !field_value(fields, COLOR_WORDS[color])) {
                setup.players[color] = base->seats[color];
            } else {
                read_name(fields, COLOR_WORDS[color], &setup.players[color]);
            }
        }
    }
    setup.seed = read_seed(fields);
    setup.variant = read_variant_option(fields, base ? (Variant)session_position(base)->variant
                                                     : VARIANT_STANDARD);
    setup.fen = read_fen(fields, NULL);
    setup.now = read_time(fields, 0);
    setup.options = read_options(fields, base ? &base->options : NULL);
    return setup;
}

void read_manner(Fields fields, Voice *voice) {
    voice->listener = (Listener)read_word(fields, "listener", LISTENER_WORDS, (int)voice->listener);
    voice->style = (SpeechStyle)read_word(fields, "style", STYLE_WORDS, (int)voice->style);
    voice->files = (FileNames)read_word(fields, "files", FILE_NAME_WORDS, (int)voice->files);
    voice->braille = read_flag(fields, "braille", voice->braille);
    voice->explains = read_flag(fields, "explain", voice->explains);
}

bool take_language(const json_t *speech, Voice *voice) {
    const char *tag = json_string_value(json_object_get(speech, "locale"));
    const json_t *found = tag ? find_language(voice->languages, tag) : NULL;
    voice->catalogue = found ? found : voice->catalogue;
    return found;
}

void read_language(Fields fields, Voice *voice) {
    if (field_value(fields, "locale") && !take_language(fields.object, voice)) {
        complain(
            fields,
            (Complaint){.field = "locale", .expected = "locale", .words = voice->languages->tags});
    }
}

static void read_clock_warnings(Fields fields, ClockWarnings *warnings) {
    const json_t *list = field_value(fields, "clockWarnings");
    bool valid = json_is_array(list) && json_array_size(list) <= MAX_CLOCK_WARNINGS;
    for (size_t index = 0; list && index < MAX_CLOCK_WARNINGS; index++) {
        const json_t *item = json_array_get(list, index);
        double seconds = json_number_value(item);
        valid =
            valid &&
            (!item || (seconds >= 1 && seconds <= MAX_CLOCK_SECONDS && seconds == (int)seconds));
        warnings->seconds[index] = valid ? (int)seconds : 0;
    }
    if (list && !valid) {
        complain(fields, (Complaint){"clockWarnings", "seconds", 1, MAX_CLOCK_SECONDS, NULL});
    }
}

void read_speech(Fields fields, Voice *voice) {
    read_manner(fields, voice);
    /* These belong to the device, so a save does not bring them. */
    read_clock_warnings(fields, &voice->clock_warnings);
    voice->keyless = !read_flag(fields, "keys", !voice->keyless);
    read_language(fields, voice);
}
