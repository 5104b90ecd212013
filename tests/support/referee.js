import { Chess, normalizeMove } from 'chessops/chess';
import { makeFen, parseFen } from 'chessops/fen';
import { makeSan } from 'chessops/san';
import { makeSquare, parseSquare, parseUci } from 'chessops/util';

/** A game kept by chessops, which shares no code with the engine, in the engine's terms. */
export class Referee {
  #position;
  #occurrences = new Map();

  constructor(fen) {
    this.#position = Chess.fromSetup(parseFen(fen).unwrap()).unwrap();
    this.#countOccurrence();
  }

  get fen() {
    return makeFen(this.#position.toSetup());
  }

  /** In UCI, sorted. */
  get legal() {
    return [...this.#position.allDests()]
      .flatMap(([from, targets]) => [...targets].flatMap((to) => this.#spell(from, to)))
      .sort();
  }

  get inCheck() {
    return this.#position.isCheck();
  }

  /** The ending with auto-draw on, or null. */
  get end() {
    if (this.#position.isCheckmate()) return 'checkmate';
    if (this.#position.isStalemate()) return 'stalemate';
    if (this.#position.isInsufficientMaterial()) return 'insufficient_material';
    if (this.#occurrences.get(this.#key) >= 3) return 'repetition';
    return this.#position.halfmoves >= 100 ? 'fifty_moves' : null;
  }

  /** The sorted squares of each side's pieces that attack a square. */
  attackersOf(square) {
    const { occupied } = this.#position.board;
    const of = (color) =>
      [...this.#position.kingAttackers(parseSquare(square), color, occupied)]
        .map(makeSquare)
        .sort();
    return { white: of('white'), black: of('black') };
  }

  /** Plays a UCI move and gives its SAN. */
  play(uci) {
    const move = normalizeMove(this.#position, parseUci(uci));
    const san = makeSan(this.#position, move);
    this.#position.play(move);
    this.#countOccurrence();
    return san;
  }

  get #key() {
    return makeFen(this.#position.toSetup(), { epd: true });
  }

  #countOccurrence() {
    const key = this.#key;
    this.#occurrences.set(key, (this.#occurrences.get(key) ?? 0) + 1);
  }

  #spell(from, to) {
    const { board, turn } = this.#position;
    // chessops writes castling as the king onto its own rook.
    const landing = board[turn].has(to) ? from + 2 * Math.sign(to - from) : to;
    const squares = makeSquare(from) + makeSquare(landing);
    const promotes = board.pawn.has(from) && /[18]$/.test(squares);
    return promotes ? [...'qrbn'].map((letter) => squares + letter) : [squares];
  }
}
