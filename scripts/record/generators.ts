// Records a hash of what each generator gives: `tsx scripts/record/generators.ts release-N`.
import { range } from '../../src/core/math.js';
import { createMatch, matchDefinition } from '../../src/games/football-sim/engine/index.js';
import { froggerTour } from '../../src/games/lane-frogger/engine/index.js';
import { GENERATORS, hashOf } from '../../test/support/generators.js';
import { addFixture } from './files.js';

const SEEDS = [
  ...[0, 1, 2, 3, 7, 42, 1000, 65_536, 123_456_789, 2 ** 31, 2 ** 32 - 1],
  ...['a', 'frog', 'Hello, world', 'cúp-mùa-đông', 'week 52', 'Seed'],
  ...['2024-02-29', '2025-06-15', '2026-01-01', '2026-12-24', '2026-12-25', '2026-12-26', '2026-12-31', '2027-01-01'],
];
/** The campaign is the same for every seed, and everybody plays the tour on one. */
const ONLY_SEEDS = { campaign: [0], tour: ['tour'] };

const match = (options) => {
  const definition = matchDefinition({ seed: 0, minutes: 2, ...options });
  return { definition, unplayed: createMatch(definition).replay(), expected: { minutes: 2, ...options } };
};

/** Those that no earlier release pins. */
const VARIANTS = {
  'lane-frogger': range(froggerTour.length).map((i) => ({ mode: 'tour', level: i + 1 })),
  'football-sim': [{ preset: 'realistic' }, { control: 'home', difficulty: 'hard' }].map(match),
  'night-ninja': [
    { chapter: 2, difficulty: 'easy' },
    { chapter: 3, rising: true, level: 2 },
    ...['mirror', 'pebble', 'hound', 'plank'].map((mechanic) => ({ mechanic, rising: true })),
    { mode: 'campaign', chapter: 2 },
    { mode: 'campaign', chapter: 3 },
  ],
};

function fieldsIn(values) {
  const names = new Set();
  JSON.stringify(values, function (name, value) {
    if (name && !Array.isArray(this)) names.add(name);
    return value;
  });
  return [...names].sort();
}

for (const [game, variants] of Object.entries(VARIANTS)) {
  const lines = variants.map(({ unplayed, expected, ...options }) => {
    const seeds = ONLY_SEEDS[options.mode] ?? SEEDS;
    const made = seeds.map((seed) => GENERATORS[game]({ ...options, seed }));
    const fields = fieldsIn(made);
    const hashes = seeds.map((seed, i) => [seed, hashOf(made[i], fields)]);
    return JSON.stringify({ options: expected ?? options, unplayed, fields, hashes });
  });
  addFixture(`generators/${game}.json`, `[\n${lines.join(',\n')}\n]`);
}
