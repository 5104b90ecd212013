/* Making a move: by two clicks or by typing, and choosing a promotion. */
#include "session/handlers.h"

static void hold(Session *session, Phase phase, Square from, Square promotion_square) {
    session->phase = phase;
    session->selected = from;
    session->promotion_square = promotion_square;
    session->revision++;
}

Square square_in_hand(const Session *session) {
    const Premove *premove = &session->premove;
    if (premove->needs_piece) {
        return move_from(premove->move);
    }
    return premove->held ? first_square(premove->held) : session->selected;
}

Refusal follow_match(Session *session, MoveMatch match, Outcome *outcome) {
    if (match.kind == MATCH_FOUND) {
        play_move(session, match.move, outcome);
    } else if (match.kind == MATCH_NEEDS_PROMOTION) {
        hold(session, PHASE_PROMOTING, match.from, match.to);
        emit(session, outcome, EVENT_PROMOTION_PENDING, session_turn(session))->move = match.move;
    } else {
        outcome->match = match;
        return REFUSED_MOVE;
    }
    return NOT_REFUSED;
}

Refusal select_piece(Session *session, const Command *command, Outcome *outcome) {
    const Position *position = session_position(session);
    if (color_at(position, command->square) != command->by) {
        outcome->match = match_squares(position, command->square, command->square);
        return REFUSED_MOVE;
    }
    hold(session, PHASE_CHOOSING_TARGET, command->square, NO_SQUARE);
    emit(session, outcome, EVENT_SELECTED, command->by)->square = command->square;
    return NOT_REFUSED;
}

Refusal cancel_choice(Session *session, const Command *command, Outcome *outcome) {
    bool promoting = session->phase == PHASE_PROMOTING;
    EventType type = promoting ? EVENT_PROMOTION_CANCELLED : EVENT_SELECTION_CANCELLED;
    emit(session, outcome, type, command->by)->square = session->selected;
    hold(session, PHASE_CHOOSING_PIECE, NO_SQUARE, NO_SQUARE);
    return NOT_REFUSED;
}

Refusal move_selected(Session *session, const Command *command, Outcome *outcome) {
    const Position *position = session_position(session);
    if (command->square == session->selected) {
        return cancel_choice(session, command, outcome);
    }
    MoveMatch match = match_squares(position, session->selected, command->square);
    if (match.kind != MATCH_FOUND && color_at(position, command->square) == command->by) {
        /* In Chess960 this is the way to castle, so the player is told what stood in the way. */
        if (is_chess960(position) && match.obstacle.wing != NO_WING &&
            match.obstacle.kind != OBSTACLE_CASTLING_RIGHT) {
            outcome->match = match;
            emit(session, outcome, EVENT_CASTLING_BARRED, command->by);
        }
        return select_piece(session, command, outcome);
    }
    return follow_match(session, match, outcome);
}

MoveMatch match_typed(const Session *session, const Command *command, Outcome *outcome) {
    const Position *position = session_position(session);
    if (!command->readable) {
        outcome->nearest = nearest_to_spelling(position, command->text);
        return unreadable_match();
    }
    MoveMatch match = match_move_text(position, &command->typed);
    if (match.kind > MATCH_NEEDS_PROMOTION && match.kind != MATCH_AMBIGUOUS) {
        outcome->nearest = nearest_to_pattern(position, &command->typed.first);
    }
    return match;
}

Refusal move_typed(Session *session, const Command *command, Outcome *outcome) {
    return follow_match(session, match_typed(session, command, outcome), outcome);
}

/* Takes the piece alone, or the whole move again with its piece. */
Refusal promote_typed(Session *session, const Command *command, Outcome *outcome) {
    Piece piece = command->typed.first.promotion;
    Move move = promotion_of(session->selected, session->promotion_square, piece);
    if (piece < KNIGHT || piece > QUEEN ||
        (command->readable &&
         match_move_text(session_position(session), &command->typed).move != move)) {
        return REFUSED_PROMOTION_PENDING;
    }
    play_move(session, move, outcome);
    return NOT_REFUSED;
}

Refusal finish_promotion(Session *session, const Command *command, Outcome *outcome) {
    play_move(session, promotion_of(session->selected, session->promotion_square, command->piece),
              outcome);
    return NOT_REFUSED;
}

Refusal play_resolved(Session *session, const Command *command, Outcome *outcome) {
    play_move(session, command->move, outcome);
    return NOT_REFUSED;
}
