/* Gives each event its name, sound, facts and sentence. */
#include "chess/movegen.h"
#include "speech/answers.h"
#include "speech/dangers.h"
#include "speech/facts.h"
#include "speech/sight.h"
#include "speech/speech.h"

typedef struct {
    const char *type;
    const char *sound;
    const char *message; /* if it is not named as the type is */
} EventKind;

static const EventKind KINDS[EVENT_TYPE_COUNT] = {
    [EVENT_START] = {"start", NULL, NULL},
    [EVENT_RESUMED] = {"resumed", NULL, NULL},
    [EVENT_SELECTED] = {"selected", "pickUp", NULL},
    [EVENT_SELECTION_CANCELLED] = {"selectionCancelled", "putDown", NULL},
    [EVENT_PROMOTION_PENDING] = {"promotionPending", "pickUp", NULL},
    [EVENT_PROMOTION_CANCELLED] = {"promotionCancelled", "putDown", NULL},
    [EVENT_MOVE] = {"move", NULL, NULL},
    [EVENT_PROMOTION] = {"promotion", "promotion", NULL},
    [EVENT_CHECK] = {"check", "check", NULL},
    [EVENT_EFFECTS] = {"effects", NULL, NULL},
    [EVENT_END] = {"end", "draw", NULL},
    [EVENT_DRAW_OFFERED] = {"drawOffered", "offer", NULL},
    [EVENT_UNDO_REQUESTED] = {"undoRequested", "offer", NULL},
    [EVENT_IMPORT_REQUESTED] = {"importRequested", "offer", NULL},
    [EVENT_HINTS_REQUESTED] = {"hintsRequested", "offer", NULL},
    [EVENT_HINTS_AGREED] = {"hintsAgreed", NULL, NULL},
    [EVENT_DECLINED] = {"declined", NULL, NULL},
    [EVENT_LAPSED] = {"lapsed", NULL, NULL},
    [EVENT_UNDONE] = {"undone", "putDown", NULL},
    [EVENT_IMPORTED] = {"imported", NULL, NULL},
    [EVENT_FEN_ADJUSTED] = {"fenAdjusted", NULL, NULL},
    [EVENT_TIME_WARNING] = {"timeWarning", "fiveSeconds", NULL},
    [EVENT_TIME_UP] = {"timeUp", "timeUp", NULL},
    [EVENT_FLAG_FALL] = {"timeUp", "timeUp", "flagFall"},
    [EVENT_CASTLING_BARRED] = {"castlingBarred", NULL, "obstacle"},
    [EVENT_PREMOVE_SELECTED] = {"selected", "pickUp", "premoveSelected"},
    [EVENT_PREMOVE] = {"premove", "putDown", NULL},
    [EVENT_PREMOVE_CANCELLED] = {"premoveCancelled", "putDown", NULL},
    [EVENT_PREMOVE_DROPPED] = {"premoveDropped", "illegal", NULL},
};

static const char *move_sound(const Position *position, Move move) {
    static const char *const BY_PIECE[PIECE_COUNT] = {"movePawn", "moveKnight", "moveBishop",
                                                      "moveRook", "moveQueen",  "moveKing"};
    if (captured_piece(position, move) != NO_PIECE) {
        return "capture";
    }
    return is_castle(move) ? "castle" : BY_PIECE[piece_at(position, move_from(move))];
}

static const char *sound_of(const Event *event) {
    if (event->type == EVENT_MOVE) {
        return move_sound(&event->position, event->move);
    }
    if (event->ending == ENDING_CHECKMATE) {
        return "checkmate";
    }
    bool has_loser = names_loser(event->ending) && event->color != NO_COLOR;
    return has_loser ? "resignation" : KINDS[event->type].sound;
}

static json_t *dropped_facts(const FenReport *report) {
    json_t *dropped = json_array();
    for (Color color = WHITE; color <= BLACK; color++) {
        for (Wing wing = KINGSIDE; wing <= QUEENSIDE; wing++) {
            if (report->dropped_castling & castling_right(color, wing)) {
                json_t *right = with(json_object(), "color", color_fact(color));
                dropped = plus(dropped, with(right, "castle", word_fact(WING_WORDS[wing])));
            }
        }
    }
    if (report->dropped_en_passant != NO_SQUARE) {
        json_t *square = square_fact(report->dropped_en_passant);
        dropped = plus(dropped, with(json_object(), "enPassant", square));
    }
    return dropped;
}

static json_t *with_ending(json_t *facts, const Session *session, const Event *event) {
    Color loser = names_loser(event->ending) ? event->color : NO_COLOR;
    if (event->ending == ENDING_CHECKMATE) {
        loser = event->position.turn;
    }
    return with_result(facts, session, event->ending,
                       loser == NO_COLOR ? NO_COLOR : opposite(loser));
}

