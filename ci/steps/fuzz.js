// Runs the libFuzzer targets of tests/fuzz.

import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD, ROOT } from '../support/paths.js';
import { run } from '../support/programs.js';
import { runSideBySide } from '../support/side-by-side.js';
import { compile, prepare } from './compile.js';

/**
 * The runs of each target in `npm test`, a few seconds' worth, and its longest input in bytes.
 * @type {Record<string, { runs: number, bytes: number }>}
 */
const TARGETS = {
  fen: { runs: 60_000, bytes: 5000 },
  move: { runs: 30_000, bytes: 500 },
  pgn: { runs: 5000, bytes: 4000 },
  save: { runs: 6000, bytes: 4000 },
  protocol: { runs: 2500, bytes: 4000 },
};

export const FUZZ_TARGETS = Object.keys(TARGETS);

const SOURCES = join(ROOT, 'tests', 'fuzz');
const FINDINGS = join(BUILD, 'fuzz-findings');
const SECONDS_TO_HANG = 25;

/**
 * @param {string} program
 * @param {string} target
 * @param {string} corpus Gathers the inputs that reach new code.
 * @param {string[]} flags
 */
async function runTarget(program, target, corpus, flags) {
  for (const folder of [corpus, FINDINGS]) mkdirSync(folder, { recursive: true });
  const parameters = [
    ...flags,
    ...['-verbosity=0', '-print_final_stats=1', '-reload=0', `-timeout=${SECONDS_TO_HANG}`],
    `-max_len=${TARGETS[target].bytes}`,
    `-dict=${join(SOURCES, 'words', `${target}.dict`)}`,
    `-artifact_prefix=${join(FINDINGS, `${target}-`)}`,
    ...[corpus, join(SOURCES, 'inputs', target)],
  ];
  const output = await run(program, parameters, { name: `Fuzzing ${target}`, quiet: true });
  console.log(`Fuzzed ${target}: ${output.match(/executed_units: (\d+)/)?.[1]} runs, no finding`);
}

/**
 * @param {string[]} targets
 * @param {string} corpora
 * @param {(target: string) => string[]} flagsOf
 */
async function fuzz(targets, corpora, flagsOf) {
  const project = await prepare('fuzz');
  await compile(project);
  const steps = targets.map((target) => () => {
    const program = join(project.folder, 'tests', 'fuzz', `${target}_fuzzer`);
    return runTarget(program, target, join(corpora, target), flagsOf(target));
  });
  await runSideBySide(steps);
}

/** Replays the kept inputs, then makes a fixed number of seeded runs from them alone. */
export function fuzzBriefly() {
  const corpora = join(BUILD, 'fuzz-scratch');
  rmSync(corpora, { recursive: true, force: true });
  return fuzz(FUZZ_TARGETS, corpora, (target) => ['-seed=1', `-runs=${TARGETS[target].runs}`]);
}

/**
 * Goes on from what earlier long runs reached.
 * @param {string[]} targets
 * @param {number} seconds For each.
 */
export function fuzzAtLength(targets, seconds) {
  console.log(`Fuzzing for ${seconds} seconds each: ${targets.join(', ')}`);
  return fuzz(targets, join(BUILD, 'fuzz-corpus'), () => [`-max_total_time=${seconds}`]);
}
