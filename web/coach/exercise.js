import { Replay } from '../game/replay.js';
import { opposite } from '../game/match.js';
import { actionNamed } from '../input/actions.js';
import { html, setText } from '../support/dom.js';
import { goToBoard } from './arrival.js';
import { showCard } from './card.js';
import { giveHint } from './hints.js';

/**
 * @import { Color, Command, GameOptions, Reply } from '../../wasm-bridge/types.js'
 * @import { Coach } from './index.js'
 */

/**
 * @typedef {object} Plan
 * @property {string} title
 * @property {GameOptions} game The position, and any rules. Draws are not automatic unless it says.
 * @property {Color} person
 * @property {string} [square] Where the focus starts; by default, on the person's king.
 * @property {string[]} [commands] What the person may send besides moves and questions.
 * @property {(move: string, reply: Reply) => void} [onMove] After the person's move has been said.
 * @property {(command: Command, reply: Reply) => void} [onReply] After any command has been said.
 * @property {(action: string, details: import('../input/actions.js').Details) => void} [onAction]
 *   After any key, button or typed command.
 * @property {() => void} [onHint] By default, the coach's hint for the position.
 * @property {() => void} onNext Page Down.
 * @property {() => void} [onPrevious] Page Up; by default, as `onRestart`.
 * @property {() => void} onRestart Shift+Y.
 * @property {() => void} [onLeave] Shift+X; by default, back to the game or the form.
 */

const MOVING = ['square', 'move', 'promote', 'cancel'];

/** A position to solve, in a real session over the game being played, which waits. */
export class Exercise extends Replay {
  #coach;
  #plan;
  #lifetime = new AbortController();
  #task = html('p', { class: 'task' });
  #feedback = html('p', { class: 'feedback' });
  /** Ends when the exercise leaves the board. */
  signal = this.#lifetime.signal;
  /** @type {'open' | 'waiting' | 'finished'} The person may move only while it is open. */
  state = 'open';
  /** @type {HTMLElement | undefined} */
  card;
  messages = { refused: 'exercise.refused', back: 'exercise.back' };

  /**
   * Puts an exercise on the board, and goes there. Throws the engine's refusal of a bad position.
   * @param {Coach} coach
   * @param {Plan} plan
   */
  static begin(coach, plan) {
    const { table, screen, narrator, text } = coach;
    const isLeavingTable = table.isAtLiveTable && !table.replay?.guide;
    const exercise = table.show(new Exercise(coach, plan));
    exercise.#showCard();
    const own = Object.entries(exercise.view.pieces[plan.person]);
    screen.board.setCurrent(plan.square ?? own.find(([, piece]) => piece === 'king')?.[0] ?? 'e1');
    goToBoard(coach);
    if (isLeavingTable) narrator.say({ text: text('exercise.tableGoesOn') });
    return exercise;
  }

  /**
   * @param {Coach} coach
   * @param {Plan} plan
   */
  constructor(coach, plan) {
    const { engine, table } = coach;
    const rules = { autoDraw: false, ...table.speech, listener: plan.person, ...plan.game };
    const game = engine.newGame(rules);
    super(engine, { tags: {}, startFen: game.view().startFen, line: { steps: [] } }, () => ({}));
    this.game.close();
    this.game = game;
    this.#coach = coach;
    this.#plan = plan;
    this.person = plan.person;
    this.commands = ['ask', ...MOVING, ...(plan.commands ?? [])];
    /** @type {import('../game/replay.js').Guide} */
    this.guide = {
      takes: (action) => this.#perform(action),
      notice: (action, details) => this.#later(() => plan.onAction?.(action, details)),
    };
    this.#update();
  }

  get actor() {
    return this.#plan.person;
  }

