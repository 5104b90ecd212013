import assert from 'node:assert/strict';
import { joinParts } from '../../ci/steps/languages.js';
import { closingWords } from '../../web/coach/lessons/course.js';
import { DEFENCE_NODES, Runner } from '../../web/coach/lessons/runner.js';
import { createText } from '../../web/support/text.js';
import { engine } from './engine.js';

export const text = createText(joinParts('page', 'en'));

/** Takes the place of the page: the lesson's own runner, over a real session with no pauses. */
export class Pupil {
  said = [];
  /** Every task that has been on the card. */
  shown = [];
  /** Undefined until the lesson ends. */
  isComplete;
  state = 'open';

  constructor(lesson, words = text) {
    const { locale } = words;
    this.runner = new Runner(lesson, {
      text: words,
      setUp: ({ fen, moves: startMoves, rules, square }) => {
        this.game?.close();
        const options = { fen, startMoves, locale, listener: 'white', autoDraw: false, ...rules };
        this.game = engine.newGame(options);
        this.square = square;
        this.state = 'open';
        return this;
      },
      onStep: () => {},
      say: (said) => this.tell(said),
      copy: () => engine.loadGame(this.game.save(), { locale, listener: 'both' }),
      defend: async () => engine.search({ fen: this.view.fen, nodes: DEFENCE_NODES, seed: 1 }).move,
      coachHint: () => this.tell('The coach speaks.'),
      onEnd: (isComplete) => {
        this.isComplete = isComplete;
        return () => closingWords(words, lesson, { isComplete });
      },
      onOnward: () => this.tell('Onward.'),
    });
    this.runner.start();
  }

  get view() {
    return this.game.view();
  }

  /** Gives all that was said since last time. */
  heard() {
    return this.said.splice(0).join(' ');
  }

  /** Gives what the lesson says to it. */
  async send(command) {
    const reply = this.game.send({ by: 'white', ...command });
    assert.ok(reply.ok, reply.error?.text);
    const before = this.said.length;
    await this.runner.hear(command, reply);
    return this.said.slice(before).join(' ');
  }

  move(move) {
    return this.send({ type: 'move', text: move });
  }

  instruct(task, spoken) {
    this.shown.push(task);
    this.said.push(spoken);
  }

  tell(words) {
    this.said.push(words);
  }

  async pause() {
    this.state = 'open';
  }

  answer(command) {
    const reply = this.game.send({ by: 'black', ...command });
    assert.ok(reply.ok, reply.error?.text);
  }

  takeBack() {
    this.game.send({ type: 'requestUndo', by: 'white', plies: 1 });
    this.answer({ type: 'answer', accept: true });
  }
}
