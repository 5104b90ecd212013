#include "protocol/saves.h"

#include <string.h>

#include "protocol/json_text.h"
#include "protocol/options.h"
#include "protocol/requests.h"
#include "protocol/view.h"
#include "session/standing.h"
#include "speech/answers.h"
#include "speech/facts.h"

enum { SAVE_VERSION = 2, MAX_REVISION = 1 << 30 };

static const char *const FORMAT_WORDS[] = {"earshot-chess-game", NULL};

static const char *const FAULT_WORDS[STANDING_FAULT_COUNT] = {
    [STANDING_PLAYED_ON] = "played_on", [STANDING_ENDING] = "ending",
    [STANDING_REQUEST] = "request",     [STANDING_SELECTION] = "selection",
    [STANDING_TIME] = "time",
};

static json_t *write_seat(const Seat *seat) {
    json_t *written = with(json_object(), "name", word_fact(seat->name));
    written = with(written, "bot", json_boolean(seat->bot));
    written = with(written, "level", seat->level ? json_integer(seat->level) : json_null());
    return seat->rating ? with(written, "rating", json_integer(seat->rating)) : written;
}

static json_t *write_speech(const Voice *voice) {
    json_t *written = with(json_object(), "listener", word_fact(LISTENER_WORDS[voice->listener]));
    written = with(written, "style", word_fact(STYLE_WORDS[voice->style]));
    written = with(written, "files", word_fact(FILE_NAME_WORDS[voice->files]));
    written = with(written, "braille", json_boolean(voice->braille));
    json_t *locale = json_object_get(voice->catalogue, "locale");
    if (strcmp(json_string_value(locale), "en") != 0) {
        written = with(written, "locale", json_incref(locale));
    }
    return with(written, "explain", json_boolean(voice->explains));
}

static json_t *with_standing(json_t *save, const Session *session, double now) {
    Standing standing = session_standing(session, now);
    json_t *request = pending_request_fact(session);
    if (standing.request.type == REQUEST_UNDO) {
        request = with(request, "plies", json_integer(standing.request.plies));
    } else if (standing.request.type == REQUEST_IMPORT) {
        request = with(request, "fen", fen_fact(&standing.request.position));
    }
    save = with(save, "request", request);
    save = with(save, "hintsAgreed", json_boolean(standing.hints_agreed));
    save = session->followed ? with(save, "followed", json_true()) : save;
    save = with(save, "givenPlies", json_integer(standing.given_plies));
    save = with(save, "end", ending_fact(standing.ending));
    save = with(save, "winner", color_fact(standing.winner));
    save = with(save, "selected", square_fact(standing.selected));
    save = with(save, "promotion", square_fact(standing.promotion_square));
    save = with(save, "timeLeft", json_real(standing.time_left));
    save = with(save, "nextWarning", json_integer(standing.warning));
    /* A game may have been loaded with the highest revision, and its save must load too. */
    int revision = standing.revision < MAX_REVISION ? standing.revision : MAX_REVISION;
    return with(save, "revision", json_integer(revision));
}

/* The oldest format that holds the game, so that a board of an older release opens all it can. */
static int version_for(const Session *session) {
    return has_clocks(session) || is_chess960(session_position(session)) ||
                   session->ending > ENDING_DECLARED
               ? 2
               : 1;
}

/* A save without `strictEndings` is from before there were any, so the view's default is no use. */
static json_t *write_saved_options(const Session *session) {
    json_t *options = write_options(session);
    json_object_del(options, "strictEndings");
    return session->options.strict_endings ? with(options, "strictEndings", json_true()) : options;
}

static json_t *write_readings(const Session *session) {
    json_t *readings = json_array();
    for (int ply = first_timed_ply(session); ply < session->history.count; ply++) {
        readings = plus(readings, json_integer(clock_reading(session, ply)));
    }
    return readings;
}

json_t *write_save(const Game *game, double now) {
    const Session *session = &game->session;
    const History *history = &session->history;
    json_t *save = with(json_object(), "format", word_fact(FORMAT_WORDS[0]));
    save = with(save, "version", json_integer(version_for(session)));
    save = with(save, "white", write_seat(&session->seats[WHITE]));
    save = with(save, "black", write_seat(&session->seats[BLACK]));
    save = with(save, "options", write_saved_options(session));
    save = with(save, "speech", write_speech(&game->voice));
    save = with(save, "seed", json_integer((int64_t)session->seed));
    save = with(save, "startFen", fen_fact(&history->start));
    save = with(save, "moves", write_moves(&history->start, history->moves, history->count));
    save = with(save, "fen", fen_fact(&history->current));
    save = has_clocks(session) ? with(save, "clocks", write_readings(session)) : save;
    Text text = {0};
    bool whole = write_json(&text, with_standing(save, session, now));
    json_t *written = whole ? json_stringn_nocheck(text.bytes, text.length) : NULL;
    text_free(&text);
    return written;
}

static json_t *fault(const char *reason) {
    return with(json_object(), "reason", word_fact(reason));
}

static json_t *field_fault(Fields fields) {
    return with(complaint_facts(fields.complaint), "reason", word_fact("field"));
}

