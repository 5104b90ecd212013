#include "search/cues.h"

#include <stdlib.h>

#include "chess/exchange.h"
#include "chess/integers.h"
#include "chess/movegen.h"

enum { NOTHING = -1 };

/* Notes one of `kinds` cues; past the last, the last. */
static void note(Cues *cues, int which, int kinds) {
    if (which >= 0) {
        cues->items[cues->count++] = (uint16_t)(cues->next + smaller(which, kinds - 1));
    }
    cues->next += kinds;
}

static void note_tactic(Cues *cues, int which, int kinds) {
    note(cues, cues->is_careless ? NOTHING : which, kinds);
}

/* One cue for each kind of piece among the squares. */
static void note_pieces(Cues *cues, const Position *position, Bitboard squares) {
    for (Piece piece = PAWN; piece < KING; piece++) {
        note_tactic(cues, squares & position->by_piece[piece] ? 0 : NOTHING, 1);
    }
}

/* From 1 for a pawn to 5 for the queen, or 0. */
static int biggest(const Position *position, Bitboard squares) {
    int found = KING;
    while (found > 0 && !(squares & position->by_piece[found - 1])) {
        found--;
    }
    return found;
}

static int cheapest_attacker(const Attacks *attacks, Color color, Square square) {
    int piece = PAWN;
    while (piece < NO_PIECE && !contains(attacks->by_piece[color][piece], square)) {
        piece++;
    }
    return piece;
}

static int attacker_count(const Attacks *attacks, Color color, Square square) {
    return contains(attacks->once[color], square) + contains(attacks->twice[color], square);
}

static void find_attacks(const Position *position, Attacks *attacks) {
    *attacks = (Attacks){0};
    for (Bitboard rest = occupied_squares(position); rest;) {
        Square square = pop_square(&rest);
        Color color = color_at(position, square);
        Bitboard reach = reach_of(position, square);
        attacks->by_piece[color][piece_at(position, square)] |= reach;
        attacks->twice[color] |= attacks->once[color] & reach;
        attacks->once[color] |= reach;
    }
    for (Color us = WHITE; us <= BLACK; us++) {
        Color them = opposite(us);
        Bitboard outnumbered =
            attacks->twice[them] & ~attacks->twice[us] & ~attacks->by_piece[us][PAWN];
        Bitboard unsafe = (attacks->once[them] & ~attacks->once[us]) | outnumbered;
        for (Piece piece = PAWN; piece < KING; piece++) {
            attacks->loose[us] |= unsafe & pieces_of(position, us, piece);
            unsafe |= piece == KNIGHT ? 0 : attacks->by_piece[them][piece];
            unsafe |= piece == BISHOP ? attacks->by_piece[them][KNIGHT] : 0;
        }
    }
}

static int material(const Position *position, Bitboard squares) {
    int sum = 0;
    while (squares) {
        sum += PIECE_VALUES[piece_at(position, pop_square(&squares))] / 100;
    }
    return sum;
}

/* 0, 1, 2 and 3, 4 to 7, and so on. */
static int magnitude(int number) {
    return number > 0 ? last_square((Bitboard)number) + 1 : 0;
}

static int compared(int one, int other) {
    return 1 + (one > other) - (one < other);
}

/* The centre's pawns, and the pieces still at home, tell which opening's plans apply. */
static void notice_setup(const Position *position, Cues *cues) {
    Color us = position->turn;
    for (int file = 1; file < 7; file++) {
        for (int side = 0; side < 2; side++) {
            Color color = (Color)(us ^ side);
            Bitboard pawns = pieces_of(position, color, PAWN) & file_set(file);
            note(cues, pawns ? smaller(relative_rank(color, first_square(pawns)), 4) : 0, 5);
        }
        note(cues, contains(position->by_color[us], home_square(us, file)) ? 0 : NOTHING, 1);
    }
}

void notice_position(const History *history, int rating, bool is_careless, Outlook *outlook) {
    const Position *position = &history->current;
    Color us = position->turn;
    Bitboard own = position->by_color[us];
    Bitboard enemies = position->by_color[opposite(us)];
    *outlook = (Outlook){position, .cues.is_careless = is_careless};
    find_attacks(position, &outlook->attacks);
    for (int back = 0; back < 3 && back < history->count; back++) {
        outlook->earlier[back] = history->moves[history->count - 1 - back];
    }
    Cues *cues = &outlook->cues;
    Move last = outlook->earlier[0];
    int lead = material(position, own) - material(position, enemies);
    int lead_size = smaller(magnitude(abs(lead)), 4);
    /* A set-up position is on move 1 too, so the pieces that have left home tell the stage. */
    int gone = 32 - count_squares(occupied_squares(position) & HOME_RANKS);

    note(cues, larger(rating - 750, 0) / 300, 6);
    note(cues, 2 * is_careless + (int)us, 4);
    note(cues, gone < 6 ? gone : 4 + gone / 3, 13);
    note(cues, material(position, enemies & ~position->by_piece[PAWN]) / 4, 8);
    note(cues, 4 + (lead < 0 ? -lead_size : lead_size), 9);
    note(cues, position->checkers ? 0 : NOTHING, 1);
    note(cues, position->castling >> 2 * us & 3, 4);
    note(cues,
         file_of(king_square(position, us)) / 3 * 3 +
             file_of(king_square(position, opposite(us))) / 3,
         9);
    note(cues, last ? 2 * (int)piece_at(position, move_to(last)) + !position->quiet_plies : 12, 13);
    note(cues, last ? file_of(move_to(last)) : NOTHING, 8);
    note(cues, last ? relative_rank(us, move_to(last)) : NOTHING, 8);
    notice_setup(position, cues);
    note_tactic(cues, biggest(position, outlook->attacks.loose[us]), 6);
    note_tactic(cues, biggest(position, outlook->attacks.loose[opposite(us)]), 6);
}

