// A games site with its own keys, speech and connection, and Earshot Chess inside it.

import { SpeechBuffer } from './speech.js';

const RETRY_MILLISECONDS = 1000;

const board = document.querySelector('earshot-chess');
const form = document.querySelector('#join');
const speech = new SpeechBuffer(
  document.querySelector('#speech'),
  document.querySelector('#history'),
);
let socket;
let link;

function send(packet) {
  // A fact that is dropped here goes again after `link.restore`.
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(packet));
}

function receive(fact) {
  // The relay knows no chess, so it keeps the players' snapshots for those who come later.
  if (link?.receive(fact)) send({ type: 'snapshot', snapshot: link.snapshot() });
}

async function sitDown({ seat, options, snapshot, facts }) {
  if (link) link.restore(snapshot);
  else {
    await customElements.whenDefined('earshot-chess');
    const transport = {
      seat,
      send: (fact) => send({ type: 'fact', fact }),
      onGap: () => send({ type: 'catch_up' }),
      onClose: () => (link = undefined),
    };
    link = await board.connect(transport, snapshot ?? options);
    send({ type: 'snapshot', snapshot: link.snapshot() });
    board.hidden = false;
    await board.focus();
    form.hidden = true;
  }
  facts.forEach(receive);
}

const PACKETS = {
  speak: ({ text }) => speech.speak(text),
  table: sitDown,
  fact: ({ fact }) => receive(fact),
};

function join(name) {
  const address = new URL('relay', location.href);
  address.protocol = address.protocol.replace('http', 'ws');
  socket = new WebSocket(address);
  socket.addEventListener('open', () => send({ type: 'join', name }));
  socket.addEventListener('close', () => setTimeout(join, RETRY_MILLISECONDS, name));
  // One at a time: a fact must wait until the board is connected.
  let handling = Promise.resolve();
  socket.addEventListener('message', ({ data }) => {
    const packet = JSON.parse(data);
    handling = handling.then(() => PACKETS[packet.type](packet)).catch(reportError);
  });
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  if (!socket) join(form.elements.player.value);
});

board.addEventListener('earshot-speech', (event) => {
  event.preventDefault();
  speech.speak(event.detail.text, event.detail);
});
board.addEventListener('earshot-end', ({ detail }) => {
  document.title = `${detail.result}: The Games Room`;
});

const KEYS = {
  '[': () => speech.step(-1),
  ']': () => speech.step(1),
  F2: () => send({ type: 'who' }),
  F4: () => board.focus(),
};

// Of the keys pressed on the board, only chords and function keys get this far.
document.addEventListener('keydown', (event) => {
  const isTyping = event.target.matches('input') && event.key.length === 1;
  if (isTyping || !Object.hasOwn(KEYS, event.key)) return;
  event.preventDefault();
  KEYS[event.key]();
});
