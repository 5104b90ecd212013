#include "chess/move_match.h"

#include "chess/movegen.h"

static MoveMatch blank_match(MatchKind kind, Piece piece, Square to) {
    return (MoveMatch){.kind = kind,
                       .piece = piece,
                       .from = NO_SQUARE,
                       .to = to,
                       .obstacle = {OBSTACLE_SHAPE, NO_SQUARE, NO_SQUARE, NO_WING}};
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
    } else if (match.choices) {
        Wing wing = match.obstacle.wing;
        match.to = wing == NO_WING ? match.to : castling_target(position->turn, wing);
        Piece promotion = pattern->promotion == NO_PIECE ? QUEEN : pattern->promotion;
        match.move = move_between(position, match.from, match.to, promotion);
        match.kind = judge_promotion(match.move, pattern->promotion);
    } else if (match.obstacle.kind == OBSTACLE_SHAPE &&
               (several(origins) || (match.piece == PAWN && several(pattern->origins)))) {
        match = blank_match(MATCH_OUT_OF_REACH, pattern->piece, pattern->to);
    }
    return match;
}

static MoveMatch match_pattern(const Position *position, const MovePattern *pattern) {
    if (pattern->wing != NO_WING) {
        return match_castling(position, pattern->wing);
    }
    Bitboard origins = candidates(position, pattern);
    if (!origins) {
        return explain_absence(position, pattern);
    }
    MoveMatch match = match_candidates(position, pattern, origins);
    /* "e1h1" castles, but "Kh1" only asks for a king move that cannot be made. */
    if (several(pattern->origins) && match.obstacle.wing != NO_WING &&
        pattern->to == castling_rook(position->turn, match.obstacle.wing)) {
        match = blank_match(MATCH_OUT_OF_REACH, KING, pattern->to);
    }
    return match;
}

MoveMatch match_squares(const Position *position, Square from, Square to) {
    return match_pattern(position, &(MovePattern){NO_PIECE, bit(from), to, NO_PIECE, NO_WING});
}

static bool second_reading_allowed(const Position *position, const MoveText *text) {
    Bitboard bishops =
        attackers_by(position, position->turn, text->second.to) & position->by_piece[BISHOP];
    return text->rule != READING_SINGLE &&
           (text->rule != READING_FALLBACK_IF_NEEDED || several(bishops));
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
    return move_text_read(text, &move) ? match_move_text(position, &move)
                                       : blank_match(MATCH_UNREADABLE, NO_PIECE, NO_SQUARE);
}
