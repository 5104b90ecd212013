#include "chess/move_match.h"

#include "chess/movegen.h"

static MoveMatch blank_match(MatchKind kind, Piece piece, Square to) {
    return (MoveMatch){.kind = kind,
                       .piece = piece,
                       .from = NO_SQUARE,
                       .to = to,
                       .victim = NO_PIECE,
                       .obstacle = {OBSTACLE_SHAPE, NO_SQUARE, NO_SQUARE, NO_WING}};
}

MoveMatch unreadable_match(void) {
    return blank_match(MATCH_UNREADABLE, NO_PIECE, NO_SQUARE);
}

static MoveMatch match_castling(const Position *position, Wing wing) {
    MoveMatch match = blank_match(MATCH_OBSTACLE, KING, castling_target(position->turn, wing));
    match.from = king_square(position, position->turn);
    match.obstacle = find_castling_obstacle(position, wing);
    if (match.obstacle.kind == NO_OBSTACLE) {
        match.kind = MATCH_FOUND;
        match.move = move_of(match.from, match.to, MOVE_CASTLE);
    }
    return match;
}

static MoveMatch match_either_wing(const Position *position) {
    MoveMatch kingside = match_castling(position, KINGSIDE);
    MoveMatch queenside = match_castling(position, QUEENSIDE);
    if (kingside.kind == MATCH_FOUND && queenside.kind == MATCH_FOUND) {
        kingside.kind = MATCH_AMBIGUOUS;
        kingside.choices = bit(kingside.from);
        kingside.targets =
            bit(move_target(position, kingside.move)) | bit(move_target(position, queenside.move));
    }
    return queenside.obstacle.kind > kingside.obstacle.kind ? queenside : kingside;
}

static Bitboard candidates(const Position *position, const MovePattern *pattern) {
    Bitboard kind = pattern->piece == NO_PIECE ? ALL_SQUARES : position->by_piece[pattern->piece];
    return position->by_color[position->turn] & kind & pattern->origins;
}

static MoveMatch explain_absence(const Position *position, const MovePattern *pattern) {
    if (several(pattern->origins)) {
        bool has_one = pieces_of(position, position->turn, pattern->piece);
        return blank_match(has_one ? MATCH_OUT_OF_REACH : MATCH_NO_SUCH_PIECE, pattern->piece,
                           pattern->to);
    }
    MoveMatch match = blank_match(MATCH_WRONG_PIECE, pattern->piece, pattern->to);
    match.from = first_square(pattern->origins);
    Color owner = color_at(position, match.from);
    if (owner != position->turn) {
        match.kind = owner == NO_COLOR ? MATCH_EMPTY_SQUARE : MATCH_ENEMY_PIECE;
    }
    return match;
}

static MatchKind judge_promotion(Move move, Piece named) {
    if (!is_promotion(move)) {
        return named == NO_PIECE ? MATCH_FOUND : MATCH_NO_PROMOTION;
    }
    if (named == NO_PIECE) {
        return MATCH_NEEDS_PROMOTION;
    }
    return named == PAWN || named == KING ? MATCH_BAD_PROMOTION : MATCH_FOUND;
}

/* Of the pieces that fit, finds those that can make the move, or else the one that comes nearest.
 */
static MoveMatch match_candidates(const Position *position, const MovePattern *pattern,
                                  Bitboard origins) {
    MoveMatch match = blank_match(MATCH_OBSTACLE, pattern->piece, pattern->to);
    for (Bitboard rest = origins; rest;) {
        Square from = pop_square(&rest);
        Obstacle obstacle = find_obstacle(position, from, pattern->to);
        match.choices |= obstacle.kind == NO_OBSTACLE ? bit(from) : 0;
        if (match.from == NO_SQUARE || obstacle.kind > match.obstacle.kind) {
            match.from = from;
            match.obstacle = obstacle;
        }
    }
    match.piece = piece_at(position, match.from);
    if (several(match.choices)) {
        match.kind = MATCH_AMBIGUOUS;
    } else if (match.choices && match.obstacle.wing != NO_WING) {
        match.to = castling_target(position->turn, match.obstacle.wing);
        match.move = move_of(match.from, match.to, MOVE_CASTLE);
        match.kind = judge_promotion(match.move, pattern->promotion);
    } else if (match.choices) {
        Piece promotion = pattern->promotion == NO_PIECE ? QUEEN : pattern->promotion;
        match.move = move_between(position, match.from, match.to, promotion);
        match.kind = judge_promotion(match.move, pattern->promotion);
    } else if (match.obstacle.kind == OBSTACLE_SHAPE &&
               (several(origins) || (match.piece == PAWN && several(pattern->origins)))) {
        match = blank_match(MATCH_OUT_OF_REACH, pattern->piece, pattern->to);
    }
    return match;
}

