// The smallest real-time game that uses the whole shell: a runner on a line collects coins before time is up.
import { refuse } from '../../../src/core/InputError.js';
import { jobOf } from '../../../src/core/job.js';
import { copyJson } from '../../../src/core/json.js';
import { range } from '../../../src/core/math.js';
import { difficulty, integer, readOptions } from '../../../src/core/options.js';
import { engineSeed, Random } from '../../../src/core/random.js';

export const LANE = 10;
const STEP_MS = 100;

const inputs = { seed: engineSeed, difficulty, seconds: integer(0, 600, 'a number of seconds') };
const options = (input) => ({ seed: 0, difficulty: 'medium', seconds: 30, ...readOptions(inputs, input) });

const timeIsUp = (sim) => sim.limitMs > 0 && sim.ms >= sim.limitMs;
const ended = (sim) => !sim.coins.length || timeIsUp(sim);

function advance(sim, ms) {
  const until = sim.ms + ms;
  while (sim.ms < until && !ended(sim)) {
    sim.ms = Math.min(until, sim.ms + STEP_MS - (sim.ms % STEP_MS));
    if (sim.ms % STEP_MS) break;
    sim.x = Math.max(0, Math.min(LANE, sim.x + sim.way));
    if (sim.coins[0] === sim.x) sim.score += 100;
    if (sim.coins[0] === sim.x) sim.coins.shift();
  }
}

export const coinRules = {
  game: 'coin-chase',
  version: 1,
  generator: 1,
  inputs,
  options,
  generate: (options) =>
    jobOf(() => ({ options, coins: new Random(options.seed).shuffle(range(LANE).map((x) => x + 1)).slice(0, 3) })),
  optionsOf: (definition) => definition.options,
  validate: ({ options: given, coins }) =>
    Array.isArray(coins) ? { options: options(given), coins } : refuse('coins', 'is not a list'),
  start: ({ options, coins }) => ({
    ms: 0,
    limitMs: options.seconds * 1000,
    x: 0,
    way: 0,
    coins: [...coins],
    score: 0,
    peeked: false,
  }),
  prepare: (sim, action) => (action.kind === 'run' && action.way === sim.way ? null : action),
  step(sim, action) {
    if (action.kind === 'advance') advance(sim, action.ms);
    else if (action.kind === 'peek') sim.peeked = true;
    else if (action.kind === 'run' && [-1, 0, 1].includes(action.way)) sim.way = action.way;
    else return 'unknown-action';
    return sim;
  },
  copy: copyJson,
  snapshot: copyJson,
  clock: (sim) => sim.ms,
  ended,
  summary: (sim) => ({
    ...(!sim.coins.length
      ? { outcome: 'won', reason: 'rich' }
      : timeIsUp(sim)
        ? { outcome: 'lost', reason: 'time-up' }
        : { outcome: 'abandoned', reason: 'quit' }),
    score: sim.score,
    stats: { left: sim.coins.length },
    assisted: sim.peeked,
  }),
  pack: (action) => (action.kind === 'peek' ? 'p' : [action.way]),
  unpack: (packed) => (packed === 'p' ? { kind: 'peek' } : { kind: 'run', way: packed[0] }),
  cost: (action) => (action.kind === 'advance' ? action.ms / STEP_MS : 1),
};

/** Wins through `dispatch`, which may be a timeline's or an element's `act`. */
export function collectCoins(dispatch, coins, idleMs = 0) {
  dispatch({ kind: 'advance', ms: idleMs });
  coins.forEach((coin, i) => {
    const distance = coin - (coins[i - 1] ?? 0);
    dispatch({ kind: 'run', way: Math.sign(distance) });
    dispatch({ kind: 'advance', ms: Math.abs(distance) * STEP_MS });
  });
}