/* A move, and the board before and after it. */
typedef struct {
    const Outlook *outlook;
    const Position *before;
    Position after;
    Attacks attacks; /* after */
    Move move;
    Square from;
    Square to;
    int piece;
    Color us;
    Color them;
    Bitboard reach_before;
    Bitboard reach;
} Trial;

static void notice_squares(const Trial *trial, Cues *cues) {
    int piece = trial->piece;
    int rank = relative_rank(trial->us, trial->to);
    int from_rank = relative_rank(trial->us, trial->from);
    Square prey = king_square(trial->before, trial->them);
    int distance = king_steps(trial->to, prey);
    note(cues, 32 * piece + 4 * rank + edge_distance(file_of(trial->to)), 192);
    note(cues, 8 * piece + file_of(trial->to), 48);
    note(cues, 8 * piece + file_of(trial->from), 48);
    note(cues, 8 * piece + from_rank, 48);
    note(cues,
         4 * compared(rank, from_rank) + clamped(king_steps(trial->from, trial->to) - 1, 0, 3), 12);
    note(cues, is_castle(trial->move) ? (int)move_wing(trial->move) : NOTHING, 2);
    note(cues, is_promotion(trial->move) ? move_promotion(trial->move) == QUEEN : NOTHING, 2);
    note(cues, 3 * distance - 3 + compared(distance, king_steps(trial->from, prey)), 18);
    note(cues, king_steps(trial->to, king_square(trial->before, trial->us)), 5);
    note(cues, count_squares(trial->reach & king_attacks(prey)), 4);
    note(cues,
         larger(count_squares(trial->reach & ~trial->after.by_color[trial->us]) -
                    count_squares(trial->reach_before & ~trial->before->by_color[trial->us]) + 7,
                0) /
             2,
         8);
}

/* People look first at what has just changed. */
static void notice_recent(const Trial *trial, Cues *cues) {
    const Move *earlier = trial->outlook->earlier;
    Bitboard way = path_to(trial->from, trial->to);
    for (int back = 0; back < 3; back++) {
        Square from = move_from(earlier[back]);
        Square to = move_to(earlier[back]);
        int first = cues->count;
        note(cues, king_steps(trial->to, to), 5);
        note(cues, king_steps(trial->from, to), 4);
        note(cues, contains(way, from) ? trial->to == from : NOTHING, 2);
        note(cues, contains(trial->reach, to) + 2 * contains(trial->reach_before, to) - 1, 3);
        note(cues, contains(reach_of(trial->before, to), trial->from) ? 0 : NOTHING, 1);
        cues->count = earlier[back] ? cues->count : first;
    }
}

static int pawns_on_file(const Position *position, Color us, Square square) {
    Bitboard pawns = position->by_piece[PAWN] & file_set(file_of(square)) & ~bit(square);
    return !!(pawns & position->by_color[us]) + 2 * !!(pawns & ~position->by_color[us]);
}

static void notice_pawns(const Trial *trial, Cues *cues) {
    const Position *after = &trial->after;
    Bitboard ahead = ahead_of(trial->us, bit(trial->to));
    Bitboard own = pieces_of(after, trial->us, PAWN);
    Bitboard enemies = pieces_of(after, trial->them, PAWN);
    int kind = trial->piece == PAWN ? 0 : 1 + (trial->piece >= ROOK);
    Bitboard in_front = shift_forward(trial->us, bit(trial->to));
    Bitboard behind = shift_forward(trial->them, bit(trial->to));
    Bitboard chasers = beside(shift_forward(trial->us, in_front)) & enemies;
    note(cues, 4 * kind + pawns_on_file(after, trial->us, trial->to), 12);
    note(cues, 4 * kind + pawns_on_file(after, trial->us, trial->from), 12);
    note(cues,
         4 * kind +
             (chasers ? 3 : !!(beside(ahead) & enemies) + !!((ahead | beside(ahead)) & enemies)),
         12);
    note(cues,
         3 * (int)!(in_front & enemies) + (behind & own ? 0 : 1 + !(beside(bit(trial->to)) & own)),
         6);
    int nearest[2] = {7, 7};
    for (Bitboard rest = trial->piece == KING ? trial->before->by_piece[PAWN] : 0; rest;) {
        Square pawn = pop_square(&rest);
        nearest[0] = smaller(nearest[0], king_steps(trial->from, pawn));
        nearest[1] = smaller(nearest[1], king_steps(trial->to, pawn));
    }
    note(cues, trial->piece == KING ? compared(nearest[0], nearest[1]) : NOTHING, 3);
}

