// How results compare, and so which replays are worth their room. Only features need it.
import { compareMerit, meritOf, type Ranked, type Ranking } from '../../../core/merit.js';
import type { Records } from './gameRecords.js';
import { ALL_RUNS_CAP, REPLAYS_CAP, type FinishedRun } from './Replays.js';
import type { GameResult } from './results.js';
import { lastSavedFirst, overflowOf, sizeOfAll } from './savedRuns.js';

/** Results compete within a league: the same options, with assisted runs and later attempts apart. */
export const leagueOf = ({ table, assisted, attempt }: Pick<GameResult, 'table' | 'assisted' | 'attempt'>): string =>
  `${table} ${assisted} ${attempt > 1}`;

/** Sorts the better first. Where time breaks ties, it does so between wins, and any win passes any loss. */
export function compareResults(ranking: Ranking, a: Ranked, b: Ranked): number {
  const figuresOf = (result: Ranked) => {
    const isTimedWin = !!ranking.timeBreaksTies && result.outcome === 'won';
    return [Number(isTimedWin), ...meritOf(ranking, isTimedWin ? result : { ...result, durationMs: 0 })];
  };
  return compareMerit(figuresOf(a), figuresOf(b));
}

const rankedOf = ({ record: { ending } }: FinishedRun) => ({ ...ending.summary, facts: ending.facts });

/** Of some finished runs: each league's newest and best, and each daily's first try, as far as there is room. */
export function replaysWorthKeeping({ game, runs }: Records, replays: readonly FinishedRun[]): FinishedRun[] {
  const sorted = [...replays].sort(lastSavedFirst);
  const leagues = new Map<string, { newest: FinishedRun; best: FinishedRun }>();
  for (const finished of sorted) {
    const { run, ending } = finished.record;
    const name = leagueOf({ ...run, ...ending.summary });
    const { newest = finished, best = finished } = leagues.get(name) ?? {};
    const isAsGood = compareResults(game.rules, rankedOf(finished), rankedOf(best)) <= 0;
    leagues.set(name, { newest, best: isAsGood ? finished : best });
  }
  const leaders = new Set([...leagues.values()].flatMap(({ newest, best }) => [newest, best]));
  const isFirstDaily = ({ record: { run } }: FinishedRun) => run.daily && run.attempt === 1;
  const worthy = sorted.filter((finished) => leaders.has(finished) || isFirstDaily(finished));
  const overflow = overflowOf(worthy, Math.min(REPLAYS_CAP, ALL_RUNS_CAP - sizeOfAll(runs.saved)));
  return worthy.filter((finished) => !overflow.includes(finished));
}

export function pruneReplays(records: Records): void {
  const { all } = records.replays;
  const kept = replaysWorthKeeping(records, all);
  for (const finished of all) if (!kept.includes(finished)) records.store.remove(finished.name);
}