static Request read_request(Fields save, const Session *session) {
    Request request = {.type = NO_REQUEST};
    if (field_value(save, "request")) {
        Fields fields = read_object(save, "request");
        request.type = (RequestType)(1 + read_word(required(fields), "type", REQUEST_WORDS + 1, 0));
        request.by = (Color)read_word(required(fields), "by", COLOR_WORDS, WHITE);
        request.plies = read_whole(fields, "plies", 1, MAX_GAME_PLIES, 0);
        Variant variant = (Variant)session_position(session)->variant;
        FenReport report;
        if (request.type == REQUEST_IMPORT &&
            (!fen_read_as(variant, read_fen(required(fields), ""), &request.position, &report) ||
             request.position.variant != variant)) {
            complain(save, (Complaint){.field = "request", .expected = "object"});
        }
    }
    return request;
}

static Standing read_standing(Fields save, const Session *session) {
    Fields needed = required(save);
    Standing standing = {.request = read_request(save, session)};
    standing.strict_endings = read_flag(read_object(save, "options"), "strictEndings", false);
    standing.hints_agreed = read_flag(save, "hintsAgreed", false);
    standing.given_plies = read_whole(needed, "givenPlies", 0, session->history.count, 0);
    standing.ending = (Ending)(1 + read_word(save, "end", ENDING_WORDS + 1, -1));
    standing.winner = (Color)read_word(save, "winner", COLOR_WORDS, NO_COLOR);
    standing.selected = read_square(save, "selected");
    standing.promotion_square = read_square(save, "promotion");
    standing.time_left = read_number(needed, "timeLeft", 0, most_time_left(session), 0);
    standing.warning = read_whole(needed, "nextWarning", 0, MAX_TURN_SECONDS, 0);
    standing.revision = read_whole(needed, "revision", 0, MAX_REVISION, 0);
    return standing;
}

/* False unless there is one for each move since the clocks started. */
static bool read_readings(const json_t *readings, int given_plies, Session *session) {
    int count = (int)json_array_size(readings);
    int first = given_plies + 2;
    bool valid = json_is_array(readings) &&
                 count == (session->history.count > first ? session->history.count - first : 0);
    for (int index = 0; valid && index < count; index++) {
        const json_t *reading = json_array_get(readings, (size_t)index);
        double left = json_number_value(reading);
        valid = json_is_number(reading) && left >= 0 && left <= MAX_CLOCK_MILLISECONDS;
        session_set_reading(session, first + index, valid ? (int)left : 0);
    }
    return valid;
}

static json_t *replay(Fields save, Session *session, Outcome *outcome) {
    const char *expected = read_text(required(save), "fen", FEN_SIZE, "");
    if (!read_game_moves(required(save), "moves", session, outcome) ||
        (has_clocks(session) && !session_reserve(session))) {
        return NULL;
    }
    Standing standing = read_standing(save, session);
    if (save.complaint->field) {
        return field_fault(save);
    }
    char reached[FEN_SIZE];
    fen_write(session_position(session), reached);
    if (strcmp(reached, expected) != 0) {
        return fault("position");
    }
    if (has_clocks(session) &&
        !read_readings(field_value(save, "clocks"), standing.given_plies, session)) {
        return fault(FAULT_WORDS[STANDING_TIME]);
    }
    StandingFault found = session_restore(session, &standing, outcome);
    return found == STANDING_SOUND ? json_null() : fault(FAULT_WORDS[found]);
}

static json_t *read_fields(Fields save, double now, Game *game, Outcome *outcome) {
    Fields needed = required(save);
    if (read_word(save, "format", FORMAT_WORDS, -1) != 0) {
        return fault("not_a_save");
    }
    int version = read_whole(needed, "version", 1, MAX_REVISION, SAVE_VERSION);
    if (version > SAVE_VERSION) {
        return with(fault("newer"), "version", json_integer(version));
    }
    Setup setup = {.first_color = WHITE, .now = now};
    read_seat(read_object(needed, "white"), &setup.players[WHITE]);
    read_seat(read_object(needed, "black"), &setup.players[BLACK]);
    Fields options = read_object(needed, "options");
    setup.options = read_options(required(options), NULL);
    setup.options.strict_endings = false; /* until the standing is restored */
    setup.variant = read_variant_option(options, VARIANT_STANDARD);
    setup.followed = read_flag(save, "followed", false);
    setup.seed = read_seed(needed);
    setup.fen = read_text(needed, "startFen", FEN_SIZE, START_FEN);
    Fields speech = read_object(needed, "speech");
    read_manner(speech, &game->voice);
    read_text(speech, "locale", MAX_TAG_LENGTH, "");
    take_language(speech.object, &game->voice);
    return session_start(&game->session, &setup, outcome) ? replay(save, &game->session, outcome)
                                                          : fault("start");
}

json_t *read_save(const char *text, double now, Game *game, Outcome *outcome) {
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    text += strncmp(text, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
    bool out_of_memory;
    json_t *save = read_json(text, strlen(text), JSON_REJECT_DUPLICATES, &out_of_memory);
    if (!save) {
        return out_of_memory ? NULL : fault("not_json");
    }
    Complaint complaint = {0};
    json_t *faults = read_fields((Fields){save, &complaint, false}, now, game, outcome);
    json_decref(save);
    return faults;
}