/* For words such as "knight takes pawn", which name a victim and perhaps no square. */
static MoveMatch match_capture(const Position *position, const MovePattern *pattern,
                               Bitboard origins) {
    MoveMatch match = blank_match(MATCH_NO_SUCH_CAPTURE, pattern->piece, pattern->to);
    MoveList list;
    list_legal_moves(position, &list);
    match.victim = pattern->victim;
    for (int index = 0; index < list.count; index++) {
        Move move = list.moves[index];
        Piece victim = captured_piece(position, move);
        if (contains(origins, move_from(move)) && victim != NO_PIECE &&
            (pattern->victim == NO_PIECE || pattern->victim == victim) &&
            (pattern->to == NO_SQUARE || pattern->to == move_to(move) ||
             pattern->to == capture_square(move))) {
            match.choices |= bit(move_from(move));
            match.targets |= bit(move_to(move));
        }
    }
    if (several(match.choices) || several(match.targets)) {
        match.kind = MATCH_AMBIGUOUS;
    } else if (match.choices) {
        MovePattern exact = *pattern;
        exact.to = first_square(match.targets);
        return match_candidates(position, &exact, match.choices);
    }
    return match;
}

static MoveMatch match_pattern(const Position *position, const MovePattern *pattern) {
    if (pattern->castles) {
        return pattern->wing == NO_WING ? match_either_wing(position)
                                        : match_castling(position, pattern->wing);
    }
    Bitboard origins = candidates(position, pattern);
    if (!origins) {
        return explain_absence(position, pattern);
    }
    if (pattern->captures || pattern->victim != NO_PIECE) {
        MoveMatch capture = match_capture(position, pattern, origins);
        /* With the victim in its place, the obstacle is the better reason to give. */
        Piece there = pattern->to == NO_SQUARE ? NO_PIECE : piece_at(position, pattern->to);
        bool in_place =
            there != NO_PIECE && (pattern->victim == NO_PIECE || pattern->victim == there);
        if (capture.kind != MATCH_NO_SUCH_CAPTURE || !in_place) {
            return capture;
        }
    }
    MoveMatch match = match_candidates(position, pattern, origins);
    /* "e1h1" castles, but "Kh1" only asks for a king move that cannot be made. In Chess960
     * the rook's square is the one that the king is said to reach, so it will do. */
    if (several(pattern->origins) && match.obstacle.wing != NO_WING && !is_chess960(position) &&
        pattern->to == castling_rook(position, position->turn, match.obstacle.wing)) {
        match = blank_match(MATCH_OUT_OF_REACH, KING, pattern->to);
    }
    return match;
}

MoveMatch match_squares(const Position *position, Square from, Square to) {
    MovePattern pattern = BLANK_PATTERN;
    pattern.origins = bit(from);
    pattern.to = to;
    return match_pattern(position, &pattern);
}

static bool second_reading_allowed(const Position *position, const MoveText *text) {
    return text->rule != READING_FALLBACK_IF_NEEDED ||
           several(attackers_by(position, position->turn, text->second.to) &
                   position->by_piece[text->second.piece]);
}

MoveMatch match_move_text(const Position *position, const MoveText *text) {
    MoveMatch first = match_pattern(position, &text->first);
    if (text->rule == READING_SINGLE || !second_reading_allowed(position, text)) {
        return first;
    }
    MoveMatch second = match_pattern(position, &text->second);
    if (text->rule != READING_EITHER) {
        return !is_within_reach(first.obstacle) && is_within_reach(second.obstacle) ? second
                                                                                    : first;
    }
    /* A named promotion can only be the pawn's. */
    if (first.choices && second.choices && text->first.promotion == NO_PIECE) {
        first.kind = MATCH_AMBIGUOUS;
        first.choices |= second.choices;
        return first;
    }
    return second.choices || second.obstacle.kind > first.obstacle.kind ? second : first;
}

MoveMatch match_typed_move(const Position *position, const char *text) {
    MoveText move;
    return move_text_read(text, &move) ? match_move_text(position, &move) : unreadable_match();
}
