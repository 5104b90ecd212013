/* The steps that change the course of a game: moves, take-backs, new positions and endings. */
#include <assert.h>

#include "session/handlers.h"

Event *emit(const Session *session, Outcome *outcome, EventType type, Color color) {
    assert(outcome->event_count < MAX_EVENTS);
    Event *event = &outcome->events[outcome->event_count++];
    *event = (Event){
        .type = type, .color = color, .position = *session_position(session), .square = NO_SQUARE};
    return event;
}

static void enter_phase(Session *session, Phase phase) {
    session->phase = phase;
    session->selected = NO_SQUARE;
    session->promotion_square = NO_SQUARE;
    session->revision++;
}

void end_game(Session *session, Ending ending, Color by, Outcome *outcome) {
    bool by_players = ending == ENDING_AGREEMENT || ending == ENDING_RESIGNATION ||
                      (session->followed && !leaves_no_move(ending));
    enter_phase(session, by_players ? PHASE_ENDED_BY_PLAYERS : PHASE_ENDED_ON_BOARD);
    session->request.type = NO_REQUEST;
    session->ending = ending;
    if (ending == ENDING_CHECKMATE) {
        session->winner = opposite(session_turn(session));
    } else if (names_loser(ending) && by != NO_COLOR) {
        session->winner = opposite(by);
    }
    emit(session, outcome, EVENT_END, by)->ending = ending;
}

Ending ending_on_board(const Session *session) {
    Ending ending = forced_ending(session_position(session));
    if (session->followed) {
        return leaves_no_move(ending) ? ending : NO_ENDING;
    }
    return ending == NO_ENDING && session->options.auto_draw ? claimable_draw(&session->history)
                                                             : ending;
}

void begin_turn(Session *session, Color by, Outcome *outcome) {
    session->ending = NO_ENDING;
    session->winner = NO_COLOR;
    Ending ending = ending_on_board(session);
    if (ending != NO_ENDING) {
        end_game(session, ending, by, outcome);
        return;
    }
    enter_phase(session, PHASE_CHOOSING_PIECE);
    restart_timer(session);
    if (session_position(session)->checkers) {
        emit(session, outcome, EVENT_CHECK, session_turn(session));
    }
}

void play_move(Session *session, Move move, Outcome *outcome) {
    Color mover = session_turn(session);
    Event *played = emit(session, outcome, EVENT_MOVE, mover);
    played->move = move;
    if (is_promotion(move)) {
        emit(session, outcome, EVENT_PROMOTION, mover)->move = move;
    }
    history_play(&session->history, move);

    /* The ending clears the request, but its lapse is still to be told, after the rest. */
    Request request = session->request;
    begin_turn(session, mover, outcome);
    if (session->options.aids && session->ending == NO_ENDING) {
        Event *effects = emit(session, outcome, EVENT_EFFECTS, mover);
        effects->position = played->position;
        effects->move = move;
    }
    bool outlasts_own_move = request.type == REQUEST_DRAW || request.type == REQUEST_HINTS;
    if (request.type != NO_REQUEST && (!outlasts_own_move || request.by != mover)) {
        session->request = request;
        lapse_request(session, outcome);
    }
}

void take_back(Session *session, int plies, Color by, Outcome *outcome) {
    history_truncate(&session->history, session->history.count - plies);
    if (session->given_plies > session->history.count) {
        session->given_plies = session->history.count;
    }
    emit(session, outcome, EVENT_UNDONE, by)->count = plies;
    begin_turn(session, by, outcome);
}

void set_position(Session *session, const Position *position, EventType type, Color by,
                  Outcome *outcome) {
    history_restart(&session->history, position);
    session->given_plies = 0;
    open_position(session, type, by, outcome);
}

void report_adjustments(const Session *session, Color by, Outcome *outcome) {
    if (outcome->fen.dropped_castling || outcome->fen.dropped_en_passant != NO_SQUARE) {
        emit(session, outcome, EVENT_FEN_ADJUSTED, by);
    }
}

void open_position(Session *session, EventType type, Color by, Outcome *outcome) {
    emit(session, outcome, type, by);
    report_adjustments(session, by, outcome);
    lapse_request(session, outcome);
    begin_turn(session, by, outcome);
}

Refusal resign(Session *session, const Command *command, Outcome *outcome) {
    end_game(session, ENDING_RESIGNATION, command->by, outcome);
    return NOT_REFUSED;
}

Refusal claim_draw(Session *session, const Command *command, Outcome *outcome) {
    if (!session->options.draw_claims) {
        return REFUSED_CLAIMS_OFF;
    }
    Ending ending = claimable_draw(&session->history);
    if (ending == NO_ENDING) {
        return REFUSED_NOTHING_TO_CLAIM;
    }
    end_game(session, ending, command->by, outcome);
    return NOT_REFUSED;
}
