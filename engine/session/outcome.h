/* What a command brought about: events, and perhaps a refusal. Facts only, no words. */
#pragma once

#include "chess/fen.h"
#include "chess/history.h"
#include "chess/move_match.h"
#include "chess/nearest.h"

typedef enum { NO_REQUEST, REQUEST_DRAW, REQUEST_UNDO, REQUEST_IMPORT, REQUEST_HINTS } RequestType;

typedef enum {
    EVENT_START,
    EVENT_RESUMED,
    EVENT_SELECTED,
    EVENT_SELECTION_CANCELLED,
    EVENT_PROMOTION_PENDING,
    EVENT_PROMOTION_CANCELLED,
    EVENT_MOVE,
    EVENT_PROMOTION,
    EVENT_CHECK,
    EVENT_EFFECTS, /* of `move`, for speech to tell if there are any */
    EVENT_END,
    EVENT_DRAW_OFFERED,
    EVENT_UNDO_REQUESTED,
    EVENT_IMPORT_REQUESTED, /* its `position` is the one proposed */
    EVENT_HINTS_REQUESTED,
    EVENT_HINTS_AGREED,
    EVENT_DECLINED,
    EVENT_LAPSED,
    EVENT_UNDONE,
    EVENT_IMPORTED,
    EVENT_FEN_ADJUSTED,
    EVENT_TIME_WARNING,
    EVENT_TIME_UP,
    EVENT_FLAG_FALL,
    EVENT_CASTLING_BARRED, /* see the outcome's `match` */
    EVENT_PREMOVE_SELECTED,
    EVENT_PREMOVE,
    EVENT_PREMOVE_CANCELLED,
    EVENT_PREMOVE_DROPPED, /* likewise */
    EVENT_ANSWER,          /* to the command's question */
    EVENT_TYPE_COUNT
} EventType;

typedef struct {
    EventType type;
    Color color;       /* who acted; for check, who is in it */
    Position position; /* as it stood when the event happened: for a move, just before it */
    Move move;
    Square square;
    Ending ending;
    RequestType request;
    int count; /* half-moves of an undo, seconds left, or for an answer a game clock's milliseconds
                */
} Event;

typedef enum {
    NOT_REFUSED,
    REFUSED_MOVE, /* see `match` */
    REFUSED_FEN,  /* see `fen` */
    REFUSED_NOT_YOUR_TURN,
    REFUSED_GAME_OVER,
    REFUSED_GAME_TOO_LONG,
    REFUSED_PROMOTION_PENDING,
    REFUSED_NO_PROMOTION,
    REFUSED_NOTHING_TO_CANCEL,
    REFUSED_NOTHING_TO_UNDO,
    REFUSED_REQUEST_PENDING,
    REFUSED_NO_REQUEST,
    REFUSED_OWN_REQUEST,
    REFUSED_AIDS_OFF,
    REFUSED_HINTS_ON,
    REFUSED_CLAIMS_OFF,
    REFUSED_NOTHING_TO_CLAIM,
    REFUSED_WRONG_CLAIM,
    REFUSED_NO_TIMER,
    REFUSED_OTHER_VARIANT,
    REFUSED_PREMOVE,
    REFUSED_AMBIGUOUS_PREMOVE,
    REFUSED_NO_PREMOVE,
    REFUSED_OUT_OF_MEMORY,
    REFUSAL_COUNT
} Refusal;

/* An expiry gives at most six events, and the command that met it as many again. */
enum { MAX_EVENTS = 12 };

typedef struct {
    Event events[MAX_EVENTS];
    int event_count;
    Refusal refusal;
    MoveMatch match;
    NearestMoves nearest;
    FenReport fen;
} Outcome;
