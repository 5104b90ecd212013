import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { LESSONS } from '../../web/coach/lessons/course.js';
import { lessonsDone, noteDone, store } from '../../web/coach/lessons/progress.js';
import slips from '../../web/coach/lessons/slips.json' with { type: 'json' };
import english from '../../web/locales/lessons.en.json' with { type: 'json' };
import { engine } from '../support/engine.js';
import { Pupil, text } from '../support/lessons.js';

/** Every right move of each step, when the steps before it were solved by their first. */
const ANSWERS = {
  tour: { putDown: 'g1f3', type: 'd2d4' },
  rook: { file: 'd1d5', rank: 'd5a5' },
  bishop: { out: 'b2d4', turn: 'd4b6' },
  queen: { straight: 'd1d5', diagonal: 'd5f3' },
  king: { step: 'e1d2 e1e2 e1f2', take: 'd2e3' },
  knight: { leap: 'g1f3 g1h3', aim: 'c1a2 c1e2', take: 'a2c3' },
  pawn: { double: 'e2e4', take: 'e4f5' },
  check: { give: 'a1e1 a1a8', flee: 'e1d1 e1f1 e1f2', block: 'd2e3', take: 'b5e8' },
  checkmate: { edge: 'a7e7 a7a8 a7b8', corner: 'f1f8' },
  castling: { short: 'e1g1', long: 'e1c1' },
  enPassant: { take: 'e5d6' },
  promotion: { queen: 'e7e8q', knight: 'f7f8n' },
  stalemate: { make: 'f1c4 f1f7', avoid: 'f7f8r' },
  repetition: { second: 'h5e8', back: 'e8h5', third: 'h5e8' },
  fiftyMoves: { reach: 'e3d2 e3e2 e3f2 e3d3 e3f3 e3d4 e3e4 e3f4', reset: 'b2b3 b2b4' },
  material: { take: 'e2d2' },
  backRank: {
    one: 'd1d8',
    offer: 'e2e8',
    finish: 'e1e8',
    escape: 'f2f3 g2g3 h2h3 f2f4 g2g4 h2h4 a7a1 g1f1',
  },
  rookMate: { pattern: 'a1a8' },
  centre: { pawn: 'd2d4 e2e4', knight: 'f3d4 f3e5' },
  develop: {
    first: 'b1c3 g1e2 g1f3 f1e2 f1d3 f1c4 f1b5',
    second: 'g1e2 g1f3 f1e2 f1d3 f1c4 f1b5',
  },
  castleEarly: { clear: 'f1e2 f1d3 f1c4 f1b5', castle: 'e1g1' },
  queenLater: { chase: 'b1c3' },
  structure: { doubled: 'g1f3', isolated: 'd2c3' },
  values: { trade: 'e4c6', guarded: 'd1a4' },
  tactics: {
    fork: 'd5c7',
    forkWin: 'c7a8',
    pin: 'a1e1',
    pinWin: 'f2e1',
    skewer: 'h1h5',
    skewerWin: 'h5a5',
  },
  activeKing: { walk: 'g1f2 g1g2', lead: 'e5d6 e5e6 e5f6' },
  boardView: { take: 'e3b6' },
  planAhead: { plan: 'h2h3 h2h4', answer: 'b2c3' },
};

/** What solves the steps that want no move, by their buttons or their names. */
const DEEDS = {
  arrows: (pupil) => pupil.runner.notice({ action: 'right', square: 'g1' }),
  pickUp: (pupil) => pupil.send({ type: 'square', square: 'g1' }),
  lastMove: (pupil) => pupil.send({ type: 'ask', what: 'lastMove' }),
  readBoard: (pupil) => pupil.send({ type: 'ask', what: 'board' }),
  moves: (pupil) => pupil.send({ type: 'ask', what: 'moves', square: 'c3' }),
  attackers: (pupil) => pupil.send({ type: 'ask', what: 'attackers', square: 'c3' }),
  threats: (pupil) => pupil.send({ type: 'ask', what: 'threats' }),
  help: (pupil) => pupil.runner.notice({ action: 'help' }),
  offerDraw: (pupil) => pupil.send({ type: 'offerDraw' }),
};

