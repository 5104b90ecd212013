/**
 * @typedef {object} Note
 * @property {number} at Seconds from the start of the sound.
 * @property {number} pitch In hertz.
 * @property {number} length In seconds.
 * @property {number} [glideTo] The pitch at its end.
 * @property {OscillatorType} [wave]
 * @property {number} [loudness]
 */

/**
 * Wood on wood: a falling thump under a brief click.
 * @param {number} at
 * @param {number} pitch
 * @returns {Note[]}
 */
const knock = (at, pitch) => [
  { at, pitch, glideTo: pitch * 0.7, length: 0.11, wave: 'triangle', loudness: 0.6 },
  { at, pitch: pitch * 3.7, length: 0.03, loudness: 0.22 },
];

/**
 * Bell-like notes one after another; the last one rings on.
 * @param {number[]} pitches
 * @param {number} gap
 * @param {OscillatorType} [wave]
 * @returns {Note[]}
 */
const chime = (pitches, gap, wave = 'sine') =>
  pitches.map((pitch, index) => ({
    at: index * gap,
    pitch,
    wave,
    length: gap * (index === pitches.length - 1 ? 3 : 1.6),
  }));

/**
 * Moves knock, lower for heavier pieces and each in its own rhythm. News chimes. Trouble buzzes.
 * @type {Record<string, Note[]>}
 */
export const SOUNDS = {
  pickUp: [{ at: 0, pitch: 440, glideTo: 880, length: 0.1 }],
  putDown: [{ at: 0, pitch: 660, glideTo: 300, length: 0.12 }],
  movePawn: knock(0, 520),
  moveKnight: [...knock(0, 370), ...knock(0.075, 490)],
  moveBishop: [
    { at: 0, pitch: 400, glideTo: 800, length: 0.12, loudness: 0.2 },
    ...knock(0.1, 420),
  ],
  moveRook: knock(0, 240),
  moveQueen: [...knock(0, 330), { at: 0.02, pitch: 990, length: 0.24, loudness: 0.2 }],
  moveKing: [...knock(0, 180), { at: 0.02, pitch: 270, length: 0.28, loudness: 0.3 }],
  capture: [
    { at: 0, pitch: 1500, glideTo: 200, length: 0.09, wave: 'sawtooth', loudness: 0.3 },
    ...knock(0.06, 200),
  ],
  castle: [...knock(0, 180), ...knock(0.12, 240), ...knock(0.24, 320)],
  promotion: chime([523, 659, 784, 1047, 1319], 0.06),
  check: chime([1175, 831], 0.09, 'triangle'),
  checkmate: chime([784, 659, 523, 1047], 0.14, 'triangle'),
  draw: chime([587, 523, 587], 0.15),
  resignation: chime([440, 349, 262], 0.16, 'triangle'),
  offer: chime([659, 988], 0.12),
  illegal: [0, 0.11].map((at) => ({ at, pitch: 140, length: 0.1, wave: 'square', loudness: 0.2 })),
  edge: [{ at: 0, pitch: 150, glideTo: 90, length: 0.07, wave: 'triangle', loudness: 0.6 }],
  fiveSeconds: [0, 0.14, 0.28].map((at) => ({ at, pitch: 1568, length: 0.07 })),
  timeUp: [{ at: 0, pitch: 520, glideTo: 170, length: 0.5, wave: 'sawtooth', loudness: 0.25 }],
  // Two chords an octave apart, and the loudest sound: it must carry over a screen reader.
  opponentMove: [0, 0.13].flatMap((at, index) => [
    { at, pitch: 698 * 2 ** index, length: 0.3, wave: 'triangle', loudness: 0.65 },
    { at, pitch: 1047 * 2 ** index, length: 0.2, loudness: 0.35 },
  ]),
  scratchOn: [{ at: 0, pitch: 300, glideTo: 2000, length: 0.45, wave: 'square', loudness: 0.16 }],
  scratchOff: [{ at: 0, pitch: 2000, glideTo: 300, length: 0.45, wave: 'square', loudness: 0.16 }],
  scratchMove: [{ at: 0, pitch: 1900, glideTo: 2400, length: 0.06, wave: 'sawtooth' }],
  // These three differ in rhythm and timbre, since their pitch tells the rank.
  ownSquare: [{ at: 0, pitch: 294, length: 0.16 }],
  enemySquare: [0, 0.06].map((at) => ({ at, pitch: 294, length: 0.05, wave: 'sawtooth' })),
  emptySquare: [{ at: 0, pitch: 1176, length: 0.03, wave: 'triangle', loudness: 0.2 }],
};

const ATTACK_SECONDS = 0.004;
const USUAL_LOUDNESS = 0.35;
// An exponential ramp cannot reach zero.
const SILENCE = 0.002;

/**
 * @param {AudioNode} output
 * @param {string} name
 * @param {number} start On the clock of the output's context.
 * @param {number} [semitones] Raises the whole sound.
 * @returns {number} When the sound ends.
 */
export function scheduleSound(output, name, start, semitones = 0) {
  const ratio = 2 ** (semitones / 12);
  let finish = start;
  for (const note of SOUNDS[name] ?? []) {
    const from = start + note.at;
    const to = from + note.length;
    const oscillator = new OscillatorNode(output.context, { type: note.wave ?? 'sine' });
    oscillator.frequency
      .setValueAtTime(note.pitch * ratio, from)
      .exponentialRampToValueAtTime((note.glideTo ?? note.pitch) * ratio, to);
    const envelope = new GainNode(output.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(note.loudness ?? USUAL_LOUDNESS, from + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(SILENCE, to);
    oscillator.connect(envelope).connect(output);
    oscillator.start(from);
    oscillator.stop(to);
    finish = Math.max(finish, to);
  }
  return finish;
}
