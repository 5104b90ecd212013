import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FIRST_ESTIMATE } from '../../web/strengths.js';
import { assertThrowsCode } from '../support/checks.js';
import { engine } from '../support/engine.js';

const after = (opponent, ...outcomes) =>
  engine.estimateRating(outcomes.map((outcome) => ({ opponent, outcome })));

/** The estimate after each game of a player who meets it, and scores just as Elo's curve says. */
function matched(strengths) {
  const games = [];
  let owed = 0.5;
  let opponent = 600;
  return strengths.map((strength) => {
    owed += 1 / (1 + 10 ** ((opponent - strength) / 400));
    games.push({ opponent, outcome: owed >= 1 ? 'win' : 'loss' });
    owed %= 1;
    return (opponent = engine.estimateRating(games));
  });
}

test('a win raises the estimate, a loss lowers it, and a draw draws it to the opponent', () => {
  assert.deepEqual([after(600), after(600, 'win'), after(600, 'loss')], [FIRST_ESTIMATE, 880, 400]);
  assert.ok(Math.abs(after(1500, ...Array(8).fill('draw')) - 1500) <= 50);
});

test('it finds a beginner, a club player and an expert within twelve games', () => {
  for (const strength of [450, 900, 1500, 2200]) {
    const found = matched(Array(12).fill(strength)).at(-1);
    assert.ok(Math.abs(found - strength) <= 150, `${strength}: ${found}`);
  }
});

test('it follows a player who improves', () => {
  const found = matched([...Array(40).fill(900), ...Array(20).fill(1300)]);
  assert.ok(Math.abs(found[39] - 900) <= 100 && Math.abs(found[59] - 1300) <= 100, `${found}`);
});

test('it stays among the ratings that the bot can play, however long the run', () => {
  assert.equal(after(400, ...Array(2000).fill('loss')), 400);
  assert.equal(after(2800, ...Array(2000).fill('win')), 2800);
});

test('games that are ill described are refused', () => {
  const game = { opponent: 900, outcome: 'win' };
  const faulty = [null, {}, { ...game, opponent: 2801 }, { ...game, outcome: 'won' }];
  for (const games of [undefined, game, ...faulty.map((each) => [game, each])])
    assertThrowsCode(() => engine.estimateRating(games), 'bad_option');
});
