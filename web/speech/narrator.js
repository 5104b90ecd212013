/**
 * An engine event or refusal is one.
 * @typedef {{ text: string, sound?: string, marks?: string[] }} Utterance
 */

/** Everything for the ear goes through here, so that what is said is also kept as text. */
export class Narrator {
  #app;

  /** @param {import('../app.js').App} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * Says the texts as one message, and plays their sounds in turn.
   * @param {Utterance[]} utterances
   */
  say(...utterances) {
    this.#app.sounds.play(utterances.flatMap(({ sound }) => sound ?? []));
    const message = utterances.flatMap(({ text }) => text || []).join(' ');
    if (!message) return;
    this.#app.screen.board.mark(
      'named',
      utterances.flatMap(({ marks }) => marks ?? []),
    );
    this.#app.log.add(message);
    this.mention(message, false);
  }

  /**
   * Says what is already on the page, or is of no use later, and keeps it out of the history.
   * @param {string} message
   */
  mention(message, transient = true) {
    const { emit, text, announcer, voice } = this.#app;
    // A host that cancels the event will say it.
    if (!emit('speech', { text: message, transient, locale: text.locale })) return;
    announcer.announce(message);
    voice?.speak(message);
  }

  /**
   * Says why the page will not do something.
   * @param {string} reason
   */
  refuse(reason) {
    this.say({ text: reason, sound: 'illegal' });
    return reason;
  }

  edge() {
    this.#app.sounds.play(['edge']);
  }

  /**
   * Says a past message again, without adding it to the history.
   * @param {import('../panels/message-log.js').Step} step
   */
  recall(step) {
    const { message, atEdge } = this.#app.log.step(step);
    if (atEdge) this.edge();
    if (message) this.mention(message);
  }
}
