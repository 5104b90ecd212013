// PlayPalace's packets, as far as a chess table uses them. Its texts are translated, so nothing here
// reads more of one than a name or a number.

/**
 * @import { Color, Fact } from '../../wasm-bridge/types.js'
 * @typedef {{ type: string } & Record<string, any>} Packet
 */

const PROMOTIONS = { q: 'queen', r: 'rook', b: 'bishop', n: 'knight' };
/** The sounds for which the board has its own. */
const OWN_SOUND =
  /^game_chess\/(move|capture|promote|check|draw|resign|expired|fivesec|pickup|setdown)/;

/** @type {(id: string, menu?: string) => Packet} */
const select = (id, menu = 'turn_menu') => ({ type: 'menu', menu_id: menu, selection_id: id });
/**
 * By this menu, the server does not send everyone else's again, which would close what they have open.
 * @param {string} id
 */
const ask = (id) => select(id, 'actions_menu');

export const STATUS_MENU = 'transient_display';
export const CLOSE_STATUS = select('status_line', STATUS_MENU);
export const ASK_NAMES = [ask('check_status'), CLOSE_STATUS];
export const ASK_TIME = ask('check_turn_timer');
/** The box for importing a position opens with the present one in it, and is dismissed at once. */
export const ASK_POSITION = [
  ask('import_fen'),
  { type: 'editbox', input_id: 'action_input_editbox', text: '' },
];

/** @type {(packet: Packet) => string | undefined} Such as `resign`, if the board replaces it. */
export const ownSoundOf = ({ name }) => OWN_SOUND.exec(name)?.[1];

/** @type {(menu: Packet | null, id: string) => boolean} */
export const hasItem = (menu, id) => menu?.items.some((/** @type {any} */ item) => item.id === id);

/** @param {{ id?: string }} item */
export const isSquare = ({ id }) => /^square_/.test(id ?? '');

/** @param {string} square */
const click = (square) =>
  select(`square_${'abcdefgh'.indexOf(square[0]) + 8 * (Number(square[1]) - 1)}`);

/**
 * @param {Fact} fact
 * @param {Packet} menu The latest `turn_menu`.
 * @param {'draw' | 'undo' | undefined} request The one that the board has asked about.
 * @returns {Packet[]}
 */
export function packetsFor({ type, move, accept }, menu, request) {
  if (move) {
    // A square in brackets was picked up in the host's own menu, and must be put down first.
    const inHand = menu.items.filter(
      (/** @type {any} */ item) => isSquare(item) && item.text[0] === '[',
    );
    const piece = PROMOTIONS[/** @type {keyof PROMOTIONS} */ (move[4])];
    return [
      ...inHand.map((/** @type {any} */ { id }) => select(id)),
      click(move),
      click(move.slice(2)),
      ...(piece ? [select(`promote_${piece}`)] : []),
    ];
  }
  if (type === 'answer') return [select(`${accept ? 'accept' : 'decline'}_${request}`)];
  if (type === 'offerDraw') return [select(request === 'draw' ? 'accept_draw' : 'offer_draw')];
  if (type === 'requestUndo') return [select('request_undo')];
  // The board has asked already, so the server's own question gets its first answer, yes.
  return [select('resign'), { type: 'menu', menu_id: 'action_input_menu', selection: 1 }];
}

/**
 * @param {Packet} status Its first lines are like "White: North".
 * @returns {Record<Color, string> & { locale: string }}
 */
export function readStatus({ items }) {
  const [[label, white], [, black]] = items.map((/** @type {any} */ { text }) =>
    plain(text).split(/: (.*)/),
  );
  // No packet names the user's language, and Serbian is the one other that its chess has.
  return { white, black, locale: label === 'Beli' ? 'sr' : 'en' };
}

/** @param {Packet | undefined} answer To `ASK_TIME`. With no timer it holds no number. */
export function readTimeLeft(answer) {
  const seconds = /\d+/.exec(answer?.text ?? '');
  return seconds ? 1000 * Number(seconds[0]) : undefined;
}

/**
 * @param {Packet} gameOver Its first line names the winner, if there is one.
 * @param {Record<Color, string>} names
 */
export function readWinner({ items }, names) {
  const line = ` ${plain(items[0].text)} `;
  const named = /** @type {Color[]} */ (['white', 'black']).filter((color) =>
    line.includes(` ${names[color]} `),
  );
  return named.sort((one, other) => names[other].length - names[one].length).at(0);
}

/** @param {string} text Fluent may put marks of direction around a name. */
const plain = (text) => text.replace(/[\u2068\u2069]/g, '');
