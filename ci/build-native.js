import { compile, prepare } from './steps/compile.js';
import { runScript } from './support/failure.js';

await runScript(async () => compile(await prepare('native')));
