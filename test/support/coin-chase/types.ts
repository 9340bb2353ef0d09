import type { Difficulty } from '../../../src/core/options.js';
import type { Seed } from '../../../src/core/random.js';
import type { Advance } from '../../../src/core/types.js';

export type CoinOptions = {
  seed: Seed;
  difficulty: Difficulty;
  seconds: number;
  /** How many lanes of coins there are to clear; one if it is not set. */
  levels?: number;
  /** Where the runner starts. Rules 1 lack this option. */
  from?: number;
};

export interface CoinDefinition {
  /** Absent from a definition made under rules 1. */
  rules?: number;
  options: CoinOptions;
  coins: number[];
}

export interface CoinSim {
  seed: Seed;
  ms: number;
  limitMs: number;
  x: number;
  way: number;
  coins: number[];
  levelsLeft: number;
  score: number;
  peeked: boolean;
}

export type CoinAction =
  Advance | { kind: 'run'; way: number } | { kind: 'peek' } | { kind: 'next-level'; coins?: number[] };

export interface CoinTypes {
  options: CoinOptions;
  definition: CoinDefinition;
  sim: CoinSim;
  state: CoinSim;
  action: CoinAction;
}