  /**
   * Says and shows what to do. Shift+N says it again.
   * @param {string} task
   * @param {string} [spoken] If more or less is to be said than shown.
   */
  instruct(task, spoken = task) {
    setText(this.#task, task);
    setText(this.#feedback, '');
    this.#task.dataset.spoken = spoken;
    this.#coach.narrator.say({ text: spoken });
  }

  /**
   * Says and shows how the last attempt went.
   * @param {string} feedback
   * @param {string} [sound]
   */
  tell(feedback, sound) {
    setText(this.#feedback, feedback);
    this.#coach.narrator.say({ text: feedback, sound });
  }

  /** Waits as the bot does, so that the last thing said is heard. Never ends if the exercise does. */
  pause() {
    this.state = 'waiting';
    return new Promise((resolve) => {
      const wake = () => resolve((this.state = 'open'));
      const timer = setTimeout(wake, 1000 * this.#coach.preferences.get('replyPause'));
      this.signal.addEventListener('abort', () => clearTimeout(timer));
    });
  }

  /**
   * Sends a command for the other side, or for whoever it names, and says what comes of it.
   * @param {Command} command Such as `{ type: 'move', text: 'e7e5' }`.
   */
  answer(command) {
    const reply = this.#send({ by: opposite(this.actor), ...command });
    this.#coach.table.redraw(command.type === 'move');
    this.#coach.narrator.say(...reply.events);
    return reply;
  }

  /** Takes moves back without a word. */
  takeBack(plies = 1) {
    this.#send({ type: 'requestUndo', by: this.actor, plies });
    this.#send({ type: 'answer', by: opposite(this.actor), accept: true });
    this.#coach.table.redraw(false);
  }

  /**
   * @param {Command} command The person's.
   * @returns {Reply}
   */
  act(command) {
    if (command.type !== 'ask' && this.state !== 'open') {
      const text = this.#coach.text(`exercise.${this.state === 'waiting' ? 'wait' : 'finished'}`);
      const error = { code: 'exercise', text, sound: 'illegal', data: {} };
      return { ok: false, error, events: [], view: this.view };
    }
    const reply = this.#send({ by: this.actor, ...command });
    const move = reply.events.find(({ type }) => type === 'move')?.data.move;
    this.#later(() => this.#plan.onReply?.(command, reply));
    if (move) this.#later(() => this.#plan.onMove?.(move, reply));
    return reply;
  }

  close() {
    this.#lifetime.abort();
    super.close();
  }

  /** @param {() => void} callback Runs once the page has said what it has to. */
  #later(callback) {
    queueMicrotask(() => this.signal.aborted || callback());
  }

  /** @param {Command} command */
  #send(command) {
    const reply = this.game.send(command);
    this.#update();
    return reply;
  }

  #update() {
    this.view = this.game.view();
    this.study.save = this.game.save();
  }

  /** @param {string} action */
  #perform(action) {
    const { narrator, table, text } = this.#coach;
    const { onHint = () => giveHint(this.#coach), onNext, onRestart, onLeave } = this.#plan;
    const refuse = () => table.refuseAway();
    const isFinished = this.state === 'finished';
    /** @type {Record<string, (() => unknown) | undefined>} */
    const handlers = {
      hint: isFinished ? () => narrator.refuse(text('exercise.finished')) : onHint,
      comment: () => narrator.say({ text: this.#task.dataset.spoken ?? '' }),
      stepForward: onNext,
      stepBack: this.#plan.onPrevious ?? onRestart,
      tryAgain: onRestart,
      leaveReplay: onLeave,
      firstMove: refuse,
      finalMove: refuse,
      review: refuse,
    };
    handlers[action]?.();
    return Boolean(handlers[action]);
  }

  #showCard() {
    const { screen, text } = this.#coach;
    const labels = {
      hint: 'action.hint',
      comment: 'exercise.repeat',
      tryAgain: 'action.tryAgain',
      stepForward: 'exercise.next',
      leaveReplay: 'exercise.leave',
    };
    const buttons = Object.entries(labels).map(([id, label]) =>
      screen.actionButton(actionNamed(id), text(label)),
    );
    const content = [this.#task, this.#feedback, html('div', { class: 'buttons' }, ...buttons)];
    this.card = showCard(this.#coach, this.signal, this.#plan.title, ...content);
  }
}
