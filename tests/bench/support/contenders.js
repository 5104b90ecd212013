// One game interface over each library. `open()` gives `{ play, close }`, and `play` gives a view.
// A peer does the part of a reply that a host would have to ask it for: the move's notation, the
// FEN, the legal moves, the labels of the squares and the ending. It words no sentences.

import { Chess as ChessJs, SQUARES } from 'chess.js';
import { Chess, makeUci, parseSquare, parseUci } from 'chessops';
import { makeFen } from 'chessops/fen';
import { makeSanAndPlay } from 'chessops/san';
import { loadEngine } from '../../../dist/engine.js';
import { legalMoves } from './games.js';

export const engine = await loadEngine();

function labels(describe) {
  const result = {};
  for (const square of SQUARES) {
    const piece = describe(square);
    result[square] = piece ? `${square.toUpperCase()}: ${piece}` : square.toUpperCase();
  }
  return result;
}

function openEarshot() {
  const game = engine.newGame({ autoDraw: false, seed: 1 });
  let by = 'white';
  return {
    play(text) {
      const { ok, error, view } = game.send({ type: 'move', by, text });
      if (!ok) throw new Error(`${text} was refused: ${error.text}`);
      by = view.turn;
      return view;
    },
    close: () => game.close(),
  };
}

function openChessops() {
  const position = Chess.default();
  const moves = [];
  const describe = (square) => {
    const piece = position.board.get(parseSquare(square));
    return piece && `${piece.color} ${piece.role}`;
  };
  return {
    play(text) {
      const move = parseUci(text);
      if (!position.isLegal(move)) throw new Error(`${text} is illegal.`);
      moves.push(text);
      return {
        san: makeSanAndPlay(position, move),
        fen: makeFen(position.toSetup()),
        moves: [...moves],
        legal: legalMoves(position).map(makeUci),
        labels: labels(describe),
        end: position.isEnd(),
      };
    },
    close() {},
  };
}

function openChessJs() {
  const game = new ChessJs();
  const moves = [];
  const describe = (square) => {
    const piece = game.get(square);
    return piece && `${piece.color} ${piece.type}`;
  };
  return {
    play(text) {
      moves.push(text);
      return {
        san: game.move({ from: text.slice(0, 2), to: text.slice(2, 4), promotion: text[4] }).san,
        fen: game.fen(),
        moves: [...moves],
        legal: game.moves(),
        labels: labels(describe),
        end: game.isGameOver(),
      };
    },
    close() {},
  };
}

export const CONTENDERS = { Earshot: openEarshot, chessops: openChessops, 'chess.js': openChessJs };
