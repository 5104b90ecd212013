import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { LANGUAGES } from 'earshot-chess';
import { buildLanguages, findParts, joinParts, listLanguages } from '../../ci/steps/languages.js';
import { readCommand } from '../../web/input/commands.js';
import { createText } from '../../web/support/text.js';
import { engineFaults, pageFaults } from '../support/catalogues.js';
import { engine } from '../support/engine.js';
import { ask } from '../support/play.js';

const partsOf = (side, locale) => findParts(side).filter((part) => part.locale === locale);

const ENGLISH = joinParts('engine', 'en');
/** Ours no longer use it, but a host's catalogue may. */
delete ENGLISH.messages.uncovered;

const hasWords = (message) =>
  typeof message === 'string'
    ? /\p{L}/u.test(message.replace(/\{.*?\}/g, ''))
    : Object.entries(message).some(([key, inner]) => key !== '?' && hasWords(inner));
/** A translation may leave out these, which only arrange other messages, to be smaller. */
const WORDLESS = Object.fromEntries(
  Object.entries(ENGLISH.messages).filter(([, message]) => !hasWords(message)),
);

for (const { locale } of LANGUAGES.filter((language) => language.locale !== 'en')) {
  const spoken = joinParts('engine', locale);

  test(`${locale} has every part, message, slot and plural form, and nothing over`, () => {
    for (const side of ['engine', 'page']) {
      const [ours, theirs] = ['en', locale].map((tag) =>
        partsOf(side, tag)
          .map(({ part }) => part)
          .sort(),
      );
      assert.deepEqual(theirs, ours);
    }
    const messages = { ...WORDLESS, ...spoken.messages };
    assert.deepEqual(engineFaults(ENGLISH, { messages }, locale), []);
    for (const { part, catalogue } of partsOf('page', locale)) {
      const english = partsOf('page', 'en').find((found) => found.part === part).catalogue;
      assert.deepEqual(pageFaults(english, catalogue, locale), []);
    }
  });

  test(`${locale} counts in the engine as it does in the browser`, () => {
    const forms = ['zero', 'one', 'two', 'few', 'many', 'other'];
    const turn = { '?': 'number', ...Object.fromEntries(forms.map((form) => [form, `${form}.`])) };
    engine.addLocale({ locale: 'xx', plurals: spoken.plurals, messages: { turn } });
    for (let count = 1; count <= 125; count += 1) {
      const game = engine.newGame({ locale: 'xx', fen: `4k3/8/8/8/8/8/8/R3K3 w - - 0 ${count}` });
      assert.equal(ask(game, 'turn'), `${new Intl.PluralRules(locale).select(count)}.`);
      game.close();
    }
  });

  test(`each command in ${locale} finds its own action, in any case`, () => {
    const { commands } = joinParts('page', locale);
    for (const [id, phrases] of Object.entries(commands)) {
      for (const typed of phrases.flatMap((phrase) => [
        phrase,
        phrase.toUpperCase().normalize('NFD'),
      ])) {
        assert.equal(readCommand(commands, typed, spoken.spelling)?.action.id, id, typed);
      }
    }
  });
}

test('the comparison finds each kind of fault', () => {
  const page = { messages: { a: 'A', b: '{name}', 'n.one': '1', 'n.other': '{count}' } };
  const faulty = { messages: { b: '{ime}', c: 'C', 'n.one': 'jedan', 'n.other': '{count}' } };
  assert.deepEqual(pageFaults(page, faulty, 'sr'), [
    'missing: a',
    'missing: n.few',
    'surplus: c',
    'wrong slots: b',
    'wrong slots: n.one',
  ]);
  const counted = { '?': 'count', one: '1', other: '{count}' };
  const english = { a: 'A', b: '{to}', n: counted, r: { '?': 'reason', x: 'X' } };
  const messages = { b: '{count}', c: 'C', n: counted, r: { '?': 'reason' } };
  assert.deepEqual(engineFaults({ messages: english }, { messages }, 'sr'), [
    'missing: a',
    'wrong slots in b: to',
    'wrong slots in b: count',
    'missing plural in n: few',
    'missing case in r: x',
    'surplus: c',
  ]);
});

test("a part's English fills gaps, and leaves a translation as it is", () => {
  const text = createText(joinParts('page', 'en'), { locale: 'sr', messages: { a: 'Da' } });
  text.extend({ messages: { a: 'Yes', b: 'No' } });
  assert.deepEqual(
    [text('a'), text('b'), text.counted('library.games', 21)],
    ['Da', 'No', '21 games.'],
  );
  const serbian = createText(joinParts('page', 'en'), joinParts('page', 'sr'));
  assert.deepEqual(
    [21, 22, 12].map((count) => serbian.counted('replay.variations', count)),
    ['21 varijanta.', '22 varijante.', '12 varijanti.'],
  );
});

test('dropping in files adds a language, and a part', (context) => {
  const root = mkdtempSync(join(tmpdir(), 'earshot-languages-'));
  context.after(() => rmSync(root, { recursive: true }));
  for (const [path, catalogue] of Object.entries({
    'engine/speech/locales/pt-BR.json': { messages: { a: '1' } },
    'engine/speech/locales/pt-BR.coach.json': { messages: { b: '2' } },
    'web/locales/pt-BR.json': { name: 'Português', messages: { c: '3' } },
    'web/locales/coach.pt-BR.json': { messages: { d: '4' } },
  })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), `\ufeff${JSON.stringify(catalogue)}`);
  }
  const [language] = listLanguages(root);
  const { name, engine: spoken, engineParts, page, pageParts } = language;
  const built = (file) => JSON.parse(buildLanguages(root).get(file)).messages;
  assert.deepEqual(
    [name, ...[spoken, engineParts, page, pageParts.coach].map(built)],
    ['Português', { a: '1' }, { b: '2' }, { c: '3' }, { d: '4' }],
  );
});
