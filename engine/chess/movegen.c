#include "chess/movegen.h"

/* The lines from our king up to and including each piece that pins something to it. */
typedef struct {
    Bitboard diagonal;
    Bitboard straight;
} PinLines;

static inline Bitboard enemy_attacks(const Position *position, Color them, Bitboard occupied) {
    Bitboard attacked = pawn_attacks(them, pieces_of(position, them, PAWN)) |
                        king_attacks(king_square(position, them));
    for (Bitboard rest = pieces_of(position, them, KNIGHT); rest;) {
        attacked |= knight_attacks(pop_square(&rest));
    }
    for (Bitboard rest = diagonal_sliders(position) & position->by_color[them]; rest;) {
        attacked |= bishop_attacks(pop_square(&rest), occupied);
    }
    for (Bitboard rest = straight_sliders(position) & position->by_color[them]; rest;) {
        attacked |= rook_attacks(pop_square(&rest), occupied);
    }
    return attacked;
}

static inline Bitboard pin_lines(Square king, Bitboard sliders, Bitboard own, Bitboard occupied) {
    Bitboard lines = 0;
    while (sliders) {
        Square slider = pop_square(&sliders);
        Bitboard blockers = between(king, slider) & occupied;
        if ((blockers & own) && !several(blockers)) {
            lines |= between(king, slider) | bit(slider);
        }
    }
    return lines;
}

static inline void add_piece(LegalMoves *legal, Square from, Bitboard targets) {
    legal->origins[legal->piece_count] = (uint8_t)from;
    legal->targets[legal->piece_count++] = targets;
}

static inline void find_pawn_moves(const Position *position, PinLines pins, Bitboard allowed,
                                   LegalMoves *legal) {
    Color us = position->turn;
    Bitboard pawns = pieces_of(position, us, PAWN);
    Bitboard empty = ~occupied_squares(position);
    Bitboard prey = position->by_color[opposite(us)] & allowed;
    Bitboard unpinned = shift_forward(us, pawns & ~(pins.diagonal | pins.straight));
    Bitboard on_file = shift_forward(us, pawns & pins.straight) & pins.straight;
    Bitboard on_diagonal = shift_forward(us, pawns & pins.diagonal);
    Bitboard steps = (unpinned | on_file) & empty;

    legal->pawn_targets[PAWN_STEP] = steps & allowed;
    legal->pawn_targets[PAWN_JUMP] =
        shift_forward(us, steps) & rank_set(us == WHITE ? 3 : 4) & empty & allowed;
    legal->pawn_targets[PAWN_WEST] =
        (shift_west(unpinned) | (shift_west(on_diagonal) & pins.diagonal)) & prey;
    legal->pawn_targets[PAWN_EAST] =
        (shift_east(unpinned) | (shift_east(on_diagonal) & pins.diagonal)) & prey;
    legal->en_passant_from = position->en_passant == NO_SQUARE ? 0 : en_passant_capturers(position);
}

/* A pinned slider cannot cross from one pin line to another of the same kind, as the king stands
 * where they meet: so one mask serves for all of them. */
static inline void find_piece_moves(const Position *position, PinLines pins, Bitboard allowed,
                                    LegalMoves *legal) {
    Color us = position->turn;
    Bitboard occupied = occupied_squares(position);
    Bitboard pinned = pins.diagonal | pins.straight;
    Bitboard diagonal = diagonal_sliders(position) & position->by_color[us];
    Bitboard straight = straight_sliders(position) & position->by_color[us];

    for (Bitboard rest = pieces_of(position, us, KNIGHT) & ~pinned; rest;) {
        Square from = pop_square(&rest);
        add_piece(legal, from, knight_attacks(from) & allowed);
    }
    for (Bitboard rest = diagonal & ~straight & ~pinned; rest;) {
        Square from = pop_square(&rest);
        add_piece(legal, from, bishop_attacks(from, occupied) & allowed);
    }
    for (Bitboard rest = straight & ~diagonal & ~pinned; rest;) {
        Square from = pop_square(&rest);
        add_piece(legal, from, rook_attacks(from, occupied) & allowed);
    }
    for (Bitboard rest = diagonal & straight & ~pinned; rest;) {
        Square from = pop_square(&rest);
        add_piece(legal, from, queen_attacks(from, occupied) & allowed);
    }
    for (Bitboard rest = diagonal & pins.diagonal; rest;) {
        Square from = pop_square(&rest);
        add_piece(legal, from, bishop_attacks(from, occupied) & allowed & pins.diagonal);
    }
    for (Bitboard rest = straight & pins.straight; rest;) {
        Square from = pop_square(&rest);
        add_piece(legal, from, rook_attacks(from, occupied) & allowed & pins.straight);
    }
}

