// Replays that are cheap to write and would be slow to refuse, for the tests and the benchmark.
import { finish } from '../../src/core/job.js';
import { Run } from '../../src/core/Run.js';

export const MAX_STEPS = 420_000;

const unplayed = (rules, options) =>
  Run.on(rules, finish(rules.generate(rules.options({ seed: 1, ...options })))).replay();

const manyFields = (count, prefix = 'k') =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [prefix + i, 0]));

/** A run that only waits, logged a millisecond at a time. */
export const padded = (rules, options, entries) =>
  JSON.stringify({ ...unplayed(rules, options), actions: Array(entries).fill(1) });

export const brackets = () => '['.repeat(8 * 1024 * 1024);

export const wideOptions = (rules, count = 500_000) =>
  JSON.stringify({ ...unplayed(rules), options: manyFields(count) });

export function wideDefinition(rules, count = 500_000) {
  const replay = unplayed(rules);
  return JSON.stringify({ ...replay, definition: { ...replay.definition, ...manyFields(count) } });
}

/** The same number of keys, in objects that each stay within the limit. */
export function nestedOptions(rules) {
  const seed = Array.from({ length: 100 }, (_, i) => manyFields(5000, `${i}_`));
  return JSON.stringify({ ...unplayed(rules), options: { seed } });
}
