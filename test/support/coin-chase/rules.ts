// The smallest real-time game that uses the whole shell: a runner on a line collects coins before time is up.
// It has two versions of its rules and two of its generator, as the proof that versions work.
import { refuse } from '../../../src/core/InputError.js';
import { jobOf } from '../../../src/core/job.js';
import { copyJson, isObject } from '../../../src/core/json.js';
import { clamp, range } from '../../../src/core/math.js';
import { difficulty, integer, readOptions } from '../../../src/core/options.js';
import { deriveSeed, engineSeed, Random, seedNumber, type Seed } from '../../../src/core/random.js';
import type { Packed, Rules, Summary } from '../../../src/core/types.js';
import type { CoinAction, CoinOptions, CoinSim, CoinTypes } from './types.js';

export type { CoinTypes };

export const LANE = 10;
const STEP_MS = 100;
const COINS_PER_LEVEL = 3;
const COIN_POINTS = 50;

const VERSIONS = {
  1: { coinsCountDouble: false, choiceOfStart: false, marksDefinition: false },
  2: { coinsCountDouble: true, choiceOfStart: true, marksDefinition: true },
};
type Version = keyof typeof VERSIONS;

type Scatter = (seed: Seed, levelSeed: Seed) => number[];

const shuffled: Scatter = (_, levelSeed) =>
  new Random(levelSeed).shuffle(range(LANE).map((x) => x + 1)).slice(0, COINS_PER_LEVEL);

/** Generator 1 laid an odd seed's coins out the other way round. Even seeds are the same under both. */
const reversedIfOdd: Scatter = (seed, levelSeed) =>
  seedNumber(seed) % 2 ? shuffled(seed, levelSeed).reverse() : shuffled(seed, levelSeed);

const timeIsUp = (sim: CoinSim) => sim.limitMs > 0 && sim.ms >= sim.limitMs;
const isRich = (sim: CoinSim) => !sim.coins.length && !sim.levelsLeft;
const ended = (sim: CoinSim) => isRich(sim) || timeIsUp(sim);

function advance(sim: CoinSim, ms: number, points: number): void {
  const until = sim.ms + ms;
  while (sim.ms < until && !ended(sim)) {
    sim.ms = Math.min(until, sim.ms + STEP_MS - (sim.ms % STEP_MS));
    if (sim.ms % STEP_MS) break;
    sim.x = clamp(sim.x + sim.way, 0, LANE);
    if (sim.coins[0] !== sim.x) continue;
    sim.score += points;
    sim.coins.shift();
  }
}

function nextLevel(sim: CoinSim, coins: unknown): CoinSim | string {
  if (sim.coins.length) return 'level-not-complete';
  if (!Array.isArray(coins)) return 'bad-level';
  sim.coins = [...(coins as number[])];
  sim.levelsLeft--;
  return sim;
}

function endingOf(sim: CoinSim): Pick<Summary, 'outcome' | 'reason'> {
  if (isRich(sim)) return { outcome: 'won', reason: 'rich' };
  return timeIsUp(sim) ? { outcome: 'lost', reason: 'time-up' } : { outcome: 'abandoned', reason: 'quit' };
}

function pack(action: CoinAction): Packed {
  if (action.kind === 'run') return [action.way];
  return action.kind === 'next-level' ? [action.coins ?? []] : 'p';
}

function unpack(packed: Packed): CoinAction {
  if (packed === 'p') return { kind: 'peek' };
  const [first] = packed;
  return Array.isArray(first)
    ? { kind: 'next-level', coins: first as number[] }
    : { kind: 'run', way: first as number };
}

