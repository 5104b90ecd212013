// What a frame and its host post to each other. docs/embedding.md lists the messages.

/** @typedef {{ earshot: string } & Record<string, any>} Message */

/** The calls of a link that pass through a frame, each with the names of its arguments. */
export const LINK_CALLS = /** @type {const} */ ({
  receive: ['fact'],
  snapshot: [],
  restore: ['snapshot'],
  follow: ['fen', 'time'],
  setTimeLeft: ['timeLeft'],
  end: ['ending'],
  withdrawRequest: [],
  refuse: ['reason'],
  say: ['text'],
  close: [],
});

/**
 * One end of the talk. It hears only that window at that origin, and posts to no other.
 * @param {() => Window | null} otherWindow
 * @param {string} origin
 * @param {(message: Message) => void} onMessage
 * @param {AbortSignal} [signal]
 * @returns {(message: Message) => void} Posts a message.
 */
export function openChannel(otherWindow, origin, onMessage, signal) {
  /** @param {MessageEvent} event */
  const hear = (event) => {
    const isOther = event.source !== null && event.source === otherWindow();
    if (isOther && event.origin === origin && typeof event.data?.earshot === 'string')
      onMessage(event.data);
  };
  window.addEventListener('message', hear, { signal });
  return (message) => otherWindow()?.postMessage(message, origin);
}
