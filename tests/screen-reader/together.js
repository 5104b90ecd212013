// The whole suite in one process, so that its files share one desktop, one Orca and one browser.
import { readdirSync } from 'node:fs';

const names = readdirSync(new URL('.', import.meta.url)).filter((name) => /\.test\.js$/.test(name));
for (const name of names.sort()) await import(`./${name}`);