const NODES = 100_000;
const lessonNamed = (name) => LESSONS.find(({ id }) => id === name);
const answersOf = (lesson, step) => ANSWERS[lesson.id]?.[step.id]?.split(' ') ?? [];
const search = (fen, moves = []) => engine.search({ fen, moves, nodes: NODES, seed: 1 });

async function solve(pupil, lesson, move) {
  const { step } = pupil.runner;
  if (step.playOut) {
    while (pupil.state === 'open') {
      const { startFen, moves } = pupil.view;
      assert.ok(moves.length < 60, 'No mate in 30 moves.');
      // A pupil who only follows the coach's hints must get there.
      const hinted = engine.hint({ fen: startFen, moves }).move;
      assert.doesNotMatch(await pupil.move(hinted), /taken back/);
    }
    assert.equal(pupil.view.end, 'checkmate');
  } else if (ANSWERS[lesson.id]?.[step.id]) {
    const heard = await pupil.move(move ?? answersOf(lesson, step)[0]);
    assert.ok(heard.startsWith(text(`lesson.${lesson.id}.${step.id}.done`)), `${move}: ${heard}`);
  } else await DEEDS[step.button ?? step.id](pupil);
}

/** A pupil who has come to this step by the first answers. */
async function reach(lesson, step) {
  const pupil = new Pupil(lesson);
  for (const earlier of lesson.steps.slice(0, lesson.steps.indexOf(step))) {
    assert.equal(pupil.runner.step, earlier);
    await solve(pupil, lesson);
    if (pupil.state === 'finished') pupil.runner.next();
  }
  assert.equal(pupil.runner.step, step);
  return pupil;
}

const at = (name, id) => {
  const lesson = lessonNamed(name);
  return reach(
    lesson,
    lesson.steps.find((step) => step.id === id),
  );
};

for (const lesson of LESSONS) {
  test(`${lesson.id}: each right answer leads on, and every other move is taken back`, async () => {
    for (const step of lesson.steps) {
      const answers = answersOf(lesson, step);
      const pupil = await reach(lesson, step);
      const { fen, legal } = pupil.view;
      assert.ok(pupil.heard().includes(text(`lesson.${lesson.id}.${step.id}.task`)));
      pupil.runner.hint();
      assert.ok(pupil.heard().startsWith(text(`lesson.${lesson.id}.${step.id}.hint`)));
      for (const move of step.playOut ? [] : legal.filter((each) => !answers.includes(each))) {
        assert.match(await pupil.move(move), /\w.* The move is taken back/, `${step.id}: ${move}`);
        assert.deepEqual([pupil.view.fen, pupil.view.end, pupil.runner.step], [fen, null, step]);
      }
      await solve(pupil, lesson);
      if (step === lesson.steps.at(-1)) assert.equal(pupil.isComplete, true);

      for (const move of answers.slice(1)) {
        const other = await reach(lesson, step);
        await solve(other, lesson, move);
        if (other.state === 'finished') continue;
        other.runner.hint();
        other.runner.hint();
        assert.match(other.heard(), /One answer: White/, `${move} leads to a dead end.`);
      }
    }
  });
}

test('the search agrees that the taught move is clearly better than every other', async () => {
  const claims = 'tactics.fork tactics.pin tactics.skewer values.guarded activeKing.lead';
  for (const [name, id] of claims.split(' ').map((claim) => claim.split('.'))) {
    const { fen, legal } = (await at(name, id)).view;
    const isTaught = (move) => ANSWERS[name][id].includes(move);
    const worth = (move) => -search(fen, [move]).score;
    const taught = Math.min(...legal.filter(isTaught).map(worth));
    const other = Math.max(...legal.filter((move) => !isTaught(move)).map(worth));
    assert.ok(taught > 100 && taught > other + 100, `${id}: ${taught} against ${other}`);
  }
  const { fen } = (await at('values', 'trade')).view;
  assert.ok(search(fen, ['e4c6']).score < search(fen, ['e4g6']).score - 100);
});

