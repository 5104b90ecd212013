import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { assertHas, assertSpeakable } from '../support/checks.js';
import { engine } from '../support/engine.js';
import { eventTypes } from '../support/events.js';
import { newBotGame, newGame } from '../support/play.js';
import {
  CASTLING,
  CHECKMATED,
  COLORS,
  FIFTY_MOVES_NEAR,
  PROMOTION,
  SQUARES,
  START,
} from '../support/positions.js';
import { seededRandom } from '../support/random.js';
import { Referee } from '../support/referee.js';

const FENS = [START, CASTLING, PROMOTION, PROMOTION, FIFTY_MOVES_NEAR, CHECKMATED];

/** Mostly what a player might well do next, and sometimes nonsense. */
function randomCommand({ pick, below }, view) {
  const move = pick(view.legal) ?? 'e2e4';
  const noise = Array.from({ length: below(7) }, () => pick([...'abcehBNKQO01278x-=+ é'])).join('');
  const common = [
    { type: 'square', square: pick(view.targets) ?? move.slice(0, 2) },
    { type: 'square', square: pick(SQUARES) },
    { type: 'move', text: move.slice(0, 4) },
    { type: 'move', text: noise },
    { type: 'promote', piece: pick(['queen', 'knight', 'king']) },
    { type: 'answer', accept: below(3) === 0 },
    { type: 'ask', what: pick(['board', 'status', 'time', 'lastMove']) },
  ];
  const rare = [
    { type: pick(['cancel', 'offerDraw', 'claimDraw']) },
    { type: pick(['cancel', 'cancel', 'resign']) },
    { type: 'requestUndo', plies: 1 + below(2) },
    { type: 'requestHints' },
    { type: 'importFen', fen: pick([...FENS, noise]) },
    { type: 'tick', by: undefined },
    { type: pick(['square', 'move', noise]), square: noise, text: pick([7, null, [noise]]) },
  ];
  return { by: below(4) ? view.turn : pick(COLORS), ...pick(below(5) ? common : rare) };
}

function assertConsistent(view) {
  const referee = new Referee(view.startFen);
  for (const move of view.moves) referee.play(move);
  assert.equal(view.fen, referee.fen);
  assert.equal(view.winner !== null, view.end === 'checkmate' || view.end === 'resignation');
  assert.equal(view.deadline !== null, view.options.turnSeconds > 0 && !view.end);
  if (view.end) assertHas(view, { legal: [], selected: null, promotion: null });
  else assert.deepEqual(view.legal.toSorted(), referee.legal);
  if (view.selected) assert.ok(view.pieces[view.turn][view.selected]);
  const bracketed = SQUARES.filter((square) => view.labels[square].startsWith('['));
  assert.deepEqual(bracketed, view.selected ? [view.selected] : []);
}

function assertFollows(before, reply) {
  const { ok, error, events, view } = reply;
  for (const { text } of ok ? events : [...events, error]) assertSpeakable(text);
  const timerActed = eventTypes(reply).some((type) => type === 'timeUp' || type === 'timeWarning');
  if (!ok && !timerActed) assert.deepEqual([events, view], [[], before]);
  if (!timerActed && !isDeepStrictEqual(view, before)) {
    assert.ok(view.revision > before.revision, 'a change raises the revision');
    assert.notDeepEqual(events, [], 'no change is silent');
  }
}

/** A game loaded from the save has the same view, and saves the same. */
function loadCopy(game, now) {
  const save = game.save({ now });
  const copy = engine.loadGame(save, { now });
  assert.deepEqual([copy.view(), copy.save({ now })], [game.view(), save]);
  return copy;
}

test('whatever is sent, the game stays consistent, says sentences, and is matched by its save', () => {
  const heard = new Set();
  for (let seed = 0; seed < 120; seed++) {
    const random = seededRandom(seed);
    const game = random.pick([newGame, newGame, newBotGame])({
      seed,
      fen: random.pick(FENS),
      listener: random.pick([...COLORS, 'both', 'spectator']),
      turnSeconds: random.pick([0, 15]),
      autoDraw: random.pick([true, false]),
      drawClaims: random.pick([true, false]),
      showCoordinates: random.pick([true, false]),
    });
    let view = game.view();
    let copy = loadCopy(game, 0);
    for (let step = 0; step < 60; step++) {
      const command = { ...randomCommand(random, view), now: step * 1000 };
      const reply = game.send(command);
      try {
        assertFollows(view, reply);
        assertConsistent(reply.view);
        assert.deepEqual(copy.send(command), reply);
        if (reply.ok && random.below(4) === 0) {
          copy.close();
          copy = loadCopy(game, command.now);
        }
      } catch (cause) {
        throw new Error(`seed ${seed}, step ${step}: ${JSON.stringify(command)}`, { cause });
      }
      for (const type of eventTypes(reply)) heard.add(type);
      view = reply.view;
    }
    game.close();
    copy.close();
  }
  const hardToReach = [
    'promotion',
    'promotionCancelled',
    'undone',
    'lapsed',
    'declined',
    'timeUp',
    'end',
  ];
  assert.deepEqual(
    hardToReach.filter((type) => !heard.has(type)),
    [],
  );
});
