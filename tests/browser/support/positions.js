export const LOCAL = { opponent: 'local' };
export const AS_WHITE = { opponent: 'bot', color: 'white', seed: 1 };
export const AS_BLACK = { opponent: 'bot', color: 'black', seed: 1 };

/** White's pawn on A7 is ready to promote. */
export const PROMOTION = '8/P7/7p/7k/8/8/8/4K3 w - - 0 1';
/** White mates with the rook on A8. */
export const MATE_IN_ONE = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
/** White's knight on D4 is attacked by the pawn on E5, and defended by the rook on D1. */
export const SKIRMISH = '4k3/1b6/8/4p3/3N4/8/P6P/3RK3 w - - 0 1';

export const ANNOTATED =
  '[White "<b>Ана</b>"] [Black "South"] {A short one.} 1. e4! {Best. [%clk 0:01:00]} e5 ' +
  '(1... c5 {Sharper.} 2. -- (2. Nf3) d5) (1... e6) 2. Nf3 Nf6 1-0';
