/* Finds the legal move that a player means, or the reason there is none. */
#pragma once

#include "chess/move_text.h"
#include "chess/obstacle.h"

typedef enum {
    MATCH_FOUND,
    MATCH_NEEDS_PROMOTION, /* legal, but the new piece is not named */
    MATCH_UNREADABLE,
    MATCH_AMBIGUOUS,
    MATCH_EMPTY_SQUARE,
    MATCH_ENEMY_PIECE,
    MATCH_WRONG_PIECE,
    MATCH_NO_SUCH_PIECE,
    MATCH_OUT_OF_REACH, /* several pieces fit the words, and none moves that way */
    MATCH_NO_SUCH_CAPTURE,
    MATCH_BAD_PROMOTION,
    MATCH_NO_PROMOTION,
    MATCH_OBSTACLE,
    MATCH_KIND_COUNT
} MatchKind;

typedef struct {
    MatchKind kind;
    Move move;   /* a promotion that still needs its piece is to a queen */
    Piece piece; /* the piece that was named or picked up */
    Square from; /* NO_SQUARE unless one piece is meant */
    Square to;
    Piece victim;     /* that was named */
    Bitboard choices; /* the start squares of the legal moves that fit */
    Bitboard targets; /* where those go, if the text left that open */
    Obstacle obstacle;
} MoveMatch;

MoveMatch unreadable_match(void);
MoveMatch match_squares(const Position *position, Square from, Square to);
MoveMatch match_move_text(const Position *position, const MoveText *text);

/* Notation only. */
MoveMatch match_typed_move(const Position *position, const char *text);
