/* Puts the dangers in order of urgency, and picks those that one answer tells. */
#include "speech/dangers.h"
#include "speech/facts.h"

typedef enum {
    DANGER_OWN_MATE,
    DANGER_MATE,
    DANGER_CHECK,
    DANGER_PROMOTION,
    DANGER_LOSS,
    DANGER_PIN,
} DangerKind;

static const char *const KIND_WORDS[] = {"ownMate", "mate", "check", "promotion", "loss", "pin"};

/* Two mates, a check and eight promotions, and each piece at most once. */
enum { MAX_DANGERS = 3 + 8 + 32 };

typedef struct {
    DangerKind kind;
    Bitboard squares; /* that it is about: never those of its attackers */
} Danger;

typedef struct {
    const Position *position;
    Threats threats;
    Danger dangers[MAX_DANGERS];
    int count;
    Bitboard said;
    Bitboard subjects; /* of the answer's dangers, each of which has first claim to its square */
} Telling;

static void add(Telling *telling, DangerKind kind, Bitboard squares) {
    telling->dangers[telling->count++] = (Danger){kind, squares};
}

static void add_each(Telling *telling, DangerKind kind, Bitboard squares) {
    while (squares) {
        add(telling, kind, bit(pop_by_file(&squares)));
    }
}

static void add_mate(Telling *telling, Color color) {
    Move mate = telling->threats.mates[color];
    if (mate) {
        add(telling, color == telling->threats.us ? DANGER_OWN_MATE : DANGER_MATE,
            is_castle(mate) ? 0 : bit(move_from(mate)) | bit(move_to(mate)));
    }
}

static void add_losses(Telling *telling, Color owner, Piece dearest, Piece cheapest) {
    Move mate = telling->threats.mates[opposite(owner)];
    /* A piece that falls with mate has been told of with the mate. */
    Bitboard pieces = telling->threats.winnable[owner] & ~(mate ? bit(move_to(mate)) : 0);
    for (int piece = (int)dearest; piece >= (int)cheapest; piece--) {
        add_each(telling, DANGER_LOSS, pieces & telling->position->by_piece[piece]);
    }
}

/* The pin of a piece that can be won is told with that loss. */
static void add_pins(Telling *telling, Color owner) {
    const Pins *pins = &telling->threats.pins[owner];
    for (int index = 0; index < pins->count; index++) {
        add_each(telling, DANGER_PIN,
                 bit(pins->pins[index].pinned) & ~telling->threats.winnable[owner]);
    }
}

static void list_dangers(Telling *telling) {
    const Threats *threats = &telling->threats;
    Color us = threats->us;
    Color them = opposite(us);
    /* Of two mates, only that of the side to move will be given. */
    add_mate(telling, telling->position->turn);
    add_mate(telling, opposite(telling->position->turn));
    if (threats->checkers) {
        add(telling, DANGER_CHECK, threats->checkers);
    }
    add_losses(telling, us, QUEEN, QUEEN);
    Move mate = threats->mates[them];
    add_each(telling, DANGER_PROMOTION,
             threats->promotions & ~(is_promotion(mate) ? bit(move_to(mate)) : 0));
    add_losses(telling, us, ROOK, PAWN);
    add_losses(telling, them, QUEEN, PAWN);
    add_pins(telling, us);
    add_pins(telling, them);
}

/* Adds `said`, by which a sentence leaves out squares that are among `taken`. */
static json_t *with_said(json_t *facts, Telling *telling, Bitboard squares, Bitboard taken) {
    bool said = squares & taken;
    telling->said |= said ? 0 : squares;
    return with(facts, "said", json_boolean(said));
}

static json_t *mention(Telling *telling, Square square, bool is_subject) {
    return with_said(occupant_fact(telling->position, square), telling, bit(square),
                     telling->said | (is_subject ? 0 : telling->subjects));
}

static json_t *mentions(Telling *telling, Bitboard squares, bool are_subjects) {
    json_t *list = json_array();
    while (squares) {
        list = plus(list, mention(telling, pop_by_file(&squares), are_subjects));
    }
    return list;
}

/* The cheapest attacker that may take, which is the one that would. */
static Bitboard first_capturer(const Position *position, Square square) {
    Bitboard attackers = capturers_of(position, square);
    Bitboard attacking = attackers_by(position, opposite(color_at(position, square)), square);
    for (Piece piece = PAWN; piece <= KING; piece++) {
        for (Bitboard rest = attackers & position->by_piece[piece]; rest;) {
            Square from = pop_square(&rest);
            if (!contains(attacking, from) || contains(destinations(position, from), square)) {
                return bit(from);
            }
        }
    }
    return attackers;
}

static json_t *piece_danger_facts(Telling *telling, Danger danger, bool is_detailed) {
    const Position *position = telling->position;
    Square square = first_square(danger.squares);
    Color owner = color_at(position, square);
    json_t *facts = mention(telling, square, true);
    const Pins *pins = &telling->threats.pins[owner];
    for (const Pin *pin = pins->pins; pin < pins->pins + pins->count; pin++) {
        if (pin->pinned == square) {
            facts = with(facts, "behind", occupant_fact(position, pin->behind));
            if (danger.kind == DANGER_PIN) {
                return with(facts, "pinner", mention(telling, pin->pinner, false));
            }
        }
    }
    Bitboard attackers =
        is_detailed ? capturers_of(position, square) : first_capturer(position, square);
    facts = with(facts, "attackers", mentions(telling, attackers, false));
    return with(facts, "defended", json_boolean(attackers_by(position, owner, square)));
}

static json_t *danger_facts(Telling *telling, Danger danger, bool is_detailed) {
    if (danger.kind >= DANGER_LOSS) {
        return piece_danger_facts(telling, danger, is_detailed);
    }
    if (danger.kind == DANGER_CHECK) {
        return with(json_object(), "attackers", mentions(telling, danger.squares, true));
    }
    json_t *facts;
    if (danger.kind == DANGER_PROMOTION) {
        facts = with(json_object(), "square", square_fact(first_square(danger.squares)));
    } else {
        Color us = telling->threats.us;
        Color color = danger.kind == DANGER_OWN_MATE ? us : opposite(us);
        facts = mate_fact(telling->position, color, telling->threats.mates[color]);
        facts = with(facts, "waiting", json_boolean(color != telling->position->turn));
    }
    return with_said(facts, telling, danger.squares, telling->said);
}

json_t *with_told_dangers(json_t *facts, const Voice *voice, const Command *command) {
    Telling telling = {.position = session_position(voice->session)};
    find_threats(voice->session, command, &telling.threats);
    list_dangers(&telling);
    bool is_detailed = voice->style == STYLE_DETAILED;
    bool is_split = !is_detailed && command->extent != TELL_ALL && telling.count > 1;
    int first = is_split && command->extent == TELL_THE_REST ? 1 : 0;
    int end = is_split && command->extent == TELL_MOST_URGENT ? 1 : telling.count;
    for (int index = first; index < end; index++) {
        telling.subjects |= telling.dangers[index].squares;
    }
    json_t *told = json_array();
    for (int index = first; index < end; index++) {
        Danger danger = telling.dangers[index];
        told = plus(told, with(danger_facts(&telling, danger, is_detailed), "kind",
                               word_fact(KIND_WORDS[danger.kind])));
    }
    /* That all is calm is said once, and never before a mate. */
    bool reassures = json_is_true(json_object_get(facts, "calm")) && first == 0 &&
                     !telling.threats.mates[telling.threats.us];
    facts = with(facts, "reassures", json_boolean(reassures));
    return with(with(facts, "told", told), "untold", json_integer(telling.count - end));
}