static inline Bitboard castle_target(const Position *position, Wing wing, Square king,
                                     Bitboard danger, PinLines pins) {
    Color us = position->turn;
    Square rook = castling_rook(position, us, wing);
    if (!(position->castling & castling_right(us, wing)) ||
        (between(king, rook) & occupied_squares(position))) {
        return 0;
    }
    /* Only in Chess960 can a way lead beyond the two, or the rook shield the king's new square. */
    if (is_chess960(position) &&
        (castling_blockers(position, king, wing) || contains(pins.straight, rook))) {
        return 0;
    }
    Square target = castling_target(us, wing);
    return (bit(king) | path_to(king, target)) & danger ? 0 : bit(target);
}

void find_legal_moves(const Position *restrict position, LegalMoves *restrict legal) {
    Color us = position->turn;
    Square king = king_square(position, us);
    Bitboard own = position->by_color[us];
    Bitboard enemies = position->by_color[opposite(us)];
    Bitboard occupied = own | enemies;
    Bitboard danger = enemy_attacks(position, opposite(us), occupied ^ bit(king));

    Bitboard allowed = ~own;
    if (position->checkers) {
        Bitboard answers = position->checkers | between(king, first_square(position->checkers));
        allowed = several(position->checkers) ? 0 : answers;
    }
    PinLines pins = {
        pin_lines(king, bishop_rays(king) & diagonal_sliders(position) & enemies, own, occupied),
        pin_lines(king, rook_rays(king) & straight_sliders(position) & enemies, own, occupied),
    };

    legal->danger = danger;
    legal->piece_count = 0;
    find_pawn_moves(position, pins, allowed, legal);
    find_piece_moves(position, pins, allowed, legal);
    add_piece(legal, king, king_attacks(king) & ~own & ~danger);
    legal->castle_targets = castle_target(position, KINGSIDE, king, danger, pins) |
                            castle_target(position, QUEENSIDE, king, danger, pins);
}

int count_legal_moves(const LegalMoves *legal) {
    int count = count_squares(legal->en_passant_from) + count_squares(legal->castle_targets);
    for (int way = 0; way < PAWN_WAY_COUNT; way++) {
        Bitboard targets = legal->pawn_targets[way];
        count += count_squares(targets) + 3 * count_squares(targets & BACK_RANKS);
    }
    for (int index = 0; index < legal->piece_count; index++) {
        count += count_squares(legal->targets[index]);
    }
    return count;
}

static inline int pawn_offset(Color color, int way) {
    static const int OFFSETS[COLOR_COUNT][PAWN_WAY_COUNT] = {{8, 16, 7, 9}, {-8, -16, -9, -7}};
    return OFFSETS[color][way];
}

static inline Move *spell_pawn_moves(Bitboard targets, int offset, Move *next) {
    for (Bitboard rest = targets & BACK_RANKS; rest;) {
        Square to = pop_square(&rest);
        for (Piece piece = QUEEN; piece >= KNIGHT; piece--) {
            *next++ = promotion_of(to - offset, to, piece);
        }
    }
    for (Bitboard rest = targets & ~BACK_RANKS; rest;) {
        Square to = pop_square(&rest);
        *next++ = move_of(to - offset, to, MOVE_PLAIN);
    }
    return next;
}

static inline Bitboard filter_squares(MoveFilter filter, Bitboard noisy) {
    return (filter & NOISY_MOVES ? noisy : 0) | (filter & QUIET_MOVES ? ~noisy : 0);
}

