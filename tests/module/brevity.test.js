// How many words a listener pays for, in each language.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LANGUAGES } from 'earshot-chess';
import { CROWDED, ratedPositions, squaresSaid, wordCount } from '../support/listening.js';
import { engine } from '../support/engine.js';
import { ask, newGame, typed } from '../support/play.js';
import { NEEDS_SHARED_DATA } from '../support/shared-data.js';

const LOCALES = LANGUAGES.map(({ locale }) => locale);
for (const locale of LOCALES) await engine.loadLocale(locale);

/** The longest answer of all that can be heard in these positions. */
function longestThreats(fens, speech) {
  let longest = '';
  for (const fen of fens) {
    const game = newGame({ fen, ...speech });
    for (const by of ['white', 'black']) {
      const text = ask(game, 'threats', { by });
      if (wordCount(text) > wordCount(longest)) longest = text;
    }
    game.close();
  }
  return longest;
}

for (const locale of LOCALES) {
  test(`in ${locale}, the most urgent danger takes at most 25 words`, () => {
    for (const style of ['normal', 'brief', 'notation']) {
      for (const files of ['letters', 'anna', 'nato']) {
        for (const listener of ['white', 'both']) {
          const text = longestThreats(CROWDED, { locale, style, files, listener });
          assert.ok(wordCount(text) <= 25, text);
        }
      }
    }
  });

  test(`in ${locale}, so it does in rated games`, NEEDS_SHARED_DATA, () => {
    const text = longestThreats(ratedPositions(), { locale, files: 'nato' });
    assert.ok(wordCount(text) <= 25, text);
  });

  test(`in ${locale}, the starting position takes at most 60 words`, () => {
    for (const style of ['normal', 'brief', 'notation']) {
      for (const files of ['letters', 'nato']) {
        const text = ask(newGame({ locale, style, files }), 'board');
        assert.ok(wordCount(text) <= 60, text);
      }
    }
  });

  test(`in ${locale}, a rated game's board takes 70 words on average`, NEEDS_SHARED_DATA, () => {
    const counts = ratedPositions().map((fen) => {
      const game = newGame({ fen, locale });
      const count = wordCount(ask(game, 'board'));
      game.close();
      return count;
    });
    const mean = counts.reduce((sum, count) => sum + count) / counts.length;
    assert.ok(mean <= 70, `${mean}`);
  });

  test(`in ${locale}, unknown words are refused in five, and a slip is met with its move`, () => {
    const game = newGame({ locale });
    const refusal = (text) => game.send(typed(game, text)).error.text;
    assert.ok(wordCount(refusal('banana split')) <= 5);
    assert.ok(wordCount(refusal('e44')) <= 12, refusal('e44'));
    assert.ok(squaresSaid(refusal('e44')).includes('e4'));
  });
}
