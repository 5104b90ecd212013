import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { isRecapture, mineGame } from '../tools/puzzles/games.js';
import { findSolution } from '../tools/puzzles/solution.js';
import { judge } from '../../web/coach/puzzles/judge.js';
import { MOST_MISTAKES, keepMistakes, listMistakes } from '../../web/coach/puzzles/mistakes.js';
import { GRADES, MOTIFS, unpack } from '../../web/coach/puzzles/puzzle.js';
import { engine } from '../support/engine.js';
import { START } from '../support/positions.js';
import { seededRandom } from '../support/random.js';

const packed = JSON.parse(
  readFileSync(new URL('../../web/coach/puzzles/mined.json', import.meta.url), 'utf8'),
);
const shipped = unpack(packed);
const SAMPLE = 20;
const LADDER = '8/7k/8/8/8/8/R7/1R4K1 b - - 0 1';
const FORK = 'r3k3/7p/8/3N4/8/8/7P/4K3 b - - 0 1';

const ask = async (call, request) => engine[call](request);

/** Plays the solver's moves and the judge's replies. Gives the verdicts and how the game ended. */
async function attempt(puzzle, moves) {
  const game = engine.newGame({ fen: puzzle.fen, startMoves: puzzle.lead, autoDraw: false });
  const play = (text) => {
    const { ok, view } = game.send({ type: 'move', by: game.view().turn, text });
    assert.ok(ok, `${text} in ${puzzle.fen}`);
    return view;
  };
  const verdicts = [];
  for (const move of moves) {
    const { verdict, reply } = await judge(puzzle, play(move ?? bestIn(game.view())), ask);
    verdicts.push(verdict);
    if (reply) play(reply);
  }
  const { end } = game.view();
  game.close();
  return { verdicts: verdicts.join(' '), end };
}

const bestIn = ({ fen }) => engine.search({ fen, nodes: 20_000 }).move;
const verdictsOn = async (puzzle, ...moves) => (await attempt(puzzle, moves)).verdicts;

test('at least 300 different puzzles are shipped, of every grade and motif', () => {
  assert.equal(new Set(shipped.map(({ id }) => id)).size, packed.length);
  assert.ok(shipped.length >= 300, `${shipped.length}`);
  for (const grade of GRADES) {
    assert.ok(shipped.filter((puzzle) => puzzle.grade === grade).length >= 50, `grade ${grade}`);
  }
  for (const motif of MOTIFS) {
    assert.ok(shipped.filter(({ motifs }) => motifs.includes(motif)).length >= 10, motif);
  }
});

test('every shipped puzzle is solved through a session, and none is a mere recapture', async () => {
  for (const puzzle of shipped) {
    const { fen, lead, line, mate } = puzzle;
    const own = line.filter((_, at) => at % 2 === 0);
    const verdicts = `${'right '.repeat(own.length - 1)}solved`;
    assert.deepEqual(await attempt(puzzle, own), { verdicts, end: mate ? 'checkmate' : null }, fen);
    assert.ok(mate || !isRecapture(engine, fen, [...lead, ...line]), fen);
  }
});

test('in a sample, a longer search finds each move, and nothing near it', () => {
  const random = seededRandom(7);
  for (let count = 0; count < SAMPLE; count += 1) {
    const { fen, lead, line, mate } = random.pick(shipped);
    for (let ply = 0; ply < line.length; ply += 2) {
      const request = { fen, moves: [...lead, ...line.slice(0, ply)], nodes: 100_000 };
      const best = engine.search(request);
      const second = engine.search({ ...request, exclude: [line[ply]] });
      assert.equal(best.move, line[ply], fen);
      if (mate) assert.ok(!(second.mate > 0 && second.mate <= best.mate), fen);
      else assert.ok(second.move === null || best.score - second.score >= 150, fen);
    }
  }
});

