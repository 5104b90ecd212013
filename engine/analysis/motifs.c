/* Recognises the tactics in a line that wins material. */
#include "analysis/payoff.h"
#include "analysis/tactics.h"
#include "chess/exchange.h"
#include "chess/integers.h"
#include "chess/movegen.h"

/* A tactic further on is more than a listener can follow. */
enum { LAST_TACTIC_PLY = 2, KING_WORTH = 10000 };

/* One of the winner's moves, and the play that follows it up to the gain. */
typedef struct {
    Position before;
    Position after;
    const Move *moves; /* the move itself first */
    int length;
    int gain;
} Blow;

/* Fills in the tactic's squares, and `collected` counted from the blow. */
typedef bool Recogniser(const Blow *blow, Tactic *tactic);

static int worth(const Position *position, Square square) {
    Piece piece = piece_at(position, square);
    return piece == KING ? KING_WORTH : PIECE_VALUES[piece];
}

static Bitboard reach(const Position *position, Square from, Bitboard occupied) {
    return piece_attacks(color_at(position, from), piece_at(position, from), from, occupied);
}

/* The enemies that a piece attacks, pawns aside. */
static Bitboard attacked_by(const Position *position, Square from) {
    return reach(position, from, occupied_squares(position)) & ~position->by_piece[PAWN] &
           position->by_color[opposite(color_at(position, from))];
}

static bool is_defended(const Position *position, Square square, Square attacker) {
    Bitboard occupied = occupied_squares(position) & ~bit(attacker);
    return attackers_of(position, square, occupied) &
           position->by_color[color_at(position, square)];
}

/* The ply at which the piece on `attacker` takes one of `targets`, neither having moved; or 0.
 * Checks and exchanges may come between. */
static int ply_of_capture(const Blow *blow, Square attacker, Bitboard targets) {
    for (int ply = 1; ply < smaller(blow->length, 5); ply++) {
        Move move = blow->moves[ply];
        if (move_from(move) == attacker) {
            return contains(targets, move_to(move)) ? ply : 0;
        }
        if (move_to(move) == attacker) {
            return 0;
        }
        targets &= ~bit(move_from(move)) & ~bit(move_to(move));
    }
    return 0;
}

/* A piece that only seems to be there for the taking is kept alive by some other tactic. */
static bool stands_firm(const Position *position, Square square) {
    Bitboard takers = attackers_by(position, position->turn, square);
    if (takers && !attackers_by(position, opposite(position->turn), square)) {
        return false;
    }
    while (takers) {
        if (worth(position, pop_square(&takers)) < PIECE_VALUES[piece_at(position, square)]) {
            return false;
        }
    }
    return true;
}

static bool is_fork(const Blow *blow, Tactic *tactic) {
    const Position *after = &blow->after;
    Square forker = move_to(blow->moves[0]);
    for (Bitboard rest = attacked_by(after, forker); rest;) {
        Square target = pop_square(&rest);
        if (worth(after, target) > worth(after, forker) || !is_defended(after, target, forker)) {
            tactic->targets |= bit(target);
        }
    }
    tactic->attacker = forker;
    /* A target may give itself up for the forker. */
    bool is_bought_off = blow->length > 2 && contains(tactic->targets, move_from(blow->moves[1])) &&
                         move_to(blow->moves[1]) == forker && move_to(blow->moves[2]) == forker;
    tactic->collected = is_bought_off ? 2 : ply_of_capture(blow, forker, tactic->targets);
    return blow->gain >= LEAST_PRIZE && several(tactic->targets) && tactic->collected &&
           stands_firm(after, forker);
}

static bool is_skewer(const Blow *blow, Tactic *tactic) {
    const Position *after = &blow->after;
    Square slider = move_to(blow->moves[0]);
    if (blow->length < 3 || blow->gain < LEAST_PRIZE) {
        return false;
    }
    Square front = move_from(blow->moves[1]);
    Square behind = move_to(blow->moves[2]);
    tactic->attacker = slider;
    tactic->targets = bit(front);
    tactic->behind = behind;
    tactic->collected = 2;
    if (move_from(blow->moves[2]) != slider || color_at(after, behind) != after->turn) {
        return false;
    }
    /* Taking a defended equal is only a trade, whatever comes of it. */
    Position bared = position_after(after, blow->moves[1]);
    bool is_prize =
        worth(after, behind) > worth(after, slider) || !is_defended(&bared, behind, slider);
    return is_prize && piece_at(after, behind) != PAWN &&
           worth(after, front) > worth(after, behind) &&
           (between(slider, behind) & occupied_squares(after)) == bit(front);
}

/* A discovered check pays by what the moved piece takes, at once or next. */
static int ply_of_free_capture(const Blow *blow) {
    Move move = blow->moves[0];
    if (PIECE_VALUES[captured_piece(&blow->before, move)] >= LEAST_PRIZE) {
        return 0;
    }
    int ply = ply_of_capture(blow, move_to(move), attacked_by(&blow->after, move_to(move)));
    return ply ? ply : -1;
}

