/* What a teacher points to on the board, beyond captures. */
#pragma once

#include "chess/position.h"

/* The most valuable of some pieces, kings aside, or NO_SQUARE. */
Square dearest(const Position *position, Bitboard pieces);

Bitboard pinned_pieces(const Position *position, Color color);
Bitboard passed_pawns(const Position *position, Color color);

/* Knights and bishops on their back rank. None once the opening is over. */
Bitboard undeveloped_pieces(const Position *position, Color color);

/* The pawns just in front of a king that is on its first two ranks. */
Bitboard king_cover(const Position *position, Color color);

/* Whether too little is left against this side's king for it to need shelter. */
bool is_endgame_for(const Position *position, Color color);

/* In a pawn ending: the kings face each other a square apart, so the side to move must give way. */
bool kings_are_opposed(const Position *position);

/* With king and pawn against king: whether the king is on one of the pawn's key squares. */
bool holds_key_square(const Position *position, Color color);
