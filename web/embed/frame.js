// The board in an iframe: its address gives the attributes, and messages carry all the rest.

import { button, html } from '../support/dom.js';
import { attributeOf } from './attributes.js';
import { EmbeddedChess } from './embedded.js';
import { CANCELABLE } from './events.js';
import { LINK_CALLS, openChannel } from './messages.js';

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

/** @param {import('./messages.js').Message} message */
function callLink(message) {
  const call = /** @type {keyof LINK_CALLS} */ (message.earshot);
  const link = /** @type {any} */ (links.get(message.link));
  if (!link && call === 'snapshot') throw new Error('This link is closed, or was never made.');
  if (!link) return call === 'receive' ? false : undefined;
  if (!link[call]) throw new TypeError(`This kind of link has no call named ${call}.`);
  return link[call](...LINK_CALLS[call].map((name) => message[name]));
}

/** @type {Record<string, (message: import('./messages.js').Message) => unknown>} */
const CALLS = {
  set: ({ attributes }) => setAttributes(attributes),
  start: ({ parameters }) => board.start(parameters),
  resume: () => board.resume(),
  focus: () => board.focus(),
  async connect({ id: link, seat, keepsTime, follows, actions, from }) {
    /** @type {import('../online/link.js').Transport} */
    const transport = {
      seat,
      keepsTime,
      follows,
      actions,
      send: (fact) => post({ earshot: 'send', link, fact }),
      onGap: () => post({ earshot: 'gap', link }),
      onClose() {
        links.delete(link);
        post({ earshot: 'closed', link });
      },
    };
    links.set(link, await board.connect(transport, from));
  },
  ...Object.fromEntries(Object.keys(LINK_CALLS).map((call) => [call, callLink])),
};

/** @param {import('./messages.js').Message} message */
async function answer(message) {
  const { earshot: call, id } = message;
  try {
    if (!Object.hasOwn(CALLS, call)) throw new TypeError(`The board has no call named ${call}.`);
    post({ earshot: 'reply', id, value: await CALLS[call](message) });
  } catch (error) {
    const { message: reason, code, data } = /** @type {any} */ (error);
    post({ earshot: 'reply', id, error: reason, code, data });
  }
}

/** The one origin to talk to. Never `*`, nor the `null` that many sandboxed pages share. */
function hostOrigin() {
  const given = query.get('host') ?? location.origin;
  try {
    const { origin } = new URL(given);
    if (origin !== 'null') return origin;
  } catch {
    // Not `URL.canParse`: a browser that lacks it must get far enough to be told so.
  }
  console.warn(`<earshot-chess>: host must be an origin, not "${given}". No messages will pass.`);
  return null;
}

const origin = window.parent === window ? null : hostOrigin();
const hostPage = new URLSearchParams(`page=${location.hash.slice(1)}`).get('page');
if (origin && hostPage?.startsWith(`${origin}/`)) board.hostPage = hostPage;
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
