/* Commands for a session: mostly what a player might well do next, and often what cannot be done.
 */
#pragma once

#include "check.h"
#include "chess/notation.h"
#include "session/session.h"

enum { TEXT_SIZE = FEN_SIZE };

static inline bool one_in(Random *random, int chances) {
    return random_below(random, chances) == 0;
}

static inline const char *random_fen(Random *random) {
    static const char *const FENS[] = {
        START_FEN,
        KIWIPETE,
        ROOK_ENDING,
        PROMOTIONS,
        "r3k2r/ppp2ppp/8/3Pp3/4p3/8/PPPP1PP1/R3K2R w KQkq e6 0 9",
        "r3k3/8/8/8/8/8/8/4K2R b Kq - 92 70",           /* near fifty moves */
        "7k/8/5KQ1/8/8/8/8/8 w - - 0 1",                /* near mate and stalemate */
        "4k3/8/8/3p4/4K3/8/8/8 w - - 0 1",              /* near bare kings */
        "4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/4K3 w - - 0 40", /* near a dead position */
        "rk4r1/pp4pp/8/8/8/8/PP4PP/RK4R1 w GAga - 0 1", /* only Chess960 has these rights */
    };
    return FENS[random_below(random, COUNT_OF(FENS))];
}

/* Often the last move backwards, so that positions repeat. */
static inline Move random_move(Random *random, const History *history) {
    MoveList list;
    list_legal_moves(&history->current, &list);
    Move last = history->count >= 2 && one_in(random, 2) ? history->moves[history->count - 2] : 0;
    for (int index = 0; last && index < list.count; index++) {
        Move move = list.moves[index];
        if (move_from(move) == move_to(last) && move_to(move) == move_from(last)) {
            return move;
        }
    }
    return list.count ? list.moves[random_below(random, list.count)] : NO_MOVE;
}

static inline void write_noise(Random *random, char text[TEXT_SIZE]) {
    static const char SIGNS[] = "abcdeh12478NBQKOx-=/ ";
    int length = random_below(random, 6);
    for (int index = 0; index < length; index++) {
        text[index] = SIGNS[random_below(random, COUNT_OF(SIGNS) - 1)];
    }
    text[length] = '\0';
}

static inline void write_move(Random *random, const History *history, char text[TEXT_SIZE]) {
    Move move = random_move(random, history);
    if (move == NO_MOVE || one_in(random, 8)) {
        write_noise(random, text);
    } else if (one_in(random, 2)) {
        san_write(&history->current, move, text);
    } else {
        uci_write(&history->current, move, text);
        text[4] = '\0'; /* a promotion then waits for its piece */
    }
}

static inline Square random_square(Random *random, const Session *session) {
    Move move = random_move(random, &session->history);
    if (move == NO_MOVE || one_in(random, 3)) {
        return random_below(random, SQUARE_COUNT);
    }
    Bitboard targets = session->phase == PHASE_CHOOSING_TARGET
                           ? legal_targets(session_position(session), session->selected)
                           : 0;
    return targets ? first_square(targets) : move_from(move);
}

/* The next position, an earlier one, or any. */
static inline void write_followed(Random *random, const History *history, char text[TEXT_SIZE]) {
    Move move = one_in(random, 4) ? NO_MOVE : random_move(random, history);
    int back = random_below(random, history->count < 3 ? history->count + 1 : 4);
    Position position = move == NO_MOVE ? history_position(history, history->count - back)
                                        : position_after(&history->current, move);
    fen_write(&position, text);
}

