/* What a player or the host can tell a session. */
#pragma once

#include "chess/history.h"
#include "chess/move_text.h"

typedef enum {
    COMMAND_SQUARE, /* from here to COMMAND_CANCEL, one off turn may be for a premove */
    COMMAND_MOVE,
    COMMAND_PROMOTE,
    COMMAND_CANCEL,
    COMMAND_OFFER_DRAW,
    COMMAND_CLAIM_DRAW,
    COMMAND_RESIGN,
    COMMAND_REQUEST_UNDO,
    COMMAND_REQUEST_HINTS,
    COMMAND_ANSWER,
    COMMAND_IMPORT_FEN,
    COMMAND_ABANDON,
    COMMAND_PLAY_PREMOVE,
    COMMAND_TICK, /* from here to COMMAND_EXPIRE, no player need be named */
    COMMAND_ASK,
    COMMAND_PAUSE,
    COMMAND_RESUME,
    COMMAND_FOLLOW,
    COMMAND_DECLARE,
    COMMAND_WITHDRAW,
    COMMAND_EXPIRE,
    COMMAND_PLAY, /* a move that another board has resolved; only a fact gives one */
    COMMAND_COUNT
} CommandType;

typedef enum {
    QUESTION_BOARD,
    QUESTION_STATUS,
    QUESTION_TIME,
    QUESTION_LAST_MOVE,
    QUESTION_TURN,
    QUESTION_RECENT_MOVES,
    QUESTION_DIAGRAM,
    QUESTION_PIECES,
    QUESTION_MATERIAL,
    QUESTION_THREATS,
    QUESTION_ATTACKERS,
    QUESTION_MOVES,
    QUESTION_RANK,
    QUESTION_FILE,
    QUESTION_DIAGONALS,
    QUESTION_NEAREST,
    QUESTION_FIND,
    QUESTION_SUMMARY,
    QUESTION_RESULT,
    QUESTION_REQUEST,
    QUESTION_CAPTURES,
    QUESTION_COUNT
} Question;

/* Which of the dangers an answer tells. */
typedef enum { TELL_MOST_URGENT, TELL_THE_REST, TELL_ALL } Extent;

/* A well-formed command: each field that its type uses is in range. */
typedef struct {
    CommandType type;
    Color by; /* NO_COLOR for the host's word, or a spectator's question */
    double now;
    Square square;
    Move move;        /* to play or claim with; on expiry, in place of the bot's choice */
    const char *text; /* a typed move or a FEN, borrowed */
    bool readable;    /* whether `typed` is a move; if not, it may still name a promotion */
    MoveText typed;
    Color color; /* that a question is about, or that a host declares the winner */
    Piece piece;
    int plies;
    bool accept;
    bool draws; /* an abandoned game is claimed as a draw */
    Question question;
    Extent extent;
    Ending ending;
    bool keeps_moves; /* a followed position may be two moves on, or up to two back */
    bool timed_out;   /* the move that leads to it was made on expiry */
    bool has_time_left;
    double time_left;
    double lag;       /* milliseconds that a game clock does not charge */
    bool has_reading; /* another has reckoned the mover's clock after the move */
    int reading;
    bool names_the_late; /* an expiry holds only if `by` is to move */
} Command;

static inline bool claims_with_move(const Command *command) {
    return command->type == COMMAND_CLAIM_DRAW && (command->text || command->move != NO_MOVE);
}
