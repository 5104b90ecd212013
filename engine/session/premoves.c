/* A move chosen on the opponent's turn. It belongs to one board, so it leaves the revision alone.
 */
#include "session/handlers.h"

/* Where a piece might go after the opponent's move. That move can clear the opponent's pieces out
 * of the way, and can take one of our own, to be taken back. */
static Bitboard possible_targets(const Position *position, Square from, Bitboard blockers) {
    Color us = opposite(position->turn);
    Piece piece = piece_at(position, from);
    Bitboard targets = piece_attacks(us, piece, from, blockers);
    for (Bitboard own = targets & position->by_color[us]; own;) {
        Square square = pop_square(&own);
        if (piece_at(position, square) == KING || !attackers_by(position, position->turn, square)) {
            targets ^= bit(square);
        }
    }
    if (piece == PAWN) {
        Square step = from + pawn_step(us);
        bool jumps = relative_rank(us, from) == 1 && !contains(blockers, step);
        targets |= (bit(step) | (jumps ? bit(step + pawn_step(us)) : 0)) & ~blockers;
    }
    return targets;
}

Bitboard premove_targets(const Session *session) {
    const Position *position = session_position(session);
    return possible_targets(position, first_square(session->premove.held),
                            position->by_color[opposite(position->turn)]);
}

/* Counts the premoves that fit, and gives one of them. */
static int find_premoves(const Position *position, const MovePattern *pattern, Bitboard blockers,
                         Move *move) {
    Color us = opposite(position->turn);
    Bitboard origins = position->by_color[us] & pattern->origins;
    origins &= pattern->piece == NO_PIECE ? ALL_SQUARES : position->by_piece[pattern->piece];
    Square king = king_square(position, us);
    int count = 0;
    for (Wing wing = KINGSIDE; wing <= QUEENSIDE; wing++) {
        Square target = castling_target(us, wing);
        bool is_gesture = origins == bit(king) &&
                          (pattern->to == castling_rook(position, us, wing) ||
                           (pattern->to == target && !contains(king_attacks(king), target)));
        if ((pattern->castles ? pattern->wing == wing || pattern->wing == NO_WING : is_gesture) &&
            (position->castling & castling_right(us, wing))) {
            *move = move_of(king, target, MOVE_CASTLE);
            count++;
        }
    }
    if (count || pattern->castles) {
        return count;
    }
    Bitboard wanted =
        pattern->to == NO_SQUARE ? position->by_color[position->turn] : bit(pattern->to);
    if (pattern->to == NO_SQUARE && pattern->victim != NO_PIECE) {
        wanted &= position->by_piece[pattern->victim];
    }
    while (origins) {
        Square from = pop_square(&origins);
        Bitboard targets = possible_targets(position, from, blockers) & wanted;
        /* "Pawn to E4" is a step, as in notation, unless the pawn or a capture is named. */
        bool is_loose = several(pattern->origins & rank_set(rank_of(from)));
        if (piece_at(position, from) == PAWN && is_loose) {
            bool takes = pattern->captures || pattern->victim != NO_PIECE;
            targets &= takes ? ~file_set(file_of(from)) : file_set(file_of(from));
        }
        *move = targets ? move_of(from, first_square(targets), MOVE_PLAIN) : *move;
        count += count_squares(targets);
    }
    return count;
}

static Refusal choose_piece(Session *session, Move move, Piece piece, Outcome *outcome) {
    if (piece < KNIGHT || piece > QUEEN) {
        return REFUSED_PROMOTION_PENDING;
    }
    session->premove = (Premove){.move = promotion_of(move_from(move), move_to(move), piece)};
    emit(session, outcome, EVENT_PREMOVE, opposite(session_turn(session)))->move =
        session->premove.move;
    return NOT_REFUSED;
}

