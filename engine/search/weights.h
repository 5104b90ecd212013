/* The evaluation's terms. Their values, in weights.inc, are written by engine/tools/tuner. */
#pragma once

#include "chess/types.h"

/* A middlegame and an endgame value in one number, so that they are added at once. */
typedef int32_t Score;
#define SCORE(middle, end) ((Score)((end)*65536 + (middle)))

static inline int middle_value(Score score) {
    return (int16_t)(uint16_t)score;
}

static inline int end_value(Score score) {
    return (int16_t)(uint16_t)((uint32_t)(score + 0x8000) >> 16);
}

/* Each term with its number of weights. Ranks are relative to the piece's owner. Squares are too,
 * and mirrored so that the owner's king is on the right half. */
#define TERMS(TERM)                                                                        \
    TERM(MATERIAL, 5)                                                                      \
    TERM(PLACEMENT, 6 * 64) /* by piece and square */                                      \
    TERM(MOBILITY, 4 * 28)  /* by piece from the knight up, and safe squares */            \
    TERM(TEMPO, 1)                                                                         \
    TERM(DOUBLED, 4)  /* by distance from the edge */                                      \
    TERM(ISOLATED, 2) /* on a closed file, on an open one */                               \
    TERM(BACKWARD, 2) /* likewise */                                                       \
    TERM(PHALANX, 8)  /* this and the next six by rank */                                  \
    TERM(SUPPORTED, 8)                                                                     \
    TERM(CANDIDATE, 8)                                                                     \
    TERM(PASSED, 8)                                                                        \
    TERM(PASSED_BLOCKED, 8)                                                                \
    TERM(PASSED_SAFE_STEP, 8)                                                              \
    TERM(PASSED_FREE_PATH, 8)                                                              \
    TERM(PASSED_OWN_KING, 8) /* by rank, for each step that the king is away */            \
    TERM(PASSED_ENEMY_KING, 8)                                                             \
    TERM(PASSED_ROOK_BEHIND, 1)                                                            \
    TERM(PASSED_UNSTOPPABLE, 1)                                                            \
    TERM(BISHOP_PAIR, 1)                                                                   \
    TERM(BISHOP_PAWNS, 2) /* own pawns on its colour; those of them that are blocked */    \
    TERM(OUTPOST, 2)      /* knight, bishop */                                             \
    TERM(BEHIND_PAWN, 2)                                                                   \
    TERM(WITH_PAWNS, 4)        /* by piece from the knight up, for each own pawn */        \
    TERM(KING_DISTANCE, 2 * 4) /* to the own king, then the enemy's, by piece */           \
    TERM(ROOK_FILE, 2)         /* half open, open */                                       \
    TERM(QUEEN_EXPOSED, 1)     /* one piece stands between it and a rook or bishop */      \
    TERM(SPACE, 1)                                                                         \
    TERM(RESTRICTION, 1)                                                                   \
    TERM(THREAT, 2 * 5 * 5) /* by having the move, kind of threat and victim */            \
    TERM(PUSH_THREAT, 1)                                                                   \
    TERM(SHELTER, 4 * 8) /* by distance from the edge, and the nearest pawn's rank or 0 */ \
    TERM(STORM, 4 * 8)                                                                     \
    TERM(BLOCKED_STORM, 8)                                                                 \
    TERM(DANGER_BASE, 1) /* from here on they add up to the danger to the enemy king */    \
    TERM(DANGER_ATTACKER, 4)                                                               \
    TERM(DANGER_ATTACK, 1)                                                                 \
    TERM(DANGER_WEAK_SQUARE, 1)                                                            \
    TERM(DANGER_SAFE_CHECK, 4)                                                             \
    TERM(DANGER_UNSAFE_CHECK, 4)                                                           \
    TERM(DANGER_NO_QUEEN, 1)                                                               \
    TERM(DANGER_FLANK, 2) /* squares near the king attacked; defended */                   \
    TERM(DANGER_OPEN_LINE, 1)                                                              \
    TERM(DANGER_TO_MOVE, 1)

#define TERM_RANGE(name, count) TERM_##name, LAST_##name = TERM_##name + (count)-1,
enum { TERMS(TERM_RANGE) WEIGHT_COUNT };

/* Defined here so that the compiler can fold a weight with a fixed index into the code. */
static const Score WEIGHTS[WEIGHT_COUNT] = {
#include "search/weights.inc"
};
