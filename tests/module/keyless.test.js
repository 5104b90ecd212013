// What is said to a listener who has no keyboard.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LANGUAGES } from 'earshot-chess';
import { findParts, joinParts } from '../../ci/steps/languages.js';
import { engine } from '../support/engine.js';
import { said } from '../support/events.js';
import { ask, newGame, play } from '../support/play.js';
import { PROMOTION } from '../support/positions.js';

/** A word for pressing or for a key, a key's slot, or a letter that stands alone within a text.
 * Pressure and key squares are chess. */
const namesAKey = (text) =>
  /\b(press(?!ure)|pulsa|pritis(?!ak|ka)|keys?\b(?! square)|tecla|taster|shift|mayúsculas)|šift|Key\}/i.test(
    text,
  ) || /[^.!?] [B-Z][ ,.]/.test(text);

const textsOf = (message) =>
  typeof message === 'string' ? [message] : Object.values(message).flatMap(textsOf);

/** Every text that is not replaced. A variant may be reached from any message, so all count. */
const keyedTexts = (messages) =>
  Object.entries(messages)
    .filter(([id]) => !(`${id}.keyless` in messages))
    .flatMap(([, message]) => textsOf(message))
    .filter(namesAKey);

for (const { locale } of LANGUAGES) {
  test(`in ${locale}, each message of the engine or the puzzles that names a key has a variant`, () => {
    const spoken = joinParts('engine', locale).messages;
    const puzzles = findParts('page').find((it) => it.locale === locale && it.part === 'puzzles');
    for (const id of ['answerKeys', 'promotionChoices', 'promotionLetters'])
      assert.ok(namesAKey(spoken[id]), id);
    assert.deepEqual([spoken, puzzles.catalogue.messages].flatMap(keyedTexts), []);
  });
}

const offer = (game) => said(game.send({ type: 'offerDraw', by: 'white' }));

test('a prompt names its choices, by words that can be typed', () => {
  assert.equal(offer(newGame({ keys: false })), 'North offers a draw. Accept or decline.');
  const game = newGame({ fen: '7k/P7/8/8/8/8/8/K7 w', keys: false });
  assert.equal(
    said(play(game, 'a8')),
    'Promotion on A8. Promote to queen, rook, bishop or knight?',
  );
  assert.deepEqual(play(game, 'rook').view.moves, ['a7a8r']);
});

test('the setting is derived and can be changed, but is not saved', () => {
  const game = newGame({ fen: PROMOTION, keys: false });
  assert.equal(game.save(), newGame({ fen: PROMOTION }).save());
  assert.doesNotMatch(offer(game.derive()), /Press/);
  assert.match(offer(game.derive({ keys: true })), /Press/);
  assert.match(offer(engine.loadGame(game.save())), /Press/);
  assert.doesNotMatch(offer(engine.loadGame(game.save(), { keys: false })), /Press/);
  game.setSpeech({ style: 'brief' });
  assert.doesNotMatch(offer(game), /Press/);
  game.setSpeech({ keys: true });
  assert.match(ask(game, 'request'), /Press/);
});

test('a catalogue’s own variant is used, and else its own message before an English variant', () => {
  const heard = (messages) => {
    engine.addLocale({ locale: 'xx', messages });
    return offer(newGame({ locale: 'xx', keys: false }));
  };
  assert.match(heard({ 'answerKeys.keyless': 'Ja oder nein?' }), /Ja oder nein\?$/);
  assert.match(heard({ answerKeys: 'J oder N?' }), /J oder N\?$/);
  assert.match(heard({}), /Accept or decline\.$/);
});