static Refusal make_premove(Session *session, const MovePattern *pattern, Outcome *outcome) {
    const Position *position = session_position(session);
    Color us = opposite(position->turn);
    Move move = NO_MOVE;
    int count = find_premoves(position, pattern, position->by_color[us], &move);
    /* Of several, the one whose way is clear already. */
    if (count != 1 &&
        (!count || find_premoves(position, pattern, occupied_squares(position), &move) != 1)) {
        return count ? REFUSED_AMBIGUOUS_PREMOVE : REFUSED_PREMOVE;
    }
    bool promotes =
        piece_at(position, move_from(move)) == PAWN && relative_rank(us, move_to(move)) == 7;
    if (pattern->promotion != NO_PIECE) {
        bool is_made =
            promotes && choose_piece(session, move, pattern->promotion, outcome) == NOT_REFUSED;
        return is_made ? NOT_REFUSED : REFUSED_PREMOVE;
    }
    session->premove = (Premove){.move = move, .needs_piece = promotes};
    emit(session, outcome, promotes ? EVENT_PROMOTION_PENDING : EVENT_PREMOVE, us)->move = move;
    return NOT_REFUSED;
}

static MovePattern pattern_between(Square from, Square to) {
    MovePattern pattern = BLANK_PATTERN;
    pattern.origins = bit(from);
    pattern.to = to;
    return pattern;
}

static Refusal click_ahead(Session *session, const Command *command, Outcome *outcome) {
    Premove *premove = &session->premove;
    Square square = command->square;
    Color owner = color_at(session_position(session), square);
    if (premove->held == bit(square)) {
        return cancel_premove(session, command, outcome);
    }
    if (premove->held) {
        MovePattern pattern = pattern_between(first_square(premove->held), square);
        Refusal refusal = make_premove(session, &pattern, outcome);
        if (refusal == NOT_REFUSED || owner != command->by) {
            return refusal;
        }
    }
    if (owner != command->by) {
        return REFUSED_NOT_YOUR_TURN;
    }
    premove->held = bit(square);
    emit(session, outcome, EVENT_PREMOVE_SELECTED, owner)->square = square;
    return NOT_REFUSED;
}

Refusal choose_premove(Session *session, const Command *command, Outcome *outcome) {
    const Premove *premove = &session->premove;
    const MoveText *typed = &command->typed;
    if (command->type == COMMAND_CANCEL) {
        return cancel_premove(session, command, outcome);
    }
    if (command->type == COMMAND_PROMOTE) {
        return premove->needs_piece ? choose_piece(session, premove->move, command->piece, outcome)
                                    : REFUSED_NO_PROMOTION;
    }
    if (command->type == COMMAND_SQUARE) {
        return premove->needs_piece ? REFUSED_PROMOTION_PENDING
                                    : click_ahead(session, command, outcome);
    }
    if (command->readable) {
        Refusal refusal = make_premove(session, &typed->first, outcome);
        return refusal == REFUSED_PREMOVE && typed->rule != READING_SINGLE
                   ? make_premove(session, &typed->second, outcome)
                   : refusal;
    }
    if (premove->needs_piece) {
        return choose_piece(session, premove->move, typed->first.promotion, outcome);
    }
    outcome->match = unreadable_match();
    return REFUSED_MOVE;
}

void drop_premove(Session *session, Outcome *outcome) {
    if (session->premove.move != NO_MOVE) {
        emit(session, outcome, EVENT_PREMOVE_CANCELLED,
             session->audience.plays[WHITE] ? WHITE : BLACK);
    }
    session->premove = (Premove){0};
}

/* A piece in hand is put down first. */
Refusal cancel_premove(Session *session, const Command *command, Outcome *outcome) {
    Premove *premove = &session->premove;
    if (!may_premove(session, command->by) || (!premove->held && premove->move == NO_MOVE)) {
        return REFUSED_NOTHING_TO_CANCEL;
    }
    if (premove->held) {
        emit(session, outcome, EVENT_SELECTION_CANCELLED, command->by)->square =
            first_square(premove->held);
        premove->held = 0;
    } else {
        drop_premove(session, outcome);
    }
    return NOT_REFUSED;
}

Refusal play_premove(Session *session, const Command *command, Outcome *outcome) {
    Move move = session->premove.move;
    if (move == NO_MOVE || !may_premove(session, command->by)) {
        return REFUSED_NO_PREMOVE;
    }
    MoveText text = {.first = pattern_between(move_from(move), move_to(move))};
    text.first.promotion = move_promotion(move);
    text.first.castles = is_castle(move);
    text.first.wing = move_wing(move);
    const Position *position = session_position(session);
    MoveMatch match = match_move_text(position, &text);
    session->premove = (Premove){0};
    if (follow_match(session, match, outcome) != NOT_REFUSED) {
        emit(session, outcome, EVENT_PREMOVE_DROPPED, command->by);
    }
    return NOT_REFUSED;
}
