/* Draw offers and undo requests. One is pending at a time, and a bot answers at once. */
#include "session/handlers.h"

static void announce(Session *session, Request request, Outcome *outcome) {
    EventType type = request.type == REQUEST_DRAW ? EVENT_DRAW_OFFERED : EVENT_UNDO_REQUESTED;
    emit(session, outcome, type, request.by)->count = request.plies;
}

static void settle(Session *session, Request request, bool accept, Outcome *outcome) {
    Color answerer = opposite(request.by);
    if (!accept) {
        emit(session, outcome, EVENT_DECLINED, answerer)->request = request.type;
    } else if (request.type == REQUEST_DRAW) {
        end_game(session, ENDING_AGREEMENT, answerer, outcome);
    } else {
        take_back(session, request.plies, answerer, outcome);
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
    return make_request(session, (Request){REQUEST_DRAW, command->by, 0}, outcome);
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
    if (plies > session->history.count) {
        return REFUSED_NOTHING_TO_UNDO;
    }
    return make_request(session, (Request){REQUEST_UNDO, command->by, plies}, outcome);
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
