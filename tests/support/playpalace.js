// Plays recordings of PlayPalace's server back to one of its users, and answers questions meanwhile.
import { sharedLines } from './shared-data.js';

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR';
const squaresOf = ({ items = [] }) => items.filter(({ id }) => /^square_/.test(id));
const occupantOf = ({ text }) => text.replace(/^\[|\]$/g, '').slice(4);
const indexOf = ({ id }) => Number(id.slice('square_'.length)) ^ 56;

export const recording = (name) =>
  sharedLines(`playpalace/${name}.jsonl`).map((line) => JSON.parse(line));

/** The position that the server's menus show, whose words it learns from the first. */
class Position {
  fen = `${START} w KQkq - 0 1`;
  #letters = new Map();
  #recorded;

  constructor(lines) {
    const fens = lines.flatMap(
      ({ packet }) => (packet?.input_id === 'fen_input' && packet.default_value) || [],
    );
    this.#recorded = fens;
  }

  see(packet) {
    // No menu shows a mate.
    if (/checkmate/.test(packet.name)) this.fen = this.#recorded.at(-1);
    const squares = squaresOf(packet).sort((one, other) => indexOf(one) - indexOf(other));
    if (squares.length === 0) return;
    const start = START.replace(/\//g, '').replace(/8/g, '1'.repeat(8));
    if (this.#letters.size === 0)
      squares.forEach((square, index) => this.#letters.set(occupantOf(square), start[index]));
    const letters = squares.map((square) => this.#letters.get(occupantOf(square))).join('');
    const placement = letters
      .match(/.{8}/g)
      .join('/')
      .replace(/1+/g, (run) => run.length);
    const [before, side] = this.fen.split(' ');
    if (placement === before) return;
    const isPromoting = /^[^/]*P|p[^/]*$/.test(placement);
    const turn = isPromoting ? side : { w: 'b', b: 'w' }[side];
    this.fen =
      this.#recorded.find((fen) => fen.startsWith(`${placement} `)) ?? `${placement} ${turn}`;
  }
}

export class Playback {
  /** All that the user's client has sent, but for its questions. */
  sent = [];
  /** In place of the true position. */
  fen;
  seconds = 0;
  isSilent = false;
  #lines;
  #table;
  #position;
  #menu;

  /** `table` names the `user` who is played to, and the `white` and `black` players. */
  constructor(name, table) {
    const everyone = [table.user, table.white, table.black];
    this.#lines = recording(name).filter(({ user }) => everyone.includes(user));
    this.#position = new Position(this.#lines);
    this.#table = table;
  }

  get isOver() {
    return this.#lines.length === 0;
  }

  /** The packets that reach the user before anyone acts again, or a turn runs out. */
  next() {
    const { user, white } = this.#table;
    const packets = [];
    while (this.#lines[0]?.dir === 'out') this.#lines.shift();
    while (this.#lines[0]?.dir === 'in') {
      const { packet, ...line } = this.#lines[0];
      if (line.user === user && /expired/.test(packet.name) && packets.length > 0) break;
      this.#lines.shift();
      if (line.user === white) this.#position.see(packet);
      // These answer questions that the recorded client asked.
      const isAnswer = packet.type === 'request_input' || packet.menu_id === 'action_input_menu';
      if (line.user !== user || isAnswer) continue;
      if (packet.menu_id === 'turn_menu') this.#menu = packet;
      if (packet.menu_id === 'game_over') this.#menu = null;
      packets.push(packet);
    }
    return packets;
  }

  /** The packets with which the server answers one. */
  answer(packet) {
    const { white, black, labels = ['White', 'Black'] } = this.#table;
    const lines = [white, black].map((name, side) => ({
      id: 'status_line',
      text: `${labels[side]}: ${name}`,
    }));
    const status = { type: 'menu', menu_id: 'transient_display', items: [] };
    const menu = this.#menu ? [this.#menu] : [];
    const fen = this.fen ?? this.#position.fen;
    const answers = {
      check_status: [{ ...status, items: lines }],
      status_line: [status, ...menu],
      check_turn_timer: [
        { type: 'speak', text: this.seconds ? `${this.seconds} s` : 'None' },
        ...menu,
      ],
      import_fen: [{ type: 'request_input', input_id: 'fen_input', default_value: fen }],
      action_input_editbox: menu,
    }[packet.selection_id ?? packet.input_id];
    if (!answers) this.sent.push(packet);
    return (!this.isSilent && answers) || [];
  }
}