static bool is_discovered_attack(const Blow *blow, Tactic *tactic) {
    const Position *after = &blow->after;
    Move move = blow->moves[0];
    Bitboard stayed = blow->before.by_color[blow->before.turn] & after->by_color[blow->before.turn];
    for (Bitboard rest = is_castle(move) ? 0 : stayed; rest && blow->gain >= LEAST_PRIZE;) {
        Square slider = pop_square(&rest);
        Bitboard uncovered = attacked_by(after, slider) & ~attacked_by(&blow->before, slider);
        bool checks = uncovered & after->by_piece[KING];
        int ply = checks ? ply_of_free_capture(blow) : ply_of_capture(blow, slider, uncovered);
        if (checks ? ply >= 0 : ply > 0) {
            tactic->attacker = slider;
            tactic->targets = uncovered;
            tactic->collected = ply;
            return true;
        }
    }
    return false;
}

/* The ply that takes a pinned piece, which may first move along its pin; or 0. */
static int ply_of_fall(const Blow *blow, Pin pin) {
    Bitboard path = between(pin.pinner, pin.behind) | bit(pin.pinner);
    Square square = pin.pinned;
    for (int ply = 1; ply < smaller(blow->length, 5) && contains(path, square); ply++) {
        Move move = blow->moves[ply];
        if (move_to(move) == square) {
            /* In Chess960 a king may castle onto its own rook's square. */
            return is_castle(move) ? 0 : ply;
        }
        square = move_from(move) == square ? move_to(move) : square;
    }
    return 0;
}

/* Either the move pins a piece or attacks a pinned one, and that falls. Or it wins by going
 * where only a pinned piece could take it. */
static bool is_pin(const Blow *blow, Tactic *tactic) {
    const Position *after = &blow->after;
    Move move = blow->moves[0];
    Square to = move_to(move);
    bool captures = captured_piece(&blow->before, move) != NO_PIECE;
    int next_capture = ply_of_capture(blow, to, attacked_by(after, to));
    bool is_retaken = blow->length > 1 && move_to(blow->moves[1]) == to;
    Pins pins = find_pins(after, after->turn);
    for (int index = 0; index < pins.count; index++) {
        Pin pin = pins.pins[index];
        bool presses = piece_at(after, pin.pinned) != PAWN && blow->gain >= LEAST_PRIZE &&
                       contains(attacked_by(after, to), pin.pinned);
        bool cannot_retake = (captures || next_capture) && !is_retaken && pin.pinner != to &&
                             attackers_by(after, after->turn, to) == bit(pin.pinned) &&
                             !contains(between(pin.pinner, pin.behind), to);
        int fall = presses ? ply_of_fall(blow, pin) : 0;
        if (fall || cannot_retake) {
            tactic->attacker = pin.pinner;
            tactic->targets = bit(pin.pinned);
            tactic->behind = pin.behind;
            tactic->collected = fall || captures ? fall : next_capture;
            tactic->disarms = !fall;
            return true;
        }
    }
    return false;
}

/* Undefended, or worth more than the exchange on its square costs. */
static bool is_hanging_piece(const Blow *blow, Tactic *tactic) {
    Move move = blow->moves[0];
    tactic->attacker = move_from(move);
    tactic->targets = bit(move_to(move));
    return tactic->ply == 0 && blow->gain >= LEAST_PRIZE &&
           PIECE_VALUES[captured_piece(&blow->before, move)] >= LEAST_PRIZE &&
           exchange_gains(&blow->before, move, LEAST_PRIZE);
}

static int prize_of(const ScoredLine *line, const Tactic *tactic) {
    Position position = line_position(line, tactic->collected);
    return PIECE_VALUES[captured_piece(&position, line->moves[tactic->collected])];
}

/* The biggest prize first, and of equal ones the one found first. */
static void add_tactic(const ScoredLine *line, Payoff *payoff, Tactic tactic) {
    int place = payoff->tactic_count++;
    for (; place > 0 && prize_of(line, &payoff->tactics[place - 1]) < prize_of(line, &tactic);
         place--) {
        payoff->tactics[place] = payoff->tactics[place - 1];
    }
    payoff->tactics[place] = tactic;
}

void find_tactics(const ScoredLine *line, Payoff *payoff) {
    static Recogniser *const RECOGNISERS[MOTIF_COUNT] = {
        [MOTIF_FORK] = is_fork,
        [MOTIF_SKEWER] = is_skewer,
        [MOTIF_DISCOVERED_ATTACK] = is_discovered_attack,
        [MOTIF_PIN] = is_pin,
        [MOTIF_HANGING_PIECE] = is_hanging_piece,
    };
    bool found[MOTIF_COUNT] = {false};
    for (int ply = 0; ply < payoff->length && ply <= LAST_TACTIC_PLY; ply += 2) {
        Blow blow = {line_position(line, ply), line_position(line, ply + 1), line->moves + ply,
                     payoff->length - ply, payoff->gain};
        for (Motif motif = MOTIF_FORK; motif < MOTIF_COUNT; motif++) {
            Tactic tactic = {.motif = motif, .ply = ply, .behind = NO_SQUARE};
            if (!found[motif] && RECOGNISERS[motif](&blow, &tactic)) {
                found[motif] = true;
                tactic.collected += ply;
                add_tactic(line, payoff, tactic);
            }
        }
        /* After a quiet move the other side has a choice, and what follows is not certain. */
        if (!blow.after.checkers && !is_noisy(&blow.before, blow.moves[0])) {
            break;
        }
    }
}
