import { App } from './app.js';
import { loadText } from './support/languages.js';

/** `<earshot-chess>`: what a page can ask of the game, which stops when it leaves the page. */
export class EarshotChess extends HTMLElement {
  /** @type {Promise<App> | null} */
  #app = null;
  #lifetime = new AbortController();

  connectedCallback() {
    if (!this.#app) this.open();
  }

  disconnectedCallback() {
    // One that is only being moved is back by then, and keeps its game.
    queueMicrotask(() => this.isConnected || this.close());
  }

  /** @protected */
  open() {
    this.#lifetime = new AbortController();
    const { signal } = this.#lifetime;
    this.#app = this.prepare(signal).then(({ text, host }) =>
      // Taken off the page meanwhile, it has nothing to start.
      signal.aborted ? new Promise(() => {}) : new App(this, text, signal, host),
    );
  }

  /** @protected */
  close() {
    this.#lifetime.abort();
    this.#app = null;
    this.replaceChildren();
  }

  /**
   * @protected
   * @param {AbortSignal} _signal
   * @returns {Promise<{ text: import('./support/text.js').Text, host?: import('./app.js').Host }>}
   */
  async prepare(_signal) {
    return { text: await loadText(this.getAttribute('locale')) };
  }

  /**
   * Starts a game at once if `opponent` is given, and otherwise fills in the form.
   * @param {Record<string, string>} parameters As in the page's address.
   */
  async start(parameters) {
    await (await this.app).starter.followParameters(parameters);
  }

  /** Goes back into the game that this browser saved, if there is one. */
  async resume() {
    await (await this.app).starter.resume();
  }

  /**
   * Puts a game on the board that the host carries to other boards.
   * @template {import('./online/link.js').Transport} Given
   * @param {Given} transport
   * @param {import('./online/connect.js').Beginning} from A game under way, or a new one's options.
   */
  async connect(transport, from = {}) {
    const [app, { connect, loadTexts }] = await Promise.all([
      this.app,
      import('./online/connect.js'),
    ]);
    await Promise.all([app.starter.ready, loadTexts(app)]);
    app.signal.throwIfAborted();
    return connect(app, transport, from);
  }

  /** The parts inside, for our own page. Hosts should not rely on them. */
  get app() {
    if (!this.#app) throw new Error('Add <earshot-chess> to the page before starting a game.');
    return this.#app;
  }
}