int spell_moves(const Position *position, const LegalMoves *legal, MoveFilter filter, Move *moves) {
    Color us = position->turn;
    Bitboard enemies = position->by_color[opposite(us)];
    Bitboard for_pawns = filter_squares(filter, enemies | BACK_RANKS);
    Bitboard for_pieces = filter_squares(filter, enemies);
    Move *next = moves;

    for (int way = 0; way < PAWN_WAY_COUNT; way++) {
        next = spell_pawn_moves(legal->pawn_targets[way] & for_pawns, pawn_offset(us, way), next);
    }
    for (Bitboard rest = filter & NOISY_MOVES ? legal->en_passant_from : 0; rest;) {
        *next++ = move_of(pop_square(&rest), position->en_passant, MOVE_EN_PASSANT);
    }
    for (int index = 0; index < legal->piece_count; index++) {
        for (Bitboard rest = legal->targets[index] & for_pieces; rest;) {
            *next++ = move_of(legal->origins[index], pop_square(&rest), MOVE_PLAIN);
        }
    }
    for (Bitboard rest = legal->castle_targets & for_pieces; rest;) {
        *next++ = move_of(king_square(position, us), pop_square(&rest), MOVE_CASTLE);
    }
    return (int)(next - moves);
}

void list_legal_moves(const Position *position, MoveList *list) {
    LegalMoves legal;
    find_legal_moves(position, &legal);
    list->count = spell_moves(position, &legal, ALL_MOVES, list->moves);
}

bool has_legal_move(const Position *position) {
    LegalMoves legal;
    find_legal_moves(position, &legal);
    return count_legal_moves(&legal) > 0;
}

static Bitboard plain_targets(const Position *position, const LegalMoves *legal, Square from) {
    if (contains(pieces_of(position, position->turn, PAWN), from)) {
        Bitboard ahead = shift_forward(position->turn, bit(from));
        return (legal->pawn_targets[PAWN_STEP] & ahead) |
               (legal->pawn_targets[PAWN_JUMP] & shift_forward(position->turn, ahead)) |
               (legal->pawn_targets[PAWN_WEST] & shift_west(ahead)) |
               (legal->pawn_targets[PAWN_EAST] & shift_east(ahead)) |
               (contains(legal->en_passant_from, from) ? bit(position->en_passant) : 0);
    }
    for (int index = 0; index < legal->piece_count; index++) {
        if (legal->origins[index] == from) {
            return legal->targets[index];
        }
    }
    return 0;
}

Bitboard targets_from(const Position *position, const LegalMoves *legal, Square from) {
    Bitboard targets = plain_targets(position, legal, from);
    bool is_king = from == king_square(position, position->turn);
    for (Bitboard rest = is_king ? legal->castle_targets : 0; rest;) {
        targets |= bit(move_target(position, move_of(from, pop_square(&rest), MOVE_CASTLE)));
    }
    return targets;
}

Bitboard legal_targets(const Position *position, Square from) {
    LegalMoves legal;
    find_legal_moves(position, &legal);
    return targets_from(position, &legal, from);
}

Move move_between(const Position *position, Square from, Square to, Piece promotion) {
    Piece piece = piece_at(position, from);
    if (piece == PAWN && contains(BACK_RANKS, to)) {
        return promotion_of(from, to, promotion);
    }
    if (piece == PAWN && to == position->en_passant && file_of(from) != file_of(to)) {
        return move_of(from, to, MOVE_EN_PASSANT);
    }
    for (Wing wing = KINGSIDE; piece == KING && wing <= QUEENSIDE; wing++) {
        Move castle = move_of(from, castling_target(position->turn, wing), MOVE_CASTLE);
        if ((position->castling & castling_right(position->turn, wing)) &&
            to == move_target(position, castle)) {
            return castle;
        }
    }
    return move_of(from, to, MOVE_PLAIN);
}

bool is_among(const Position *position, const LegalMoves *legal, Move move) {
    if (is_castle(move)) {
        return move_from(move) == king_square(position, position->turn) &&
               contains(legal->castle_targets, move_to(move));
    }
    Piece promotion = is_promotion(move) ? move_promotion(move) : QUEEN;
    return promotion >= KNIGHT && promotion <= QUEEN &&
           contains(plain_targets(position, legal, move_from(move)), move_to(move)) &&
           move == move_between(position, move_from(move), move_to(move), promotion);
}

uint64_t perft(const Position *position, int depth) {
    if (depth == 0) {
        return 1;
    }
    LegalMoves legal;
    find_legal_moves(position, &legal);
    if (depth == 1) {
        return (uint64_t)count_legal_moves(&legal);
    }
    Move moves[MAX_MOVES];
    int count = spell_moves(position, &legal, ALL_MOVES, moves);
    uint64_t leaves = 0;
    for (int index = 0; index < count; index++) {
        Position next;
        position_play(position, moves[index], &next);
        leaves += perft(&next, depth - 1);
    }
    return leaves;
}
