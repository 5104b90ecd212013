// Writes types/, the package's type declarations, from the JSDoc of its sources.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Failure } from '../support/failure.js';
import { ROOT } from '../support/paths.js';
import { ENGINE } from './entries.js';

const TYPES = join(ROOT, 'types');
const ELEMENT = 'web/embed/embedded.js';
const FRAME_HOST = 'web/embed/frame-host.js';

/** What `exports` in package.json points to, by its name in types/. */
const ENTRY_POINTS = {
  'engine.d.ts': `export * from './${ENGINE.source}';
export type * from './wasm-bridge/types.js';
`,
  'embed.d.ts': `import type { EmbeddedChess as EarshotChess } from './${ELEMENT}';
export type { EarshotChess };
export type { Transport } from './web/online/link.js';
export type { RelayLink as Link } from './web/online/relay-link.js';
export type { HostedLink } from './web/online/hosted-link.js';
export type { Fact, Snapshot } from './web/online/messages.js';
declare global {
  interface HTMLElementTagNameMap {
    'earshot-chess': EarshotChess;
  }
}
`,
  'frame-host.d.ts': `export * from './${FRAME_HOST}';\n`,
};

/** The parts inside the element are not for hosts, so they are declared only as this. */
const INSIDES = { source: 'web/app.js', path: 'web/app.d.ts', text: 'export type App = object;\n' };

/**
 * Leaves out the element's `app` and protected members, whose types would spell out those parts.
 * @param {typeof import('typescript')} typescript
 * @returns {import('typescript').TransformerFactory<any>}
 */
const withoutInsides = (typescript) => (context) => {
  /** @param {any} member */
  const isInside = (member) =>
    member.name?.text === 'app' ||
    typescript.getCombinedModifierFlags(member) & typescript.ModifierFlags.Protected;
  /** @type {import('typescript').Visitor} */
  const visit = (node) =>
    typescript.isClassElement(node) && isInside(node)
      ? undefined
      : typescript.visitEachChild(node, visit, context);
  return visit;
};

/** Writes the entry points, and the declarations that they import, and so on. */
export async function writeDeclarations() {
  // On a fresh clone, TypeScript is installed only after this module has loaded.
  const { default: typescript } = await import('typescript');
  const { config } = typescript.readConfigFile(
    join(ROOT, 'tsconfig.json'),
    typescript.sys.readFile,
  );
  const { options } = typescript.convertCompilerOptionsFromJson(config.compilerOptions, ROOT);
  const program = typescript.createProgram(
    [ENGINE.source, ELEMENT, FRAME_HOST].map((source) => join(ROOT, source)),
    {
      ...options,
      // Checking is the job of `npm run lint`.
      noCheck: true,
      noEmit: false,
      declaration: true,
      emitDeclarationOnly: true,
      types: [],
      rootDir: ROOT,
      outDir: TYPES,
    },
  );

  /** @type {Set<string>} */
  const visited = new Set();
  /**
   * @param {string} path
   * @param {string} text
   */
  function write(path, text) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    for (const { fileName } of typescript.preProcessFile(text).importedFiles) {
      declare(join(ROOT, resolve(dirname(path), fileName).slice(TYPES.length)));
    }
  }
  /** @param {string} source */
  function declare(source) {
    if (visited.has(source)) return;
    visited.add(source);
    if (source === join(ROOT, INSIDES.source)) {
      write(join(TYPES, INSIDES.path), INSIDES.text);
      return;
    }
    const file = program.getSourceFile(source);
    /** @type {[string, string][]} */
    const outputs = [];
    const transformers = { afterDeclarations: [withoutInsides(typescript)] };
    if (file)
      program.emit(file, (path, text) => outputs.push([path, text]), undefined, true, transformers);
    if (outputs.length === 0) throw new Failure(`The types of ${source} could not be declared.`);
    for (const [path, text] of outputs) write(path, text);
  }

  rmSync(TYPES, { recursive: true, force: true });
  for (const [name, text] of Object.entries(ENTRY_POINTS)) write(join(TYPES, name), text);
  console.log('Built types/');
}
