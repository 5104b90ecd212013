// The board in an iframe: its address gives the attributes, and messages carry all the rest.

import { button, html } from '../support/dom.js';
import { attributeOf } from './attributes.js';
import { EmbeddedChess } from './embedded.js';
import { CANCELABLE } from './events.js';
import { openChannel } from './messages.js';

const ATTRIBUTES = [...EmbeddedChess.observedAttributes, 'resume'];
const EVENTS = ['start', 'move', 'position', 'end', 'error', ...CANCELABLE];

customElements.define('earshot-chess', EmbeddedChess);
const board = new EmbeddedChess();
const query = new URLSearchParams(location.search);
const takenOver = query.get('take-over')?.split(',') ?? [];
/** @type {Map<unknown, import('../online/link.js').Link>} By the id of the call that made each. */
const links = new Map();

/** @param {string} name */
const isSettable = (name) =>
  name.startsWith('--earshot-') || ATTRIBUTES.includes(attributeOf(name));

/** @param {Record<string, unknown>} attributes */
function setAttributes(attributes) {
  const unknown = Object.keys(attributes).find((name) => !isSettable(name));
  if (unknown !== undefined) throw new TypeError(`The board has no attribute ${unknown}.`);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('--')) document.documentElement.style.setProperty(name, `${value ?? ''}`);
    else if (value === null) board.removeAttribute(attributeOf(name));
    else board.setAttribute(attributeOf(name), String(value));
  }
}

/** @param {unknown} id */
function linkOf(id) {
  const link = links.get(id);
  if (!link) throw new Error('This link is closed, or was never made.');
  return link;
}

/** @type {Record<string, (message: import('./messages.js').Message) => unknown>} */
const CALLS = {
  set: ({ attributes }) => setAttributes(attributes),
  start: ({ parameters }) => board.start(parameters),
  resume: () => board.resume(),
  focus: () => board.focus(),
  async connect({ id: link, seat, keepsTime, from }) {
    /** @type {import('../online/link.js').Transport} */
    const transport = {
      seat,
      keepsTime,
      send: (fact) => post({ earshot: 'send', link, fact }),
      onGap: () => post({ earshot: 'gap', link }),
      onClose() {
        links.delete(link);
        post({ earshot: 'closed', link });
      },
    };
    links.set(link, await board.connect(transport, from));
  },
  receive: ({ link, fact }) => links.get(link)?.receive(fact) ?? false,
  snapshot: ({ link }) => linkOf(link).snapshot(),
  restore: ({ link, snapshot }) => links.get(link)?.restore(snapshot),
  close: ({ link }) => links.get(link)?.close(),
};

/** @param {import('./messages.js').Message} message */
async function answer(message) {
  const { earshot: call, id } = message;
  try {
    if (!Object.hasOwn(CALLS, call)) throw new TypeError(`The board has no call named ${call}.`);
    post({ earshot: 'reply', id, value: await CALLS[call](message) });
  } catch (error) {
    post({ earshot: 'reply', id, error: /** @type {Error} */ (error).message });
  }
}

/** The one origin to talk to. Never `*`, nor the `null` that many sandboxed pages share. */
function hostOrigin() {
  const given = query.get('host') ?? location.origin;
  const origin = URL.canParse(given) ? new URL(given).origin : 'null';
  if (origin !== 'null') return origin;
  console.warn(`<earshot-chess>: host must be an origin, not "${given}". No messages will pass.`);
  return null;
}

const origin = window.parent === window ? null : hostOrigin();
// One call at a time, so that a fact cannot overtake the `connect` before it.
let answering = Promise.resolve();
/** @type {ReturnType<typeof openChannel>} */
const post = origin
  ? openChannel(
      () => window.parent,
      origin,
      (message) => (answering = answering.then(() => answer(message))),
    )
  : () => {};

for (const type of EVENTS) {
  board.addEventListener(`earshot-${type}`, (event) => {
    // A message cannot be cancelled, so the address says beforehand what the host takes over.
    if (origin && takenOver.includes(type)) event.preventDefault();
    post({ earshot: 'event', type: event.type, detail: /** @type {CustomEvent} */ (event).detail });
  });
}

for (const [name, value] of query) if (isSettable(name)) setAttributes({ [name]: value });
// Orca misses the first focus in a frame, and would not take up the board's keys if it fell there.
const entrance = button('', () => board.focus());
const main = html('main', {}, board);
document.body.append(main);
post({ earshot: 'ready' });

// The board sets its `lang` whenever it is built.
new MutationObserver(async () => {
  const { text } = await board.app;
  document.documentElement.lang = text.locale;
  entrance.textContent = text('embed.enter');
  if (!entrance.isConnected) main.before(entrance);
}).observe(board, { attributeFilter: ['lang'] });
