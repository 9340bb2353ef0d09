// A forecast of a match, from playing it many times.
import { isObject } from '../../../core/json.js';
import { integer } from '../../../core/options.js';
import { deriveSeed } from '../../../core/random.js';
import { advance, start } from './advance.js';
import { ALL_PARTS } from './allParts.js';
import { define, options } from './definition.js';
import { estimate, inSlices, type Estimate, type OddsControl } from './forecast.js';
import { winnerOf } from './readings.js';
import type { Both, MatchOptions, TeamId } from './types.js';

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

type Played = Both<number> & { winner: TeamId | null };

const DEFAULT_MATCHES = 100;
const MOST_MATCHES = 10_000;

/** The steps between two pauses: few at first, while the code is not yet compiled, and then some milliseconds' worth. */
const FIRST_SLICE_STEPS = 60;
const MOST_SLICE_STEPS = 1500;
const SLICE_GROWTH_STEPS = 10;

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
  function* play(): Generator<void, void> {
    let steps = FIRST_SLICE_STEPS;
    while (results.length < count) {
      const match = start({ ...definition, seed: deriveSeed(definition.seed, results.length) }, ALL_PARTS);
      while (match.phase !== 'full-time') {
        yield;
        advance(match, Math.ceil((steps * 1000) / match.pitch.hz));
        steps = Math.min(MOST_SLICE_STEPS, steps + SLICE_GROWTH_STEPS);
      }
      results.push({ home: match.sides[0].goals, away: match.sides[1].goals, winner: winnerOf(match) });
      onProgress?.(results.length / count);
    }
  }
  await inSlices(play(), signal);
  return summarise(results, definition.knockout && !definition.lead);
}
