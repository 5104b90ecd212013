// Players who tap or dictate: no message names a key, and the course needs none.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findParts, joinParts, listLanguages } from '../../ci/steps/languages.js';
import { LESSONS, closingWords } from '../../web/coach/lessons/course.js';
import { factsOf, judge } from '../../web/coach/lessons/judge.js';
import { ACTIONS, actionNamed, namesOf } from '../../web/input/actions.js';
import { readTyped } from '../../web/input/commands.js';
import { createText } from '../../web/support/text.js';
import { keyNamedIn, pageFaults } from '../support/catalogues.js';
import { engine } from '../support/engine.js';
import { Pupil } from '../support/lessons.js';
import { Board } from './support/board.js';

const LOCALES = listLanguages().map(({ locale }) => locale);
/** About five lines on a phone that is 375 pixels wide. */
const CARD_LENGTH = 220;
/** The page shows these only where there is a keyboard. */
const FOR_KEYBOARDS = /^(key|help)\./;

function textIn(locale, hasKeys = false) {
  const text = createText(
    joinParts('page', 'en'),
    joinParts('page', locale),
    locale === 'en' ? undefined : joinParts('engine', locale),
  );
  text.teach(engine);
  return Object.assign(text, { hasKeys });
}

test('a variant is used only while there are no keys, and only in its own language', () => {
  const counted = { 'n.one': '1 K', 'n.one.keyless': '1', 'n.other': '{count} K' };
  const messages = { ...counted, 'n.other.keyless': '{count}', a: 'A', 'a.keyless': 'a', b: 'B' };
  const text = createText({ locale: 'en', messages });
  const all = () => [text('a'), text('b'), text.counted('n', 1), text.counted('n', 2)];
  assert.deepEqual(all(), ['A', 'B', '1 K', '2 K']);
  text.hasKeys = false;
  assert.deepEqual(all(), ['a', 'B', '1', '2']);

  const partial = { locale: 'sr', messages: { a: 'Sr' } };
  const serbian = Object.assign(createText({ messages }, partial), { hasKeys: false });
  assert.deepEqual([serbian('a'), serbian.counted('n', 2)], ['Sr', '2']);
  assert.ok(pageFaults({ messages }, partial, 'sr').includes('missing: n.few.keyless'));
});

test('the search for keys finds each way of naming one, and passes files and words', () => {
  for (const [locale, keyed, plain] of [
    ['en', 'Press it|V lists them|Shift N|Use the arrows|then Enter|Y accepts', 'A rook on file D'],
    ['es', 'Pulsa la i griega|P dice|Mayúsculas N|e Intro', 'A la columna D. O no'],
    ['sr', 'Pritisnite|a Z za to|Šift N|strelicama', 'U redu, linije od A do H'],
  ]) {
    for (const message of [...keyed.split('|'), '{forwardKey}'])
      assert.ok(keyNamedIn(message, locale), message);
    assert.equal(keyNamedIn(plain, locale), undefined);
  }
});

for (const { locale, part, catalogue } of findParts('page')) {
  test(`${part || 'main'}, ${locale}: with no keys, no message names one`, () => {
    const { messages = {}, help = [] } = catalogue;
    const given = Object.keys(messages)
      .filter((id) => !FOR_KEYBOARDS.test(id))
      .map((id) => [id, messages[`${id}.keyless`] ?? messages[id]]);
    for (const { heading, items, keyless = items } of help)
      given.push(...keyless.map((item) => [heading, item]));
    const faults = given.flatMap(([id, message]) => {
      const key = keyNamedIn(message, locale);
      return key ? `${id}: ${key}` : [];
    });
    assert.deepEqual(faults, []);
    const orphans = Object.keys(messages).filter((id) => !(id.replace('.keyless', '') in messages));
    assert.deepEqual(orphans, []);
  });
}

/** A move that solves the step, or that the coach would hint at where it is played out. */
function rightMove({ runner: { step }, game, view }) {
  if (step.playOut) return engine.hint({ fen: view.startFen, moves: view.moves }).move;
  return view.legal.find((text) => {
    const copy = game.derive({});
    const command = { type: 'move', by: 'white', text };
    const { isSolved } = judge(step, factsOf(copy, command, copy.send(command)));
    copy.close();
    return isSolved;
  });
}

/** Carries out an action as the page does, for a button or for typed words. */
async function perform(pupil, { id, command, takes }, square = pupil.square) {
  pupil.square = square;
  await pupil.runner.notice({ action: id, square });
  if (command) await pupil.send({ ...command, square: takes && square });
}

/** Uses only the squares, the button on the card and those of a promotion. */
async function tap(pupil) {
  const { button, goal } = pupil.runner.step;
  if (button) return perform(pupil, actionNamed(button));
  const [, from, to, letter] = /(..)(..)?(.)?/.exec(goal.square ?? rightMove(pupil));
  if (pupil.view.selected !== from) await pupil.send({ type: 'square', square: from });
  if (to) await pupil.send({ type: 'square', square: to });
  const piece = { q: 'queen', r: 'rook', b: 'bishop', n: 'knight' }[letter];
  return piece && perform(pupil, actionNamed(piece));
}