static int exchange_grade(const Position *position, Move move) {
    static const int16_t STEPS[] = {-550, -250, -150, -50, 50, 150, 250, 450};
    int grade = 0;
    while (grade < 8 && exchange_gains(position, move, STEPS[grade])) {
        grade++;
    }
    return grade;
}

static void notice_safety(const Trial *trial, Cues *cues) {
    const Attacks *before = &trial->outlook->attacks;
    const Attacks *after = &trial->attacks;
    Color us = trial->us;
    Color them = trial->them;
    int victim = (int)captured_piece(trial->before, trial->move);
    bool takes = victim != NO_PIECE;
    note(cues, takes ? 5 * trial->piece + victim : NOTHING, 30);
    note_tactic(cues, 9 * takes + exchange_grade(trial->before, trial->move), 18);
    note_tactic(cues,
                2 * cheapest_attacker(before, them, trial->from) +
                    contains(before->once[us], trial->from),
                14);
    note_tactic(
        cues, 3 * cheapest_attacker(after, them, trial->to) + attacker_count(after, us, trial->to),
        21);
    note_tactic(
        cues, 2 * cheapest_attacker(after, us, trial->to) + contains(after->twice[them], trial->to),
        14);
    note_tactic(cues, contains(before->loose[us], trial->from) ? trial->piece : NOTHING, 5);
    note_tactic(cues,
                biggest(&trial->after, after->loose[us] & before->loose[us] & ~bit(trial->to)), 6);
    note_tactic(cues,
                biggest(&trial->after, after->loose[us] & ~before->loose[us] & ~bit(trial->to)), 6);
    note_tactic(
        cues, biggest(trial->before, before->loose[us] & ~after->loose[us] & ~bit(trial->from)), 6);
    note_tactic(cues,
                count_squares(trial->reach & ~trial->reach_before & trial->after.by_color[us] &
                              after->once[them]),
                3);
}

static void notice_threats(const Trial *trial, Cues *cues) {
    const Position *after = &trial->after;
    Color them = trial->them;
    Bitboard enemies = after->by_color[them];
    Bitboard loose = trial->attacks.loose[them];
    Bitboard fresh = loose & ~trial->outlook->attacks.loose[them];
    Bitboard unseen = occupied_squares(after) & ~trial->reach;
    Bitboard beyond = piece_attacks(trial->us, piece_at(after, trial->to), trial->to,
                                    unseen | after->by_color[trial->us]) &
                      unseen;
    Bitboard royal = enemies & (after->by_piece[KING] | after->by_piece[QUEEN]);
    note_pieces(cues, after, trial->reach & enemies);
    note_tactic(cues, biggest(after, fresh & trial->reach), 6);
    note_tactic(cues, biggest(after, fresh & ~trial->reach), 6);
    note_tactic(cues, biggest(after, loose & ~fresh), 6);
    note_tactic(cues, several(loose) ? 0 : NOTHING, 1);
    note_tactic(cues, biggest(trial->before, trial->reach_before & trial->before->by_color[them]),
                6);
    note_tactic(cues, beyond & royal ? !(beyond & royal & after->by_piece[KING]) : NOTHING, 2);
    Bitboard ring = king_attacks(king_square(after, them));
    note_tactic(cues,
                count_squares(ring & trial->attacks.twice[trial->us] & ~trial->attacks.twice[them] &
                              trial->reach),
                3);
    Bitboard home = king_attacks(king_square(after, trial->us));
    note_tactic(cues,
                3 * !!(home & trial->outlook->attacks.twice[them] &
                       ~trial->outlook->attacks.twice[trial->us]) +
                    smaller(count_squares(home & trial->attacks.twice[them] &
                                          ~trial->attacks.twice[trial->us]),
                            2),
                6);
    LegalMoves replies;
    if (after->checkers) {
        find_legal_moves(after, &replies);
    }
    note(cues, after->checkers ? after->checkers == bit(trial->to) : NOTHING, 2);
    note_tactic(cues, after->checkers ? count_legal_moves(&replies) : NOTHING, 5);
}

void notice_move(const Outlook *outlook, Move move, Cues *cues) {
    const Position *position = outlook->position;
    Trial trial = {outlook,
                   position,
                   .move = move,
                   .from = move_from(move),
                   .to = move_to(move),
                   .us = position->turn,
                   .them = opposite(position->turn)};
    position_play(position, move, &trial.after);
    find_attacks(&trial.after, &trial.attacks);
    trial.piece = (int)piece_at(position, trial.from);
    trial.reach_before = reach_of(position, trial.from);
    trial.reach = reach_of(&trial.after, trial.to);
    *cues = (Cues){.next = outlook->cues.next, .is_careless = outlook->cues.is_careless};
    notice_squares(&trial, cues);
    notice_recent(&trial, cues);
    notice_pawns(&trial, cues);
    notice_safety(&trial, cues);
    notice_threats(&trial, cues);
}
