import { FUZZ_TARGETS, fuzzAtLength } from './steps/fuzz.js';
import { chosenFrom } from './support/choose.js';
import { runScript } from './support/failure.js';

const SECONDS = 600;

await runScript(() => fuzzAtLength(chosenFrom('target', FUZZ_TARGETS), SECONDS));
