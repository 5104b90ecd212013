import { FUZZ_TARGETS, fuzzAtLength } from './steps/fuzz.js';
import { chosenByName } from './support/choose.js';
import { runScript } from './support/failure.js';

const SECONDS = 600;

await runScript(() => fuzzAtLength(chosenByName('target', FUZZ_TARGETS), SECONDS));
