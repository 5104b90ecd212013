/**
 * @typedef {object} Action
 * @property {string} id Its name is the catalogue's `action.<id>`.
 * @property {string[]} keys As `keyName` spells them.
 * @property {'board' | 'main' | 'ask' | 'messages' | 'game' | 'promotion' | 'request'} group
 *   Where its button goes. The squares themselves are the buttons of the `board` group.
 * @property {import('../../wasm-bridge/types.js').Command} [command] Sent to the engine as it is.
 * @property {import('../board/geometry.js').Direction} [direction] Moves the focus on the board.
 */

/**
 * The one table behind the key handler, the buttons, the help and the manual.
 * @type {Action[]}
 */
export const ACTIONS = [
  { id: 'left', keys: ['ArrowLeft'], group: 'board', direction: 'left' },
  { id: 'right', keys: ['ArrowRight'], group: 'board', direction: 'right' },
  { id: 'up', keys: ['ArrowUp'], group: 'board', direction: 'up' },
  { id: 'down', keys: ['ArrowDown'], group: 'board', direction: 'down' },
  { id: 'rowStart', keys: ['Home'], group: 'board', direction: 'rowStart' },
  { id: 'rowEnd', keys: ['End'], group: 'board', direction: 'rowEnd' },
  { id: 'select', keys: ['Enter', 'Space'], group: 'board' },

  { id: 'typeMove', keys: ['M'], group: 'main' },
  { id: 'requestUndo', keys: ['Shift+U'], group: 'main', command: { type: 'requestUndo' } },
  { id: 'flip', keys: ['Shift+F'], group: 'main' },
  { id: 'offerDraw', keys: ['Shift+D'], group: 'main', command: { type: 'offerDraw' } },
  { id: 'resign', keys: ['Shift+R'], group: 'main' },
  { id: 'help', keys: ['?'], group: 'main' },

  { id: 'readBoard', keys: ['B'], group: 'ask', command: { type: 'ask', what: 'board' } },
  { id: 'status', keys: ['S'], group: 'ask', command: { type: 'ask', what: 'status' } },
  { id: 'turn', keys: ['T'], group: 'ask' },
  { id: 'lastMove', keys: ['L'], group: 'ask', command: { type: 'ask', what: 'lastMove' } },
  { id: 'time', keys: ['Shift+T'], group: 'ask', command: { type: 'ask', what: 'time' } },

  { id: 'previousMessage', keys: [','], group: 'messages' },
  { id: 'nextMessage', keys: ['.'], group: 'messages' },
  { id: 'oldestMessage', keys: ['Shift+,'], group: 'messages' },
  { id: 'newestMessage', keys: ['Shift+.'], group: 'messages' },

  { id: 'cancel', keys: ['Escape', 'Backspace'], group: 'game', command: { type: 'cancel' } },
  { id: 'claimDraw', keys: ['Shift+C'], group: 'game', command: { type: 'claimDraw' } },
  { id: 'importFen', keys: ['I'], group: 'game' },
  { id: 'newGame', keys: [], group: 'game' },

  { id: 'queen', keys: ['Q'], group: 'promotion', command: { type: 'promote', piece: 'queen' } },
  { id: 'rook', keys: ['R'], group: 'promotion', command: { type: 'promote', piece: 'rook' } },
  {
    id: 'bishop',
    keys: ['Shift+B'],
    group: 'promotion',
    command: { type: 'promote', piece: 'bishop' },
  },
  { id: 'knight', keys: ['K'], group: 'promotion', command: { type: 'promote', piece: 'knight' } },

  { id: 'accept', keys: ['Y'], group: 'request', command: { type: 'answer', accept: true } },
  { id: 'decline', keys: ['N'], group: 'request', command: { type: 'answer', accept: false } },
];

/** @param {Action['group']} group */
export function actionsIn(group) {
  return ACTIONS.filter((action) => action.group === group);
}

/** @param {string} id */
export function actionNamed(id) {
  const action = ACTIONS.find((candidate) => candidate.id === id);
  if (!action) throw new Error(`There is no action "${id}".`);
  return action;
}
