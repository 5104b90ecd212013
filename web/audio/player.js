import { scheduleSound } from './sounds.js';

const GAP_SECONDS = 0.03;

/** Plays the sounds at the player's volume. Where there is no audio, the game is simply silent. */
export class SoundPlayer {
  /** @type {AudioContext | null} */
  #context = null;
  #preferences;
  #emit;
  /** @type {Map<string, AudioBuffer>} A host's sounds, which replace ours of the same names. */
  recordings = new Map();

  /** @param {import('../app.js').App} app */
  constructor({ root, preferences, signal, emit }) {
    this.#emit = emit;
    this.#preferences = preferences;
    // Safari starts audio only just after a tap or a key, and the first sound may come much later.
    const wake = () => preferences.get('volume') > 0 && this.#open();
    for (const type of ['click', 'pointerup', 'keydown'])
      root.addEventListener(type, wake, { capture: true, signal });
    signal.addEventListener('abort', () => this.#context?.close());
  }

  /**
   * @param {string[]} names Played one after another.
   * @param {{ pan?: number, semitones?: number }} [manner] `pan` is from -1, left, to 1, right.
   */
  play(names, { pan = 0, semitones = 0 } = {}) {
    const volume = this.#preferences.get('volume');
    if (names.length === 0 || volume === 0) return;
    if (!this.#emit('sound', { names: [...names], volume, pan, semitones })) return;
    const context = this.#open();
    // After a phone call, what was held back would all sound at once.
    if (!context || context.state === 'interrupted') return;
    // Squared, so that the slider's steps sound even.
    const output = new GainNode(context, { gain: (volume / 100) ** 2 });
    const placed = pan ? output.connect(new StereoPannerNode(context, { pan })) : output;
    placed.connect(context.destination);
    let time = context.currentTime;
    for (const name of names) {
      time += GAP_SECONDS;
      const buffer = this.recordings.get(name);
      time = buffer
        ? scheduleRecording(output, buffer, time, semitones)
        : scheduleSound(output, name, time, semitones);
    }
  }

  #open() {
    // Before the first key or click a browser would hold the sounds back, then play them at once.
    if (navigator.userActivation?.hasBeenActive === false) return null;
    // Otherwise an iPhone's silent switch mutes the sounds, though not VoiceOver.
    const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
    if (audioSession?.type === 'auto') audioSession.type = 'playback';
    try {
      this.#context ??= new AudioContext();
    } catch {
      return null;
    }
    if (this.#context.state !== 'running') this.#context.resume().catch(() => {});
    return this.#context;
  }
}

/**
 * @param {AudioNode} output
 * @param {AudioBuffer} buffer
 * @param {number} start
 * @param {number} semitones
 * @returns {number} When it ends.
 */
function scheduleRecording(output, buffer, start, semitones) {
  const playbackRate = 2 ** (semitones / 12);
  const source = new AudioBufferSourceNode(output.context, { buffer, playbackRate });
  source.connect(output);
  source.start(start);
  return start + buffer.duration / playbackRate;
}
