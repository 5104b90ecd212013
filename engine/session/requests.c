/* Draw offers, and requests for an undo, an import or hints. One is pending at a time, and a bot
 * answers at once.
 */
#include "session/handlers.h"

static void announce(Session *session, Request request, Outcome *outcome) {
    static const EventType TYPES[] = {[REQUEST_DRAW] = EVENT_DRAW_OFFERED,
                                      [REQUEST_UNDO] = EVENT_UNDO_REQUESTED,
                                      [REQUEST_IMPORT] = EVENT_IMPORT_REQUESTED,
                                      [REQUEST_HINTS] = EVENT_HINTS_REQUESTED};
    Event *event = emit(session, outcome, TYPES[request.type], request.by);
    event->count = request.plies;
    if (request.type == REQUEST_IMPORT) {
        event->position = request.position;
        report_adjustments(session, request.by, outcome);
    }
}

static void settle(Session *session, Request request, bool accept, Outcome *outcome) {
    Color answerer = opposite(request.by);
    if (!accept) {
        emit(session, outcome, EVENT_DECLINED, answerer)->request = request.type;
    } else if (request.type == REQUEST_DRAW) {
        end_game(session, ENDING_AGREEMENT, answerer, outcome);
    } else if (request.type == REQUEST_HINTS) {
        session->hints_agreed = true;
        emit(session, outcome, EVENT_HINTS_AGREED, answerer);
    } else if (request.type == REQUEST_UNDO) {
        if (request.plies <= session->history.count) {
            take_back(session, request.plies, answerer, outcome);
        }
    } else {
        /* What was dropped from the FEN was told with the request. */
        outcome->fen = (FenReport){.dropped_en_passant = NO_SQUARE};
        set_position(session, &request.position, EVENT_IMPORTED, request.by, outcome);
    }
}

static Refusal make_request(Session *session, Request request, Outcome *outcome) {
    Color receiver = opposite(request.by);
    announce(session, request, outcome);
    if (!session->seats[receiver].bot) {
        session->request = request;
        session->revision++;
        return NOT_REFUSED;
    }
    bool accepts = true;
    if (request.type == REQUEST_DRAW && !bot_judges_draw(session, receiver, &accepts)) {
        return REFUSED_OUT_OF_MEMORY;
    }
    settle(session, request, accepts, outcome);
    return NOT_REFUSED;
}

static Request take_request(Session *session) {
    Request request = session->request;
    session->request.type = NO_REQUEST;
    session->revision++;
    return request;
}

Refusal offer_draw(Session *session, const Command *command, Outcome *outcome) {
    if (session->request.type == REQUEST_DRAW && session->request.by != command->by) {
        settle(session, take_request(session), true, outcome);
        return NOT_REFUSED;
    }
    if (session->request.type != NO_REQUEST) {
        return REFUSED_REQUEST_PENDING;
    }
    return make_request(session, (Request){.type = REQUEST_DRAW, .by = command->by}, outcome);
}

Refusal request_undo(Session *session, const Command *command, Outcome *outcome) {
    if (session->request.type != NO_REQUEST) {
        return REFUSED_REQUEST_PENDING;
    }
    int plies = command->plies;
    if (session->seats[opposite(command->by)].bot) {
        /* Going back to the bot's own turn would only have it move again. */
        plies += (plies % 2 == 0) != (session_turn(session) == command->by);
    }
    /* A host may know of moves from before this board came. */
    if (plies > session->history.count && !(session->followed && plies <= MAX_GAME_PLIES)) {
        return REFUSED_NOTHING_TO_UNDO;
    }
    Request request = {.type = REQUEST_UNDO, .by = command->by, .plies = plies};
    return make_request(session, request, outcome);
}

Refusal request_hints(Session *session, const Command *command, Outcome *outcome) {
    if (!session->options.aids) {
        return REFUSED_AIDS_OFF;
    }
    if (hints_are_allowed(session)) {
        return REFUSED_HINTS_ON;
    }
    if (session->request.type != NO_REQUEST) {
        return REFUSED_REQUEST_PENDING;
    }
    return make_request(session, (Request){.type = REQUEST_HINTS, .by = command->by}, outcome);
}

Refusal import_fen(Session *session, const Command *command, Outcome *outcome) {
    Request request = {.type = REQUEST_IMPORT, .by = command->by};
    Refusal refusal = read_position(session, command->text, &request.position, outcome);
    if (refusal != NOT_REFUSED) {
        return refusal;
    }
    if (!session->options.import_consent || session->seats[opposite(command->by)].bot) {
        set_position(session, &request.position, EVENT_IMPORTED, command->by, outcome);
        return NOT_REFUSED;
    }
    return session->request.type == NO_REQUEST ? make_request(session, request, outcome)
                                               : REFUSED_REQUEST_PENDING;
}

Refusal answer_request(Session *session, const Command *command, Outcome *outcome) {
    if (session->request.type == NO_REQUEST) {
        return REFUSED_NO_REQUEST;
    }
    if (session->request.by == command->by) {
        return REFUSED_OWN_REQUEST;
    }
    settle(session, take_request(session), command->accept, outcome);
    return NOT_REFUSED;
}

void lapse_request(Session *session, Outcome *outcome) {
    if (session->request.type != NO_REQUEST) {
        Request request = take_request(session);
        emit(session, outcome, EVENT_LAPSED, request.by)->request = request.type;
    }
}