function rulesOf(version: Version): Rules<CoinTypes> {
  const { coinsCountDouble, choiceOfStart, marksDefinition } = VERSIONS[version];
  const points = coinsCountDouble ? 2 * COIN_POINTS : COIN_POINTS;
  const mark = marksDefinition ? { rules: version } : {};
  const inputs = {
    seed: engineSeed,
    difficulty,
    seconds: integer(0, 600, 'a number of seconds'),
    levels: integer(1, 9),
    ...(choiceOfStart && { from: integer(0, LANE) }),
  };

  function options(input: unknown): CoinOptions {
    const { from, ...given } = readOptions(inputs, input) as Partial<CoinOptions>;
    return { seed: 0, difficulty: 'medium', seconds: 30, ...given, ...(from ? { from } : {}) };
  }

  const generatorOf = (scatter: Scatter): Pick<Rules<CoinTypes>, 'generate' | 'prepare'> => ({
    generate: (options) => jobOf(() => ({ ...mark, options, coins: scatter(options.seed, options.seed) })),
    prepare(sim, action) {
      if (action.kind === 'run' && action.way === sim.way) return null;
      if (action.kind !== 'next-level' || action.coins) return action;
      return { kind: 'next-level', coins: scatter(sim.seed, deriveSeed(sim.seed, sim.levelsLeft)) };
    },
  });

  return {
    game: 'coin-chase',
    version,
    generator: 2,
    ...generatorOf(shuffled),
    olderGenerators: { 1: generatorOf(reversedIfOdd) },
    inputs,
    options,
    optionsOf: (definition) => definition.options,
    validate(definition) {
      if (!isObject(definition) || !Array.isArray(definition.coins)) return refuse('coins', 'is not a list');
      return { ...mark, options: options(definition.options), coins: definition.coins as number[] };
    },
    start: ({ options, coins }) => ({
      seed: options.seed,
      ms: 0,
      limitMs: options.seconds * 1000,
      x: options.from ?? 0,
      way: 0,
      coins: [...coins],
      levelsLeft: (options.levels ?? 1) - 1,
      score: 0,
      peeked: false,
    }),
    step(sim, action) {
      if (action.kind === 'next-level') return nextLevel(sim, action.coins);
      if (action.kind === 'advance') advance(sim, action.ms, points);
      else if (action.kind === 'peek') sim.peeked = true;
      else if (action.kind === 'run' && [-1, 0, 1].includes(action.way)) sim.way = action.way;
      else return 'unknown-action';
      return sim;
    },
    copy: copyJson,
    snapshot: copyJson,
    clock: (sim) => sim.ms,
    ended,
    summary: (sim) => ({ ...endingOf(sim), score: sim.score, stats: { left: sim.coins.length }, assisted: sim.peeked }),
    timeBreaksTies: true,
    pack,
    unpack,
    cost: (action) => (action.kind === 'advance' ? action.ms / STEP_MS : 1),
  };
}

export const coinRulesV1 = rulesOf(1);

export const coinRules: Rules<CoinTypes> = {
  ...rulesOf(2),
  olderRules: (version) => (version === 1 ? coinRulesV1 : undefined),
  // Generator 2 came with rules 2, so an unmarked definition is from the first of each.
  versionsOf: (definition) => (isObject(definition) && !definition.rules ? { rules: 1, generator: 1 } : {}),
};

/** Wins through `dispatch`, which may be a timeline's or an element's `act`. */
export function collectCoins(dispatch: (action: CoinAction) => unknown, coins: number[], idleMs = 0, from = 0): void {
  dispatch({ kind: 'advance', ms: idleMs });
  coins.forEach((coin, i) => {
    const distance = coin - (coins[i - 1] ?? from);
    dispatch({ kind: 'run', way: Math.sign(distance) });
    dispatch({ kind: 'advance', ms: Math.max(1, Math.abs(distance)) * STEP_MS });
  });
}

/** The rules as a script has them that leaves version 1 out, until `load` brings it. */
export function fetchingRules1(load: () => Promise<typeof coinRules>): typeof coinRules {
  let fetched: typeof coinRules | undefined;
  return {
    ...coinRules,
    olderRules: () => fetched,
    fetchCode: (_, envelope) =>
      envelope?.rules === 1 && !fetched ? load().then((rules) => (fetched = rules)) : undefined,
  };
}