static json_t *event_facts(const Voice *voice, const Event *event, const Outcome *outcome) {
    const Session *session = voice->session;
    const Position *position = &event->position;
    if (event->type == EVENT_MOVE) {
        return move_facts(position, event->move);
    }
    if (event->type == EVENT_SELECTED) {
        bool stuck = !legal_targets(position, event->square);
        json_t *facts = with(occupant_fact(position, event->square), "stuck", json_boolean(stuck));
        return with_destinations(facts, position, event->square);
    }
    if (event->type == EVENT_RESUMED) {
        return resumed_facts(voice);
    }
    if (event->type == EVENT_EFFECTS) {
        return effect_facts(position, event->move, true);
    }
    if (event->type == EVENT_PREMOVE_SELECTED) {
        return with(occupant_fact(position, event->square), "premove", json_true());
    }
    if (event->type == EVENT_PREMOVE) {
        return premove_facts(position, event->move);
    }
    if (event->type == EVENT_PREMOVE_DROPPED || event->type == EVENT_CASTLING_BARRED) {
        return with(match_facts(position, &outcome->match), "color", color_fact(event->color));
    }
    json_t *facts = with(json_object(), "color", color_fact(event->color));
    switch (event->type) {
    case EVENT_START:
    case EVENT_IMPORTED:
        facts = event->type == EVENT_START ? with_conditions(facts, session) : facts;
        facts = with(facts, "turn", color_fact(position->turn));
        return with(facts, "over", json_boolean(session->ending != NO_ENDING));
    case EVENT_PROMOTION_PENDING:
        facts = with(facts, "from", square_fact(move_from(event->move)));
        return with(facts, "to", square_fact(move_to(event->move)));
    case EVENT_PROMOTION:
        facts = with(facts, "piece", piece_fact(move_promotion(event->move)));
        return with(facts, "square", square_fact(move_to(event->move)));
    case EVENT_CHECK:
        return with(facts, "checkers", occupants_fact(position, position->checkers));
    case EVENT_END:
        return with_ending(facts, session, event);
    case EVENT_DRAW_OFFERED:
    case EVENT_UNDO_REQUESTED:
        facts = with(facts, "toBot", json_boolean(session->seats[opposite(event->color)].bot));
        return event->count ? with(facts, "plies", json_integer(event->count)) : facts;
    case EVENT_IMPORT_REQUESTED:
        return with_proposal(facts, position);
    case EVENT_UNDONE:
        facts = with(facts, "plies", json_integer(event->count));
        return with(facts, "turn", color_fact(position->turn));
    case EVENT_DECLINED:
    case EVENT_LAPSED:
        return with(facts, "request", request_fact(event->request));
    case EVENT_FEN_ADJUSTED:
        return with(facts, "dropped", dropped_facts(&outcome->fen));
    case EVENT_TIME_WARNING:
        return with_duration(facts, event->count);
    default:
        return facts;
    }
}

/* JSON null for an event that this listener is not told of. */
static json_t *describe_event(const Voice *voice, const Command *command, const Event *event,
                              const Outcome *outcome) {
    if (event->type == EVENT_EFFECTS &&
        (!voice->explains || (int)voice->listener == (int)event->color)) {
        return json_null();
    }
    if (command && event->type == EVENT_ANSWER) {
        return describe_answer(voice, command, event);
    }
    const char *type = KINDS[event->type].type;
    json_t *facts = event_facts(voice, event, outcome);
    bool is_sifted = event->type == EVENT_EFFECTS && voice->style != STYLE_DETAILED;
    json_t *told =
        is_sifted ? effect_facts(&event->position, event->move, false) : json_incref(facts);
    if (json_is_null(told)) {
        json_t *nothing = facts ? told : NULL;
        json_decref(facts);
        return nothing;
    }
    json_t *described = with(json_object(), "type", word_fact(type));
    const char *message = KINDS[event->type].message;
    described = with(described, "text", say(voice, message ? message : type, told));
    json_decref(told);
    if (sound_of(event)) {
        described = with(described, "sound", word_fact(sound_of(event)));
    }
    return with(described, "data", facts);
}

json_t *describe_events(const Voice *voice, const Command *command, const Outcome *outcome) {
    json_t *events = json_array();
    for (int index = 0; index < outcome->event_count; index++) {
        json_t *described = describe_event(voice, command, &outcome->events[index], outcome);
        events = json_is_null(described) ? events : plus(events, described);
    }
    return events;
}
