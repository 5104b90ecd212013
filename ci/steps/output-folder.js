import fs from 'node:fs';
import { join } from 'node:path';

/**
 * Makes a folder hold these files and no others. A server or a test may be reading it, so each file
 * is replaced in one step. An unchanged file keeps its date, and so its place in caches.
 * @param {string} folder
 * @param {import('./bundle.js').Files} files
 */
export function writeFolder(folder, files) {
  fs.mkdirSync(folder, { recursive: true });
  for (const [name, content] of files) {
    const path = join(folder, name);
    if (fs.existsSync(path) && content.equals(fs.readFileSync(path))) continue;
    const partial = join(folder, `.${name}.partial`);
    const isCommand = content.toString('utf8', 0, 2) === '#!';
    fs.writeFileSync(partial, content, { mode: isCommand ? 0o755 : 0o666 });
    fs.renameSync(partial, path);
  }
  for (const name of fs.readdirSync(folder)) {
    if (!files.has(name)) fs.rmSync(join(folder, name), { recursive: true });
  }
}
