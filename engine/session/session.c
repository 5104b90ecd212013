/* The state machine: which command does what in which phase. */
#include <stdlib.h>

#include "chess/chess960.h"
#include "chess/random.h"
#include "session/handlers.h"

/* A command either has a handler or is refused. */
typedef struct {
    Handler *handler;
    Refusal refusal;
} Transition;

static Refusal ask(Session *session, const Command *command, Outcome *outcome) {
    if (command->question == QUESTION_THREATS && !session->options.aids) {
        return REFUSED_AIDS_OFF;
    }
    Event *event = emit(session, outcome, EVENT_ANSWER, command->by);
    if (has_clocks(session)) {
        event->count = clock_left(session, session_turn(session));
    } else if (timer_is_running(session)) {
        event->count = timer_seconds_left(session);
    }
    return NOT_REFUSED;
}

#define DO(handler) \
    { handler, NOT_REFUSED }
#define REFUSE(reason) \
    { NULL, REFUSED_##reason }

#define IN_EVERY_PHASE                                                                            \
    [COMMAND_TICK] = DO(warn_if_due), [COMMAND_ASK] = DO(ask), [COMMAND_PAUSE] = DO(pause_timer), \
    [COMMAND_RESUME] = DO(resume_timer)

#define WHILE_REVERSIBLE                                                              \
    [COMMAND_REQUEST_UNDO] = DO(request_undo), [COMMAND_ANSWER] = DO(answer_request), \
    [COMMAND_IMPORT_FEN] = DO(import_fen), [COMMAND_FOLLOW] = DO(follow_position),    \
    [COMMAND_DECLARE] = DO(declare_end), [COMMAND_WITHDRAW] = DO(withdraw_request), IN_EVERY_PHASE

#define WHILE_PLAYING                                                             \
    [COMMAND_OFFER_DRAW] = DO(offer_draw), [COMMAND_CLAIM_DRAW] = DO(claim_draw), \
    [COMMAND_RESIGN] = DO(resign), [COMMAND_REQUEST_HINTS] = DO(request_hints),   \
    [COMMAND_EXPIRE] = DO(expire_turn), [COMMAND_PLAY] = DO(play_resolved),       \
    [COMMAND_ABANDON] = DO(abandon), [COMMAND_PLAY_PREMOVE] = DO(play_premove), WHILE_REVERSIBLE

/* Whatever the ended phases leave out is refused because the game is over. */
static const Transition TRANSITIONS[PHASE_COUNT][COMMAND_COUNT] = {
    [PHASE_CHOOSING_PIECE] =
        {
            [COMMAND_SQUARE] = DO(select_piece),
            [COMMAND_MOVE] = DO(move_typed),
            [COMMAND_PROMOTE] = REFUSE(NO_PROMOTION),
            [COMMAND_CANCEL] = DO(cancel_premove),
            WHILE_PLAYING,
        },
    [PHASE_CHOOSING_TARGET] =
        {
            [COMMAND_SQUARE] = DO(move_selected),
            [COMMAND_MOVE] = DO(move_typed),
            [COMMAND_PROMOTE] = REFUSE(NO_PROMOTION),
            [COMMAND_CANCEL] = DO(cancel_choice),
            WHILE_PLAYING,
        },
    [PHASE_PROMOTING] =
        {
            [COMMAND_SQUARE] = REFUSE(PROMOTION_PENDING),
            [COMMAND_MOVE] = DO(promote_typed),
            [COMMAND_PROMOTE] = DO(finish_promotion),
            [COMMAND_CANCEL] = DO(cancel_choice),
            WHILE_PLAYING,
        },
    [PHASE_ENDED_ON_BOARD] = {WHILE_REVERSIBLE},
    [PHASE_ENDED_BY_PLAYERS] = {IN_EVERY_PHASE},
};

static const bool NEEDS_THE_TURN[COMMAND_COUNT] = {
    [COMMAND_SQUARE] = true, [COMMAND_MOVE] = true, [COMMAND_PROMOTE] = true,
    [COMMAND_CANCEL] = true, [COMMAND_PLAY] = true, [COMMAND_PLAY_PREMOVE] = true,
};

/* No move is made for a player who is just then looking away, or whose turn another has judged. */
static const bool OUTRUNS_EXPIRY[COMMAND_COUNT] = {
    [COMMAND_PAUSE] = true,  [COMMAND_FOLLOW] = true, [COMMAND_DECLARE] = true,
    [COMMAND_EXPIRE] = true, [COMMAND_PLAY] = true,
};

static Refusal dispatch(Session *session, const Command *command, Outcome *outcome) {
    Transition transition = TRANSITIONS[session->phase][command->type];
    if (!transition.handler && transition.refusal == NOT_REFUSED) {
        return REFUSED_GAME_OVER;
    }
    bool moves = NEEDS_THE_TURN[command->type] || claims_with_move(command);
    if (moves && command->by != session_turn(session)) {
        return command->type <= COMMAND_CANCEL && may_premove(session, command->by)
                   ? choose_premove(session, command, outcome)
                   : REFUSED_NOT_YOUR_TURN;
    }
    if (moves && session_is_full(session)) {
        return REFUSED_GAME_TOO_LONG;
    }
    return transition.handler ? transition.handler(session, command, outcome) : transition.refusal;
}

bool session_start(Session *session, const Setup *setup, Outcome *outcome) {
    Random lots = {setup->seed};
    Color drawn = random_below(&lots, 2) ? BLACK : WHITE;
    char start[FEN_SIZE] = START_FEN;
    if (setup->variant == VARIANT_CHESS960) {
        chess960_fen(random_below(&lots, CHESS960_STARTS), start);
    }
    Position position;
    bool valid =
        fen_read_as(setup->variant, setup->fen ? setup->fen : start, &position, &outcome->fen);
    outcome->event_count = 0;
    outcome->refusal = valid ? NOT_REFUSED : REFUSED_FEN;
    if (!valid) {
        return false;
    }
    *session = (Session){.options = setup->options,
                         .seed = setup->seed,
                         .followed = setup->followed,
                         .timer.now = setup->now};
    Color first = setup->first_color == NO_COLOR ? drawn : setup->first_color;
    session->seats[first] = setup->players[0];
    session->seats[opposite(first)] = setup->players[1];
    set_position(session, &position, EVENT_START, NO_COLOR, outcome);
    session->revision = 0;
    return true;
}

void session_adopt(Session *session, History history, Outcome *outcome) {
    history_free(&session->history);
    session->history = history;
    session->given_plies = history.count;
    outcome->event_count = 0;
    open_position(session, EVENT_START, NO_COLOR, outcome);
    session->revision = 0;
}

void session_set_audience(Session *session, Audience audience) {
    if (audience.plays[WHITE] != session->audience.plays[WHITE] ||
        audience.plays[BLACK] != session->audience.plays[BLACK]) {
        session->premove = (Premove){0};
    }
    session->audience = audience;
}

void session_free(Session *session) {
    history_free(&session->history);
    free(session->readings);
    session->readings = NULL;
    session->reading_capacity = 0;
}

bool session_reserve(Session *session) {
    /* The move made on expiry, then the command's own. */
    return history_reserve(&session->history, 2) && reserve_readings(session);
}

void session_apply(Session *session, const Command *command, Outcome *outcome) {
    Timer known = session->timer;
    pass_time(session, command->now);
    outcome->event_count = 0;
    outcome->nearest.count = 0;
    outcome->refusal = NOT_REFUSED;
    if (has_clocks(session)) {
        prepare_readings(session, command);
    }
    bool expires = is_expiry_due(session, command->lag) && !OUTRUNS_EXPIRY[command->type];
    if (expires) {
        outcome->refusal = expire_turn(session, command, outcome);
    }
    if (outcome->refusal == NOT_REFUSED) {
        outcome->refusal = dispatch(session, command, outcome);
    }
    if (!expires && (outcome->refusal != NOT_REFUSED || command->type == COMMAND_ASK)) {
        session->timer = known;
    }
}