static inline CommandType random_type(Random *random) {
    /* In thousandths. What ends or replaces a game is rare, so that games grow long. */
    static const int SHARES[COMMAND_COUNT] = {
        [COMMAND_ABANDON] = 1,       [COMMAND_PLAY_PREMOVE] = 14, [COMMAND_SQUARE] = 235,
        [COMMAND_MOVE] = 340,        [COMMAND_FOLLOW] = 15,       [COMMAND_DECLARE] = 1,
        [COMMAND_WITHDRAW] = 4,      [COMMAND_PROMOTE] = 40,      [COMMAND_CANCEL] = 30,
        [COMMAND_OFFER_DRAW] = 10,   [COMMAND_CLAIM_DRAW] = 20,   [COMMAND_RESIGN] = 1,
        [COMMAND_REQUEST_UNDO] = 70, [COMMAND_ANSWER] = 120,      [COMMAND_IMPORT_FEN] = 9,
        [COMMAND_TICK] = 25,         [COMMAND_ASK] = 25,          [COMMAND_REQUEST_HINTS] = 5,
        [COMMAND_PAUSE] = 3,         [COMMAND_RESUME] = 11,       [COMMAND_EXPIRE] = 1,
        [COMMAND_PLAY] = 20,
    };
    int type = 0;
    for (int share = random_below(random, 1000); share >= SHARES[type]; type++) {
        share -= SHARES[type];
    }
    return (CommandType)type;
}

/* What the side that is not to move might play next, if the other passed. */
static inline void write_premove(Random *random, const Position *position, char text[TEXT_SIZE]) {
    History passed = {.current = *position};
    if (!position->checkers) {
        position_pass(position, &passed.current);
    }
    write_move(random, &passed, text);
    if (one_in(random, 4)) {
        static const char *const LOOSE[] = {"O-O", "Ne2", "Nd7", "Nd2", "Rb1", "Rc8", "Nc4"};
        (void)snprintf(text, TEXT_SIZE, "%s", LOOSE[random_below(random, COUNT_OF(LOOSE))]);
    }
}

/* The command borrows `text`. */
static inline Command random_command(Random *random, const Session *session, char text[TEXT_SIZE]) {
    Command command = {.type = random_type(random), .by = session_turn(session), .text = text};
    command.now = session->timer.now + random_below(random, 1100) - 100;
    /* Most games are left to their own rules. */
    if ((command.type == COMMAND_FOLLOW || command.type == COMMAND_DECLARE) && session->seed % 4) {
        command.type = COMMAND_TICK;
    }
    if (one_in(random, command.type == COMMAND_ANSWER ? 2 : 8)) {
        command.by = opposite(command.by);
    }
    command.piece = (Piece)(KNIGHT + random_below(random, 4));
    command.plies = 1 + random_below(random, one_in(random, 10) ? 60 : 3);
    command.accept =
        !one_in(random, 3) && (session->request.type != REQUEST_DRAW || one_in(random, 8));
    command.draws = one_in(random, 2);
    command.lag = command.type == COMMAND_MOVE ? random_below(random, 300) : 0;
    command.question = (Question)random_below(random, QUESTION_COUNT);
    if (command.type == COMMAND_SQUARE) {
        command.square = random_square(random, session);
    } else if (command.type == COMMAND_CLAIM_DRAW && one_in(random, 2)) {
        command.text = NULL;
    } else if (command.type == COMMAND_MOVE || command.type == COMMAND_CLAIM_DRAW) {
        if (command.by == session_turn(session)) {
            write_move(random, &session->history, text);
        } else {
            write_premove(random, session_position(session), text);
        }
        command.readable = move_text_read(text, &command.typed);
    } else if (command.type == COMMAND_PLAY) {
        command.move = random_move(random, &session->history);
    } else if (command.type == COMMAND_FOLLOW) {
        write_followed(random, &session->history, text);
        command.keeps_moves = one_in(random, 2);
        command.has_time_left = one_in(random, 2);
        command.time_left = random_below(random, 200000);
    } else if (command.type == COMMAND_DECLARE) {
        command.color = (Color)random_below(random, 3);
        command.ending = (Ending)random_below(random, ENDING_RESIGNATION);
    } else if (command.type == COMMAND_IMPORT_FEN) {
        write_noise(random, text);
        command.text = one_in(random, 2) ? text : random_fen(random);
    }
    return command;
}
