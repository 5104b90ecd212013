import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { provideStockfish } from '../../ci/tools/stockfish.js';
import { LOCALES, PAGE_LIMIT_KILOBYTES, gzippedSize, pageSize } from './support/page-size.js';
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
const loads = LOCALES.map((locale) => ({ name: `The first load, ${locale}`, ...pageSize(locale) }));
const chessops = ['chess', 'fen', 'san'].map((part) => `export * from 'chessops/${part}';`);

printTable('Size, gzipped', [
  ['What', 'KB'],
  ...new Map(loads.flatMap(({ files }) => files)),
  ...loads.map(({ name, total }) => [name, total]),
  ['Stockfish 19 lite: a bot', gzippedSize(readFileSync(script)) + gzippedSize(readFileSync(wasm))],
  ['chessops: rules, FEN and SAN', await minifiedSize(chessops.join(''))],
  ['chess.js: rules, FEN, SAN and PGN', await minifiedSize("export * from 'chess.js';")],
]);
for (const { name, total } of loads) {
  printTarget(name, total, { unit: 'KB', atMost: PAGE_LIMIT_KILOBYTES });
}
