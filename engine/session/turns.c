/* The steps that change the course of a game: moves, take-backs, new positions and endings. */
#include <assert.h>

#include "chess/dead.h"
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
    bool by_players = ending == ENDING_AGREEMENT || names_loser(ending) ||
                      (session->followed && !leaves_no_move(ending));
    enter_phase(session, by_players ? PHASE_ENDED_BY_PLAYERS : PHASE_ENDED_ON_BOARD);
    session->request.type = NO_REQUEST;
    session->premove = (Premove){0};
    session->ending = ending;
    if (ending == ENDING_CHECKMATE) {
        session->winner = opposite(session_turn(session));
    } else if (names_loser(ending) && by != NO_COLOR) {
        session->winner = opposite(by);
    }
    emit(session, outcome, EVENT_END, by)->ending = ending;
}

static bool draws_are_claimed(const Session *session) {
    return session->options.draw_claims && !session->options.auto_draw;
}

bool is_drawn_outright(const Session *session) {
    return session->ending != NO_ENDING && draws_are_claimed(session) &&
           session->ending == automatic_draw(&session->history);
}

/* The strict endings come last, so that they only ever end a game that would have gone on. */
Ending ending_on_board(const Session *session) {
    Ending ending = forced_ending(session_position(session));
    if (session->followed) {
        return leaves_no_move(ending) ? ending : NO_ENDING;
    }
    if (ending == NO_ENDING && session->options.auto_draw) {
        ending = claimable_draw(&session->history);
    }
    if (ending != NO_ENDING || !session->options.strict_endings) {
        return ending;
    }
    if (is_dead_position(session_position(session))) {
        return ENDING_DEAD_POSITION;
    }
    return draws_are_claimed(session) ? automatic_draw(&session->history) : NO_ENDING;
}

/* `claim` ends the game, unless the board does. */
static void begin_or_claim(Session *session, Color by, Ending claim, Outcome *outcome) {
    session->ending = NO_ENDING;
    session->winner = NO_COLOR;
    restart_timer(session);
    Ending ending = ending_on_board(session);
    ending = ending == NO_ENDING ? claim : ending;
    if (ending != NO_ENDING) {
        end_game(session, ending, by, outcome);
        return;
    }
    enter_phase(session, PHASE_CHOOSING_PIECE);
    if (session_position(session)->checkers) {
        emit(session, outcome, EVENT_CHECK, session_turn(session));
    }
}

void begin_turn(Session *session, Color by, Outcome *outcome) {
    begin_or_claim(session, by, NO_ENDING, outcome);
    if (has_clocks(session)) {
        renew_clock_warnings(session);
    }
}

/* A piece that was picked up for a premove stays in hand for the turn that has come. */
static void carry_premove(Session *session, Color mover) {
    Premove *premove = &session->premove;
    Bitboard held = premove->held & session_position(session)->by_color[opposite(mover)];
    if (held && premove->move == NO_MOVE) {
        session->phase = PHASE_CHOOSING_TARGET;
        session->selected = first_square(held);
    }
    premove->held = 0;
    if (session->audience.plays[mover]) {
        *premove = (Premove){0};
    }
}

static void play_or_claim(Session *session, Move move, Ending claim, Outcome *outcome) {
    Color mover = session_turn(session);
    Event *played = emit(session, outcome, EVENT_MOVE, mover);
    played->move = move;
    if (is_promotion(move)) {
        emit(session, outcome, EVENT_PROMOTION, mover)->move = move;
    }
    history_play(&session->history, move);

    /* The ending clears the request, but its lapse is still to be told, after the rest. */
    Request request = session->request;
    begin_or_claim(session, mover, claim, outcome);
    carry_premove(session, mover);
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

void play_move(Session *session, Move move, Outcome *outcome) {
    play_or_claim(session, move, NO_ENDING, outcome);
}

void take_back(Session *session, int plies, Color by, Outcome *outcome) {
    history_truncate(&session->history, session->history.count - plies);
    if (session->given_plies > session->history.count) {
        session->given_plies = session->history.count;
    }
    emit(session, outcome, EVENT_UNDONE, by)->count = plies;
    drop_premove(session, outcome);
    begin_turn(session, by, outcome);
}

void set_position(Session *session, const Position *position, EventType type, Color by,
                  Outcome *outcome) {
    history_restart(&session->history, position);
    session->given_plies = 0;
    open_position(session, type, by, outcome);
}

Refusal read_position(const Session *session, const char *fen, Position *position,
                      Outcome *outcome) {
    Variant variant = (Variant)session_position(session)->variant;
    if (!fen_read_as(variant, fen, position, &outcome->fen)) {
        return REFUSED_FEN;
    }
    return position->variant == variant ? NOT_REFUSED : REFUSED_OTHER_VARIANT;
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
    drop_premove(session, outcome);
    begin_turn(session, by, outcome);
}

Refusal resign(Session *session, const Command *command, Outcome *outcome) {
    end_game(session, ENDING_RESIGNATION, command->by, outcome);
    return NOT_REFUSED;
}

Refusal abandon(Session *session, const Command *command, Outcome *outcome) {
    end_game(session, ENDING_ABANDONED, command->draws ? NO_COLOR : opposite(command->by), outcome);
    return NOT_REFUSED;
}

static Refusal claim_with_move(Session *session, const Command *command, Outcome *outcome) {
    Move move = command->move;
    if (move == NO_MOVE) {
        outcome->match = match_typed(session, command, outcome);
        if (outcome->match.kind > MATCH_NEEDS_PROMOTION) {
            return REFUSED_MOVE;
        }
        move = outcome->match.move;
    }
    Ending claim = claimable_draw_after(&session->history, move);
    if (claim == NO_ENDING) {
        return REFUSED_WRONG_CLAIM;
    }
    play_or_claim(session, move, claim, outcome);
    return NOT_REFUSED;
}

Refusal claim_draw(Session *session, const Command *command, Outcome *outcome) {
    if (!session->options.draw_claims) {
        return REFUSED_CLAIMS_OFF;
    }
    if (claims_with_move(command)) {
        return claim_with_move(session, command, outcome);
    }
    Ending ending = claimable_draw(&session->history);
    if (ending == NO_ENDING) {
        return REFUSED_NOTHING_TO_CLAIM;
    }
    end_game(session, ending, command->by, outcome);
    return NOT_REFUSED;
}
