// A forecast of a match, from playing it many times.
import { isObject } from '../../../core/json.js';
import { integer } from '../../../core/options.js';
import { deriveSeed } from '../../../core/random.js';
import { advance, start } from './advance.js';
import { ALL_PARTS } from './allParts.js';
import { define, options } from './definition.js';
import { winnerOf } from './readings.js';
import type { Both, MatchOptions, TeamId } from './types.js';

/** A probability from 0 to 1, and its margin of error: the true one is within that of it about 19 times in 20. */
export interface Estimate {
  probability: number;
  margin: number;
}

/** For the home side. In a knockout, a shoot-out decides `win` and `loss` but adds no goals. */
export interface MatchOdds {
  matches: number;
  win: Estimate;
  draw: Estimate;
  loss: Estimate;
  /** Every score that came up, the likeliest first. */
  scores: (Both<number> & Estimate)[];
  /** Every margin of victory that came up, as home's goals less away's, from the heaviest defeat up. */
  goalDifferences: ({ goals: number } & Estimate)[];
  meanGoals: Both<number>;
}

export interface OddsControl {
  /** Once it is aborted, the promise rejects with its reason. */
  signal?: { readonly aborted: boolean; readonly reason?: unknown };
  /** Called after each match with the share that is done, from 0 to 1. */
  onProgress?: (done: number) => void;
}

type Played = Both<number> & { winner: TeamId | null };

const DEFAULT_MATCHES = 100;
const MOST_MATCHES = 10_000;

/** Standard errors in a 95% interval. */
const Z = 1.96;

/** The steps between two pauses: few at first, while the code is not yet compiled, and then some milliseconds' worth. */
const FIRST_SLICE_STEPS = 60;
const MOST_SLICE_STEPS = 1500;
const SLICE_GROWTH_STEPS = 10;

/** Browsers, workers and Node all have this, though the language itself does not. */
declare const MessageChannel: new () => {
  port1: { onmessage: (() => void) | null; close(): void };
  port2: { postMessage(message: null): void };
};

/** The margin is Agresti and Coull's, which is not zero for what never or always happened. */
function estimate(count: number, matches: number): Estimate {
  const trials = matches + Z * Z;
  const middle = (count + (Z * Z) / 2) / trials;
  return { probability: count / matches, margin: Z * Math.sqrt((middle * (1 - middle)) / trials) };
}

/** One of each kind of result, with the odds of its kind. */
function kindsOf(results: Played[], kindOf: (result: Played) => unknown): [Played, Estimate][] {
  const kinds = new Map<unknown, [Played, number]>();
  for (const result of results) kinds.set(kindOf(result), [result, (kinds.get(kindOf(result))?.[1] ?? 0) + 1]);
  return [...kinds.values()].map(([result, count]) => [result, estimate(count, results.length)]);
}

function summarise(results: Played[], knockout = false): MatchOdds {
  const matches = results.length;
  const oddsOf = (id: TeamId | null) => estimate(results.filter(({ winner }) => winner === id).length, matches);
  const mean = (id: TeamId) => results.reduce((sum, result) => sum + result[id], 0) / matches;
  return {
    matches,
    win: oddsOf('home'),
    draw: knockout ? { probability: 0, margin: 0 } : oddsOf(null),
    loss: oddsOf('away'),
    scores: kindsOf(results, ({ home, away }) => `${home}-${away}`)
      .map(([{ home, away }, odds]) => ({ home, away, ...odds }))
      .sort((a, b) => b.probability - a.probability || a.home + a.away - b.home - b.away),
    goalDifferences: kindsOf(results, ({ home, away }) => home - away)
      .map(([{ home, away }, odds]) => ({ goals: home - away, ...odds }))
      .sort((a, b) => a.goals - b.goals),
    meanGoals: { home: mean('home'), away: mean('away') },
  };
}

/**
 * Plays a match many times, with the computer on both sides, in slices that leave a page responsive. The seeds follow
 * from `seed`, or from 0 without one, so the same options give the same odds. Bad input rejects the promise.
 */
export async function matchOdds(
  input: Partial<MatchOptions> = {},
  matches = DEFAULT_MATCHES,
  { signal, onProgress }: OddsControl = {},
): Promise<MatchOdds> {
  const watched = isObject(input) ? { ...input, seed: input.seed ?? 0, control: 'none', manage: 'none' } : input;
  // Clubs and a scenario are drawn once, so that every match is the same fixture.
  const definition = define(options(watched, ALL_PARTS), ALL_PARTS);
  const count = integer(1, MOST_MATCHES)(matches, 'matches');
  const results: Played[] = [];
  const { port1, port2 } = new MessageChannel();
  const pause = () =>
    new Promise<void>((resume) => {
      port1.onmessage = () => resume();
      port2.postMessage(null);
    });
  let steps = FIRST_SLICE_STEPS;
  try {
    while (results.length < count) {
      const match = start({ ...definition, seed: deriveSeed(definition.seed, results.length) }, ALL_PARTS);
      while (match.phase !== 'full-time') {
        await pause();
        if (signal?.aborted) throw signal.reason;
        advance(match, Math.ceil((steps * 1000) / match.pitch.hz));
        steps = Math.min(MOST_SLICE_STEPS, steps + SLICE_GROWTH_STEPS);
      }
      results.push({ home: match.sides[0].goals, away: match.sides[1].goals, winner: winnerOf(match) });
      onProgress?.(results.length / count);
    }
  } finally {
    port1.close();
  }
  return summarise(results, definition.knockout);
}
