import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { DIST } from '../../ci/support/paths.js';
import { provideStockfish } from '../../ci/tools/stockfish.js';
import {
  LANGUAGE_KILOBYTES,
  LIMIT_KILOBYTES,
  LOCALES,
  gzippedSize,
  pageSize,
} from './support/page-size.js';
import { printTable, printTarget } from './support/report.js';

async function minifiedSize(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return gzippedSize(outputFiles[0].contents);
}

const { script, wasm } = await provideStockfish();
const loads = LOCALES.flatMap((locale) =>
  Object.entries(LIMIT_KILOBYTES).map(([opponent, limit]) => ({
    name: `The first load, ${locale}, opponent=${opponent}`,
    atMost: limit + (locale === 'en' ? 0 : LANGUAGE_KILOBYTES),
    ...pageSize(locale, opponent),
  })),
);
const chessops = ['chess', 'fen', 'san'].map((part) => `export * from 'chessops/${part}';`);

printTable('Size, gzipped', [
  ['What', 'KB'],
  ...new Map(loads.flatMap(({ files }) => files)),
  ...loads.map(({ name, total }) => [name, total]),
  ['engine.wasm, on demand', gzippedSize(readFileSync(join(DIST, 'engine.wasm')))],
  ['Stockfish 19 lite: a bot', gzippedSize(readFileSync(script)) + gzippedSize(readFileSync(wasm))],
  ['chessops: rules, FEN and SAN', await minifiedSize(chessops.join(''))],
  ['chess.js: rules, FEN, SAN and PGN', await minifiedSize("export * from 'chess.js';")],
]);
for (const { name, total, atMost } of loads) printTarget(name, total, { unit: 'KB', atMost });
