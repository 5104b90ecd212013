// The host's end of a board in an iframe. It is built into one file, to copy to any site.

import { LINK_CALLS, openChannel } from './messages.js';

/** @import { Transport } from '../online/link.js' */

/**
 * @typedef {object} FrameOptions
 * @property {string | URL} src The address of frame.html.
 * @property {string} [title]
 * @property {Record<string, unknown>} [attributes] The element's, and --earshot-* properties.
 * @property {('speech' | 'sound')[]} [takeOver]
 */

/** Has the element's methods, each giving a promise. The element's events fire on `iframe`. */
export class ChessFrame {
  iframe = document.createElement('iframe');
  #post;
  #lifetime = new AbortController();
  #isReady = false;
  #lastId = 0;
  /** @type {Map<number, { message: any, resolve: (value: any) => void, reject: (error: Error) => void }>} */
  #unanswered = new Map();
  /** @type {Map<number, Transport>} */
  #transports = new Map();

  /** @param {FrameOptions} options */
  constructor({ src, title = 'Chess', attributes = {}, takeOver = [] }) {
    const address = new URL(src, document.baseURI);
    for (const [name, value] of Object.entries(attributes)) {
      if (value !== null && value !== undefined) address.searchParams.set(name, String(value));
    }
    address.searchParams.set('host', location.origin);
    address.searchParams.set('take-over', takeOver.join());
    // For invitations to a table. After the hash, it is not sent to the frame's server.
    address.hash = encodeURIComponent(location.href);
    Object.assign(this.iframe, { title, allow: 'autoplay; clipboard-write', src: address.href });
    this.#post = openChannel(
      () => this.iframe.contentWindow,
      address.origin,
      (message) => this.#hear(message),
      this.#lifetime.signal,
    );
  }

  /** @param {Record<string, unknown>} attributes Null removes one. */
  set(attributes) {
    return this.#call('set', { attributes });
  }

  /** @param {Record<string, string>} parameters */
  start(parameters) {
    return this.#call('start', { parameters });
  }

  resume() {
    return this.#call('resume');
  }

  focus() {
    // Some browsers let a frame from another origin move the focus only once it has it.
    this.iframe.focus();
    return this.#call('focus');
  }

  /**
   * @param {Transport} transport
   * @param {object} [from] A snapshot, or the options of a new game.
   */
  async connect(transport, from) {
    if (typeof transport?.send !== 'function')
      throw new TypeError('A transport needs a function named send.');
    const { seat, keepsTime, follows, actions } = transport;
    const connecting = this.#call('connect', { seat, keepsTime, follows, actions, from });
    const link = this.#lastId;
    this.#transports.set(link, transport);
    await connecting.catch((error) => {
      this.#transports.delete(link);
      throw error;
    });
    const calls = Object.entries(LINK_CALLS).map(([call, names]) => [
      call,
      (/** @type {unknown[]} */ ...given) =>
        this.#call(call, {
          link,
          ...Object.fromEntries(names.map((name, at) => [name, given[at]])),
        }),
    ]);
    return /** @type {Record<keyof LINK_CALLS, (...given: any[]) => Promise<any>>} */ (
      Object.fromEntries(calls)
    );
  }

  remove() {
    this.#lifetime.abort();
    this.iframe.remove();
    this.#giveUp('The frame was removed.');
  }

  /**
   * @param {string} earshot
   * @param {object} [fields]
   * @returns {Promise<any>}
   */
  #call(earshot, fields) {
    return new Promise((resolve, reject) => {
      if (this.#lifetime.signal.aborted) throw new Error('The frame was removed.');
      // Copied now, so that what cannot be posted is refused here and not when the frame is ready.
      const message = structuredClone({ ...fields, earshot, id: ++this.#lastId });
      this.#unanswered.set(message.id, { message, resolve, reject });
      if (this.#isReady) this.#post(message);
    });
  }

  /** @param {import('./messages.js').Message} message */
  #hear({ earshot, id, value, error, code, data, link, fact, type, detail }) {
    const transport = this.#transports.get(link);
    if (earshot === 'ready') this.#greet();
    else if (earshot === 'send') transport?.send(fact);
    else if (earshot === 'gap') transport?.onGap?.();
    else if (earshot === 'closed') {
      this.#transports.delete(link);
      transport?.onClose?.();
    } else if (earshot === 'reply') {
      const call = this.#unanswered.get(id);
      this.#unanswered.delete(id);
      if (error === undefined) call?.resolve(value);
      else call?.reject(Object.assign(new Error(error), code && { code, data }));
    } else if (earshot === 'event' && /^earshot-/.test(type)) {
      this.iframe.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
    }
  }

  #greet() {
    // An iframe loads again when it is moved, and then knows nothing of what went before.
    if (this.#isReady) return this.#giveUp('The frame was reloaded.');
    this.#isReady = true;
    for (const { message } of this.#unanswered.values()) this.#post(message);
  }

  /** @param {string} reason */
  #giveUp(reason) {
    const transports = [...this.#transports.values()];
    for (const { reject } of this.#unanswered.values()) reject(new Error(reason));
    this.#unanswered.clear();
    this.#transports.clear();
    for (const transport of transports) transport.onClose?.();
  }
}
