// Records a hash of what each generator gives: `tsx scripts/record/generators.ts release-N`.
import { createMatch, matchDefinition } from '../../src/games/football-sim/engine/index.js';
import { GENERATORS, hashOf } from '../../test/support/generators.js';
import { addFixture } from './files.js';

const SEEDS = [
  ...[0, 1, 2, 3, 7, 42, 1000, 65_536, 123_456_789, 2 ** 31, 2 ** 32 - 1],
  ...['a', 'frog', 'Hello, world', 'cúp-mùa-đông', 'week 52', 'Seed'],
  ...['2024-02-29', '2025-06-15', '2026-01-01', '2026-12-24', '2026-12-25', '2026-12-26', '2026-12-31', '2027-01-01'],
];
const DIFFICULTIES = ['easy', 'medium', 'hard'];

const match = (options) => {
  const definition = matchDefinition({ seed: 0, minutes: 2, ...options });
  return { definition, unplayed: createMatch(definition).replay(), expected: { minutes: 2, ...options } };
};

const VARIANTS = {
  'vim-sudoku': [
    ...DIFFICULTIES.map((difficulty) => ({ difficulty })),
    ...['singles', 'intersections', 'subsets', 'fish', 'wings'].map((technique) => ({ technique })),
    { removedCells: 58 },
    ...[...DIFFICULTIES, 'diabolical'].map((grade) => ({ grade })),
  ],
  'lane-frogger': ['classic', 'curb-hopper'].flatMap((preset) => [
    ...DIFFICULTIES.map((difficulty) => ({ preset, difficulty })),
    { preset, level: 2 },
    { preset, level: 5 },
  ]),
  'football-sim': [{ preset: 'realistic' }, { preset: 'classic' }, { control: 'home', difficulty: 'hard' }].map(match),
  'night-ninja': [
    ...DIFFICULTIES.map((difficulty) => ({ difficulty })),
    { difficulty: 'easy', level: 4 },
    { difficulty: 'medium', level: 9 },
    { difficulty: 'hard', level: 20 },
    { mode: 'campaign' },
    { chapter: 2, difficulty: 'easy' },
    { chapter: 3, rising: true, level: 2 },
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
    // The campaign is the same for every seed.
    const seeds = options.mode === 'campaign' ? [0] : SEEDS;
    const made = seeds.map((seed) => GENERATORS[game]({ ...options, seed }));
    const fields = fieldsIn(made);
    const hashes = seeds.map((seed, i) => [seed, hashOf(made[i], fields)]);
    return JSON.stringify({ options: expected ?? options, unplayed, fields, hashes });
  });
  addFixture(`generators/${game}.json`, `[\n${lines.join(',\n')}\n]`);
}