/** Types the words that end the task or its hint, after a colon, or else a move. */
function dictate(pupil, text, lesson) {
  const { step } = pupil.runner;
  const source = text(`lesson.${lesson.id}.${step.id}.${step.button ? 'hint' : 'task'}`);
  const isSpeltOut = step.button || lesson.id === 'tour';
  const typed = isSpeltOut ? /: ([^:]+)\.$/.exec(source)[1] : rightMove(pupil);
  const command = readTyped(text, [['stepForward', 'exercise.next']], typed);
  if (!command) return pupil.move(typed);
  const square = command.rest ? pupil.game.readWords(command.rest).square : undefined;
  return perform(pupil, command.action, square);
}

for (const locale of LOCALES) {
  for (const [way, act] of Object.entries({ touch: tap, 'typed words': dictate })) {
    test(`${locale}: the whole course is finished by ${way}, and never names a key`, async () => {
      const text = textIn(locale);
      // A mate that is played out is the same work in every language.
      const lessons = LESSONS.filter(({ steps }) => locale === 'en' || !steps.at(-1).playOut);
      for (const lesson of lessons) {
        const pupil = new Pupil(lesson, text);
        for (let turns = 0; pupil.isComplete === undefined; turns += 1) {
          assert.ok(turns < 40, `Stuck at ${lesson.id}.${pupil.runner.step.id}`);
          if (pupil.state === 'finished') pupil.runner.next();
          else await act(pupil, text, lesson);
        }
        assert.equal(pupil.isComplete, true, lesson.id);
        assert.ok(!pupil.heard().includes(text('lessons.takenBack')), lesson.id);
        for (const task of pupil.shown) assert.equal(keyNamedIn(task, locale), undefined, task);
        pupil.game.close();
      }
    });
  }

  test(`${locale}: a task names the button that is on its card`, () => {
    const text = textIn(locale);
    for (const lesson of LESSONS) {
      for (const { id, button } of lesson.steps.filter((step) => step.button)) {
        const task = text(`lesson.${lesson.id}.${id}.task`);
        assert.ok(task.includes(text(`action.${button}`)), task);
      }
    }
  });

  test(`${locale}: the names of an exercise's buttons, and of every action, can be typed`, () => {
    const text = textIn(locale);
    const board = Board.playing();
    board.puzzle();
    const { buttons } = board.scene;
    for (const [id, label] of buttons.map(namesOf))
      assert.equal(readTyped(text, buttons, text(label))?.action.id, id);
    for (const { id } of ACTIONS)
      assert.equal(readTyped(text, [], text(`action.${id}`))?.action.id, id);
  });

  test(`${locale}: every task, hint and correction fits a phone`, () => {
    const cards = [true, false].flatMap((hasKeys) => {
      const text = textIn(locale, hasKeys);
      return LESSONS.flatMap((lesson) =>
        lesson.steps.flatMap((step, index) => {
          const words = (kind, { id } = step) => text(`lesson.${lesson.id}.${id}.${kind}`);
          const following = lesson.steps[index + 1];
          const onward = following?.fen
            ? text('lessons.onward')
            : following && words('task', following);
          const endings = [true, false].map((isComplete) =>
            closingWords(text, lesson, { isComplete }),
          );
          return [
            words('task'),
            `${words('hint')} ${text('hint.more')}`,
            ...(onward ? [onward] : endings).map((next) => `${words('done')} ${next}`),
            ...[step.slips ?? [], step.miss ?? []]
              .flat()
              .map((slip) => `${text(`slip.${slip}`)} ${text('lessons.takenBack')}`),
          ];
        }),
      );
    });
    assert.deepEqual(
      cards.filter((card) => card.length > CARD_LENGTH),
      [],
    );
  });
}

test('a player with keys must type the move that teaches typing', async () => {
  const text = textIn('en');
  const pupil = new Pupil(LESSONS[0], text);
  while (pupil.runner.step.id !== 'type') await tap(pupil);
  text.hasKeys = true;
  await pupil.send({ type: 'square', square: 'd2' });
  assert.match(await pupil.send({ type: 'square', square: 'd4' }), /this time type it/);
});

test('a repeated task is worded for how the player now plays', () => {
  const text = textIn('en', true);
  const pupil = new Pupil(LESSONS[0], text);
  assert.match(pupil.heard(), /arrow keys/);
  text.hasKeys = false;
  pupil.runner.repeat();
  assert.match(pupil.heard(), /^Files A to H.*go g1\.$/);
  assert.match(pupil.shown.at(-1), /go g1\.$/);
});
