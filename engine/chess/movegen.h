/* Legal move generation. Moves are found as sets of destinations, which are cheap to count and to
 * ask about, and are spelled out into a list only when someone needs to walk them. */
#pragma once

#include "chess/position.h"

/* A FEN may hold a king and fifteen queens: at most 8 + 15 * 27 moves. */
enum { MAX_MOVES = 416, MAX_PIECES = 16 };

typedef enum { PAWN_STEP, PAWN_JUMP, PAWN_WEST, PAWN_EAST, PAWN_WAY_COUNT } PawnWay;

typedef struct {
    Bitboard pawn_targets[PAWN_WAY_COUNT];
    Bitboard en_passant_from;
    Bitboard castle_targets;
    Bitboard danger; /* what the opponent attacks, seen through our king */
    Bitboard targets[MAX_PIECES];
    uint8_t origins[MAX_PIECES];
    int piece_count;
} LegalMoves;

typedef struct {
    int count;
    Move moves[MAX_MOVES];
} MoveList;

/* Noisy moves are captures and promotions. */
typedef enum { NOISY_MOVES = 1, QUIET_MOVES = 2, ALL_MOVES = 3 } MoveFilter;

void find_legal_moves(const Position *restrict position, LegalMoves *restrict legal);
int count_legal_moves(const LegalMoves *legal);

/* Writes the moves that pass the filter, and returns their number. */
int spell_moves(const Position *position, const LegalMoves *legal, MoveFilter filter, Move *moves);

void list_legal_moves(const Position *position, MoveList *list);
bool has_legal_move(const Position *position);

/* Where the piece on `from` can go. Castling counts by its `move_target`. */
Bitboard targets_from(const Position *position, const LegalMoves *legal, Square from);
Bitboard legal_targets(const Position *position, Square from);

/* The move of the piece on `from` whose `move_target` is `to`, legal or not. A promotion is to
 * `promotion`. */
Move move_between(const Position *position, Square from, Square to, Piece promotion);

/* Whether any 16 bits at all are one of the legal moves. */
bool is_among(const Position *position, const LegalMoves *legal, Move move);

/* The number of move sequences of the given length. */
uint64_t perft(const Position *position, int depth);
