#include "speech/labels.h"

#include "chess/notation.h"
#include "speech/facts.h"

static bool update_square(Labels *labels, const Voice *voice, Square square) {
    Piece piece = piece_at(session_position(voice->session), square);
    Color color = color_at(session_position(voice->session), square);
    bool selected = square == square_in_hand(voice->session);
    uint8_t content = (uint8_t)(1 + piece + 8 * color + 32 * selected);
    if (labels->shown[square] == content) {
        return true;
    }
    const Slot slots[] = {
        {"square", square_name(square)},
        {"piece", PIECE_WORDS[piece]},
        {"color", COLOR_WORDS[color]},
        {NULL, NULL},
    };
    json_t *label = say_slots(voice, selected ? "selectedLabel" : "label", slots);
    if (json_object_set_new_nocheck(labels->by_square, square_name(square), label) != 0) {
        return false;
    }
    labels->shown[square] = content;
    return true;
}

json_t *labels_update(Labels *labels, const Voice *voice) {
    if (!labels->by_square) {
        labels->by_square = json_object();
    }
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        if (!update_square(labels, voice, square)) {
            return NULL;
        }
    }
    return json_incref(labels->by_square);
}

void labels_clear(Labels *labels) {
    json_decref(labels->by_square);
    *labels = (Labels){0};
}
