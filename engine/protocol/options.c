#include "protocol/options.h"

#include <stddef.h>

#include "chess/chess960.h"
#include "speech/facts.h"

enum { FLAG = 0 };

typedef struct {
    const char *name;
    size_t offset;
    int most; /* of a whole number, or FLAG */
    int usual;
    bool is_optional; /* a save may lack it, so it is written only where it is not the usual */
} Row;

static const Row ROWS[] = {
    {"turnSeconds", offsetof(Options, turn_seconds), MAX_TURN_SECONDS, 0, false},
    {"earlyWarningSeconds", offsetof(Options, early_warning_seconds), MAX_TURN_SECONDS, 0, false},
    {"autoDraw", offsetof(Options, auto_draw), FLAG, true, false},
    {"drawClaims", offsetof(Options, draw_claims), FLAG, false, false},
    {"showCoordinates", offsetof(Options, show_coordinates), FLAG, true, false},
    {"aids", offsetof(Options, aids), FLAG, true, false},
    {"importConsent", offsetof(Options, import_consent), FLAG, false, true},
    {"strictEndings", offsetof(Options, strict_endings), FLAG, true, true},
};
enum { ROW_COUNT = sizeof ROWS / sizeof *ROWS };
_Static_assert(ROW_COUNT * sizeof(int) == offsetof(Options, clock), "Each option needs its row.");

static int value_in(const Options *options, const Row *row) {
    return *(const int *)((const char *)options + row->offset);
}

static TimeControl read_time_control(Fields options) {
    Fields fields = read_object(options, "clock");
    int seconds = read_whole(required(fields), "seconds", 1, MAX_CLOCK_SECONDS, 1);
    return (TimeControl){
        .seconds = {seconds, read_whole(fields, "blackSeconds", 1, MAX_CLOCK_SECONDS, seconds)},
        .increment = read_whole(fields, "increment", 0, MAX_BONUS_SECONDS, 0),
        .delay = read_whole(fields, "delay", 0, MAX_BONUS_SECONDS, 0)};
}

/* A turn timer or clocks that the fields ask for replace whichever the base has. */
static void read_clock(Fields fields, const Options *base, Options *options) {
    if (field_value(fields, "clock")) {
        options->clock = read_time_control(fields);
        if (options->turn_seconds && field_value(fields, "turnSeconds")) {
            complain(fields, (Complaint){.field = "turnSeconds", .expected = "no_timer"});
        }
        options->turn_seconds = 0;
    } else if (base && !options->turn_seconds && !json_object_get(fields.object, "clock")) {
        options->clock = base->clock;
    }
}

Variant read_variant_option(Fields fields, Variant fallback) {
    return json_object_get(fields.object, "variant")
               ? (Variant)read_word(fields, "variant", VARIANT_WORDS, VARIANT_STANDARD)
               : fallback;
}

Options read_options(Fields fields, const Options *base) {
    Options options = {0};
    for (const Row *row = ROWS; row < ROWS + ROW_COUNT; row++) {
        Fields own = {fields.object, fields.complaint, fields.required && !row->is_optional};
        int fallback = base ? value_in(base, row) : row->usual;
        *(int *)((char *)&options + row->offset) =
            row->most == FLAG ? read_flag(own, row->name, fallback)
                              : read_whole(own, row->name, 0, row->most, fallback);
    }
    read_clock(fields, base, &options);
    return options;
}

static json_t *with_unless(json_t *object, const char *name, int value, int usual) {
    return value == usual ? object : with(object, name, json_integer(value));
}

static json_t *write_time_control(const TimeControl *clock) {
    json_t *written = with_unless(json_object(), "seconds", clock->seconds[WHITE], 0);
    written = with_unless(written, "increment", clock->increment, 0);
    written = with_unless(written, "delay", clock->delay, 0);
    return with_unless(written, "blackSeconds", clock->seconds[BLACK], clock->seconds[WHITE]);
}

json_t *write_options(const Session *session) {
    const Options *options = &session->options;
    json_t *written = json_object();
    for (const Row *row = ROWS; row < ROWS + ROW_COUNT; row++) {
        int value = value_in(options, row);
        if (!row->is_optional || value != row->usual) {
            written = with(written, row->name,
                           row->most == FLAG ? json_boolean(value) : json_integer(value));
        }
    }
    if (has_clocks(session)) {
        written = with(written, "clock", write_time_control(&options->clock));
    }
    return is_chess960(session_position(session))
               ? with(written, "variant", word_fact(VARIANT_WORDS[VARIANT_CHESS960]))
               : written;
}
