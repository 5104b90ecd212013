/* A game whose rules are a host's: it gives the positions and the time, and declares the end. */
#include <math.h>
#include <string.h>

#include "chess/movegen.h"
#include "session/handlers.h"

/* A host's undo takes back one move, or one of each player's. */
enum { MOST_UNDONE_PLIES = 2 };

static bool is_same_placement(const Position *one, const Position *other) {
    return memcmp(one->by_piece, other->by_piece, sizeof one->by_piece) == 0 &&
           memcmp(one->by_color, other->by_color, sizeof one->by_color) == 0;
}

static Move move_leading_to(const Position *position, const Position *wanted) {
    MoveList list;
    list_legal_moves(position, &list);
    for (int index = 0; index < list.count; index++) {
        Position next = position_after(position, list.moves[index]);
        if (is_same_placement(&next, wanted)) {
            return list.moves[index];
        }
    }
    return NO_MOVE;
}

/* A move and its reply may come as one position. Gives that move, if only one could have been it.
 */
static Move move_skipped_before(const Position *position, const Position *wanted) {
    MoveList list;
    list_legal_moves(position, &list);
    Move found = NO_MOVE;
    for (int index = 0; index < list.count; index++) {
        Position between = position_after(position, list.moves[index]);
        if (move_leading_to(&between, wanted) != NO_MOVE) {
            if (found != NO_MOVE) {
                return NO_MOVE;
            }
            found = list.moves[index];
        }
    }
    return found;
}

/* How many half-moves ago the game stood so, if a host could have undone them. Otherwise 0. */
static int plies_undone(const History *history, const Position *wanted) {
    for (int plies = 1; plies <= MOST_UNDONE_PLIES && plies <= history->count; plies++) {
        if (history->keys[history->count - plies] == wanted->key) {
            return plies;
        }
    }
    return 0;
}

/* An undo that spoils the turn or the rights cannot keep the game's moves. */
static void go_to(Session *session, const Position *wanted, int undone, Outcome *outcome) {
    if (undone) {
        take_back(session, undone, NO_COLOR, outcome);
        lapse_request(session, outcome);
    } else {
        /* Rights that a host has left stale are no news to the player. */
        outcome->fen = (FenReport){.dropped_en_passant = NO_SQUARE};
        set_position(session, wanted, EVENT_IMPORTED, NO_COLOR, outcome);
    }
}

/* The longest time that a host has given stands for the length of its turns. */
static void take_time_left(Session *session, double time_left) {
    int seconds = (int)fmax(ceil(time_left / 1000), 1);
    if (!has_clocks(session) && session->options.turn_seconds < seconds) {
        session->options.turn_seconds = seconds;
    }
    session_set_time_left(session, session->timer.now, time_left);
}

Refusal follow_position(Session *session, const Command *command, Outcome *outcome) {
    Position wanted;
    Refusal refusal = read_position(session, command->text, &wanted, outcome);
    bool valid = refusal == NOT_REFUSED;
    /* After mate a host may leave the turn with the winner, and the placement is still good. */
    if (!valid && outcome->fen.fault != FEN_WAITING_IN_CHECK) {
        return refusal;
    }
    const Position *position = session_position(session);
    bool stays = is_same_placement(position, &wanted);
    bool may_move = !stays && session->history.count + 2 <= MAX_GAME_PLIES;
    Move move = may_move ? move_leading_to(position, &wanted) : NO_MOVE;
    bool guesses = command->keeps_moves && !stays && move == NO_MOVE;
    int undone = guesses && valid ? plies_undone(&session->history, &wanted) : 0;
    Move skipped =
        guesses && may_move && !undone ? move_skipped_before(position, &wanted) : NO_MOVE;
    if (!valid && !stays && move == NO_MOVE && skipped == NO_MOVE) {
        return REFUSED_FEN;
    }
    session->followed = true;
    if (skipped != NO_MOVE) {
        play_move(session, skipped, outcome);
        play_move(session, move_leading_to(position, &wanted), outcome);
    } else if (move != NO_MOVE) {
        if (command->timed_out) {
            emit(session, outcome, EVENT_TIME_UP, position->turn);
        }
        play_move(session, move, outcome);
    } else if (!stays) {
        /* It has been granted, and has not lapsed. */
        if (guesses && session->request.type == REQUEST_UNDO) {
            session->request.type = NO_REQUEST;
        }
        go_to(session, &wanted, undone, outcome);
    } else if (session->ending != ending_on_board(session)) {
        begin_turn(session, NO_COLOR, outcome);
    }
    if (command->has_time_left) {
        take_time_left(session, command->time_left);
    }
    return NOT_REFUSED;
}

/* Only the board can say mate or stalemate. A draw with no reason gets any that the board shows. */
static Ending declared_ending(const Session *session, const Command *command) {
    Ending given = command->ending;
    if (command->color != NO_COLOR) {
        return names_loser(given) ? given : ENDING_DECLARED;
    }
    if (given != NO_ENDING && !leaves_no_move(given)) {
        return given;
    }
    Ending shown = forced_ending(session_position(session));
    shown = shown == NO_ENDING ? claimable_draw(&session->history) : shown;
    return shown == NO_ENDING ? ENDING_DECLARED : shown;
}

Refusal declare_end(Session *session, const Command *command, Outcome *outcome) {
    if (!leaves_no_move(session->ending)) {
        Color loser = command->color == NO_COLOR ? NO_COLOR : opposite(command->color);
        session->followed = true;
        end_game(session, declared_ending(session, command), loser, outcome);
    }
    return NOT_REFUSED;
}

Refusal withdraw_request(Session *session, const Command *command, Outcome *outcome) {
    (void)command;
    if (session->request.type == NO_REQUEST) {
        return REFUSED_NO_REQUEST;
    }
    lapse_request(session, outcome);
    return NOT_REFUSED;
}
