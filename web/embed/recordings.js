import { SOUNDS } from '../audio/sounds.js';

const SAMPLE_RATE = 48_000;

/**
 * @param {URL | string} address
 * @param {AbortSignal} signal
 */
async function fetchFile(address, signal) {
  const response = await fetch(address, { signal });
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response;
}

/**
 * Fills a map with a host's sounds as they arrive. One that fails leaves ours in its place.
 * @param {string} address Of a JSON object, from names of sounds to files beside it.
 * @param {Map<string, AudioBuffer>} recordings
 * @param {(problem: string) => void} onProblem
 * @param {AbortSignal} signal
 */
export async function loadRecordings(address, recordings, onProblem, signal) {
  /** @type {(file: unknown) => (error: Error) => void} */
  const complainOf = (file) => (error) => {
    if (!signal.aborted) onProblem(`The sounds cannot use ${file}: ${error.message}`);
  };

  async function loadAll() {
    const list = await fetchFile(address, signal);
    const files = await list.json();
    if (files?.constructor !== Object) throw new Error('it must hold an object of file names');
    // Unlike a real context, this one needs no key press first.
    const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
    /** @type {(name: string, file: string) => Promise<void>} */
    const load = async (name, file) => {
      if (!Object.hasOwn(SOUNDS, name)) throw new Error(`no sound is named ${name}`);
      const response = await fetchFile(new URL(file, list.url), signal);
      recordings.set(name, await decoder.decodeAudioData(await response.arrayBuffer()));
    };
    for (const [name, file] of Object.entries(files)) load(name, file).catch(complainOf(file));
  }

  await loadAll().catch(complainOf(address));
}