test('the search agrees with each claim about a mate or a lost game', async () => {
  const fenAt = async (name, id) => (await at(name, id)).view.fen;
  assert.equal(search(await fenAt('backRank', 'offer')).mate, 2);
  assert.equal(search(await fenAt('stalemate', 'avoid'), ['f7f8r', 'h7h6']).mate, 1);
  assert.ok(search(await fenAt('fiftyMoves', 'reach'), ['h2h3']).score > 200);
  const escape = await fenAt('backRank', 'escape');
  assert.equal(search(escape, ['a7b7']).mate, 1);
  for (const move of ANSWERS.backRank.escape.split(' ')) {
    assert.equal(search(escape, [move]).mate, null, move);
  }
});

test('the drawn lessons end in their own kinds of draw', async () => {
  for (const [name, id, end] of [
    ['stalemate', 'make', 'stalemate'],
    ['repetition', 'third', 'repetition'],
    ['fiftyMoves', 'reach', 'fifty_moves'],
    ['material', 'take', 'insufficient_material'],
    ['agreement', 'offer', 'agreement'],
  ]) {
    const pupil = await at(name, id);
    await solve(pupil, lessonNamed(name));
    assert.equal(pupil.view.end, end);
  }
});

test('a wrong move is told what was wrong with it', async () => {
  const pupil = await at('checkmate', 'corner');
  assert.match(await pupil.move('Qf7'), /^Careful: Black has no move/);
  assert.match(await pupil.move('Qf6'), /^Check, but/);
  assert.match(await pupil.move('Qf2'), /^That does not attack/);
  const mating = await at('queenMate', 'play');
  assert.match(await mating.move('Qd4'), /Careful\. .*queen on D4.*taken back/);
  assert.deepEqual(mating.view.moves, []);
});

test('a position is read out, and the second hint gives a move without playing it', async () => {
  const pupil = await at('enPassant', 'take');
  assert.match(pupil.heard(), /^En passant\. Your pieces: .*E5.*Black's .*D5.*D7 to D5.*When a/);
  pupil.runner.hint();
  pupil.heard();
  pupil.runner.hint();
  assert.match(pupil.heard(), /^One answer: White moves pawn .*D6/);
  assert.deepEqual(pupil.view.moves, ['d7d5']);
});

test('a skipped step leaves the lesson undone until it is solved', async () => {
  const pupil = new Pupil(lessonNamed('castling'));
  pupil.runner.next();
  await pupil.move('O-O-O');
  assert.equal(pupil.isComplete, false);
  pupil.runner.previous();
  await pupil.move('O-O');
  assert.equal(pupil.isComplete, true);
});

test('the catalogue has the words of every step and slip, and no others', () => {
  const steps = LESSONS.flatMap((lesson) => lesson.steps);
  const wanted = [
    ...LESSONS.flatMap(({ id, steps: own }) => [
      `lesson.${id}`,
      ...own.flatMap((step) =>
        ['task', 'hint', 'done'].map((end) => `lesson.${id}.${step.id}.${end}`),
      ),
    ]),
    ...steps
      .flatMap((step) => [step.slips ?? [], step.miss ?? []].flat())
      .map((id) => `slip.${id}`),
  ];
  const given = Object.keys(english.messages).filter((id) => !/^lessons\.|\.keyless$/.test(id));
  assert.deepEqual(new Set(given), new Set(wanted));
  assert.deepEqual(new Set(Object.keys(slips)), new Set(steps.flatMap((step) => step.slips ?? [])));
});

test('progress opens the first format, and outlives a damaged record', () => {
  const fixture = readFileSync(new URL('../fixtures/lessons-1.json', import.meta.url), 'utf8');
  store.writeText('1', fixture);
  noteDone('pawn');
  assert.deepEqual([...lessonsDone()], ['tour', 'rook', 'enPassant', 'pawn']);

  for (const damaged of ['', '{"done":["ro', 'null', '7', '{"done":"rook"}', '{"done":[1]}']) {
    store.writeText('1', damaged);
    noteDone('pawn');
    assert.deepEqual([...lessonsDone()], ['pawn']);
  }
});
