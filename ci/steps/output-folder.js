import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';

/** A folder that stays usable while it is rebuilt, since a server or a test may be reading it. */
export class OutputFolder {
  #folder;
  /** @type {Set<string>} */
  #written = new Set();

  /** @param {string} folder */
  constructor(folder) {
    this.#folder = folder;
    mkdirSync(folder, { recursive: true });
  }

  /**
   * Replaces a file in one step. An unchanged file keeps its date, and so its place in caches.
   * @param {string} name
   * @param {Uint8Array | string} content
   */
  write(name, content) {
    this.#written.add(name);
    const path = join(this.#folder, name);
    const bytes = Buffer.from(content);
    if (existsSync(path) && bytes.equals(readFileSync(path))) return;
    const partial = join(this.#folder, `.${name}.partial`);
    writeFileSync(partial, bytes);
    if (bytes.toString('utf8', 0, 2) === '#!') chmodSync(partial, 0o755);
    renameSync(partial, path);
  }

  /** Removes whatever this build did not write. */
  prune() {
    for (const name of readdirSync(this.#folder)) {
      if (!this.#written.has(name)) rmSync(join(this.#folder, name), { recursive: true });
    }
  }
}
