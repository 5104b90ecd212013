#include "protocol/options.h"

#include <stddef.h>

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
};
enum { ROW_COUNT = sizeof ROWS / sizeof *ROWS };
_Static_assert(ROW_COUNT * sizeof(int) == sizeof(Options), "Each option needs its row.");

static int value_in(const Options *options, const Row *row) {
    return *(const int *)((const char *)options + row->offset);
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
    return options;
}

json_t *write_options(const Options *options) {
    json_t *written = json_object();
    for (const Row *row = ROWS; row < ROWS + ROW_COUNT; row++) {
        int value = value_in(options, row);
        if (!row->is_optional || value != row->usual) {
            written = with(written, row->name,
                           row->most == FLAG ? json_boolean(value) : json_integer(value));
        }
    }
    return written;
}
