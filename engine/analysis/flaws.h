/* Why a move is worse than the best one, where no material or mate is forced. Each flaw is a fact
 * about the board that holds for the one move and not for the other. */
#pragma once

#include "analysis/line.h"

typedef enum {
    NO_FLAW,
    /* Of the move itself. */
    FLAW_RECAPTURE,
    FLAW_CAPTURE,
    FLAW_WRONG_CAPTURER,
    FLAW_UNDER_ATTACK,
    FLAW_EXPOSED_KING,
    FLAW_LOST_CASTLING,
    FLAW_QUEEN_TRADE,
    FLAW_TRADE_BEHIND,
    FLAW_PAWN_ENDING,
    FLAW_MISSED_TRADE,
    FLAW_WRONG_RETREAT,
    FLAW_UNCASTLED,
    FLAW_DEVELOPMENT,
    FLAW_IDLE_KING,
    /* Chances, which the move gives the other side or misses for its own. */
    FLAW_KEY_SQUARE,
    FLAW_OPPOSITION,
    FLAW_MATE_THREAT,
    FLAW_DOUBLE_ATTACK,
    FLAW_PASSED_PAWN,
    FLAW_NEW_PASSED_PAWN,
    FLAW_KING_ATTACK,
    FLAW_PIN,
    FLAW_THREAT,
    FLAW_PAWN_RAID,
    FLAW_CHECK,
    FLAW_COUNT
} FlawKind;

typedef struct {
    FlawKind kind;
    bool is_missed;   /* the best line shows it; otherwise the reply does */
    Bitboard targets; /* pieces, where they stand at the start of that line */
    int length;       /* the plies of that line that show it */
} Flaw;

/* `taken_on` is where the move before took, or NO_SQUARE. */
Flaw find_flaw(const ScoredLine *best, Move move, const ScoredLine *reply, Square taken_on);

/* chances.c: whether the side that starts the line takes a chance of this kind. */
bool takes_chance(const ScoredLine *line, FlawKind kind, Flaw *chance);
