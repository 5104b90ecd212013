export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

/** Both sides can castle on both wings. */
export const CASTLING = 'r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1';

/** White's pawn on a7 can promote on a8, or on b8 by taking a knight. Neither gives check. */
export const PROMOTION = '1n6/P7/7k/6p1/8/8/5P2/4K3 w - - 0 1';

/** The next quiet move is the hundredth. */
export const FIFTY_MOVES_NEAR = '2r3k1/5p2/8/8/8/8/5P2/3R2K1 w - - 99 70';

export const CHECKMATED = '3R2k1/5ppp/8/8/8/8/8/6K1 b - - 0 1';
export const STALEMATED = '5k2/5P2/5K2/8/8/8/8/8 b - - 0 1';

/** Black gives checkmate. */
export const FOOLS_MATE = 'f3 e5 g4 Qh4';

/** Returns to the position that it starts from. */
export const KNIGHTS_OUT_AND_BACK = 'Nf3 Nf6 Ng1 Ng8';

/** After these White can take on d6 en passant. */
export const BEFORE_EN_PASSANT = 'e4 a6 e5 d5';

export const COLORS = ['white', 'black'];

export const SQUARES = [...'12345678'].flatMap((rank) =>
  [...'abcdefgh'].map((file) => file + rank),
);