test('the miner keeps a fork to its profit, and nothing with two answers', () => {
  const { moves } = findSolution(engine, 'q3k3/5ppp/8/3N4/8/8/5PPP/6KR b', 'h7h6');
  assert.deepEqual([moves[1], ...moves.slice(3)], ['d5c7', 'c7a8']);
  assert.equal(findSolution(engine, '6k1/5ppp/8/7p/8/8/8/RR4K1 b', 'h5h4'), undefined);
  assert.equal(findSolution(engine, START, 'e2e4'), undefined);
  assert.deepEqual(mineGame(engine, 5), mineGame(engine, 5));
});

test('any mate is accepted, and a slower one is defended by the engine', async () => {
  const [twoMates, ladder] = unpack([
    '6k1/5ppp/8/7p/8/8/8/RR4K1 b - - 0 1|h5h4 b1b8|1|mate',
    `${LADDER}|h7h8 a2a7 h8g8 b1b8|2|mate`,
  ]);
  assert.equal(await verdictsOn(twoMates, 'a1a8'), 'solved');
  assert.equal(await verdictsOn(ladder, 'b1b7', 'a2a8'), 'alsoMates solved');
  assert.equal(await verdictsOn(ladder, 'a2a7', 'b1c1', null), 'right alsoMates solved');
});

test('a move that lets the mate slip, stalemates or wins less is wrong', async () => {
  const [backRank, queen, fork] = unpack([
    'r5k1/5ppp/8/8/8/8/5PPP/1R4K1 b - - 0 1|a8a5 b1b8|1|mate',
    '6k1/8/6K1/8/8/8/8/5Q2 b - - 0 1|g8h8 f1f8|1|mate',
    `${FORK}|h7h6 d5c7 e8d7 c7a8|2|fork`,
  ]);
  assert.equal(await verdictsOn(backRank, 'h2h3'), 'noMate');
  assert.deepEqual(await attempt(queen, ['f1f7']), { verdicts: 'noMate', end: 'stalemate' });
  assert.equal(await verdictsOn(fork, 'd5f6'), 'wrong');
  assert.equal(await verdictsOn(fork, 'd5c7', 'h2h3'), 'right wrong');
});

test("a player's mistake is kept once, and any good move solves it", async () => {
  const moves = ['e2e4', 'e7e5', 'f1a6', 'b7a6'];
  const game = { startFen: START, moves, review: engine.review({ moves }) };
  assert.equal(keepMistakes(engine.newGame(), { ...game, colors: ['black'] }), 0);
  assert.equal(keepMistakes(engine.newGame(), { ...game, colors: ['white'] }), 1);
  assert.equal(keepMistakes(engine.newGame(), { ...game, colors: ['white', 'black'] }), 0);

  const [puzzle] = listMistakes();
  assert.deepEqual(puzzle.lead, ['e7e5']);
  assert.equal(await verdictsOn(puzzle, puzzle.line[0]), 'solved');
  assert.equal(await verdictsOn(puzzle, puzzle.line[0] === 'b1c3' ? 'g1f3' : 'b1c3'), 'alsoGood');
  assert.equal(await verdictsOn(puzzle, 'f1a6'), 'sameMistake');
  assert.equal(await verdictsOn(puzzle, 'g2g4'), 'wrong');
});

test('only so many mistakes are kept', () => {
  const random = seededRandom(1);
  const game = engine.newGame({ autoDraw: false });
  const reviewed = [];
  for (let view = game.view(); reviewed.length < MOST_MISTAKES + 60;) {
    const [move, best] = [random.pick(view.legal), random.pick(view.legal)];
    reviewed.push({
      ply: reviewed.length,
      color: view.turn,
      move,
      best,
      missed: [],
      instructive: true,
    });
    ({ view } = game.send({ type: 'move', by: view.turn, text: move }));
    if (view.end) break;
  }
  const { moves } = game.view();
  const colors = ['white', 'black'];
  const kept = keepMistakes(game, { startFen: START, moves, review: { moves: reviewed }, colors });
  assert.ok(kept > MOST_MISTAKES, `${kept}`);
  assert.equal(listMistakes().length, MOST_MISTAKES);
});
