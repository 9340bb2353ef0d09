// Keeps results small. A new result is a record of its own, and bundles are written before what they replace is
// removed, so two tabs that do this at once can only make repeats, which reading drops.
import type { Job } from '../../../core/job.js';
import type { Ranking } from '../../../core/merit.js';
import { puzzleOf } from '../../kernel/options/runInfo.js';
import { freshId } from '../../kernel/options/seeds.js';
import { toBundle } from '../../kernel/store/bundling.js';
import { BUNDLE, markOf, mergeHistories, type PlayHistory } from '../../kernel/store/history.js';
import { leagueOf } from '../../kernel/store/ranking.js';
import { replaceRecords } from '../../kernel/store/replace.js';
import { countsForStreak, type GameResult } from '../../kernel/store/results.js';
import {
  bundledPieces,
  loosePieces,
  MAX_LOOSE_RECORDS,
  readPieces,
  RESULTS_CAP,
} from '../../kernel/store/ResultStore.js';
import type { Piece } from '../../kernel/store/ResultStore.js';
import { sizeOfAll } from '../../kernel/store/savedRuns.js';
import type { Store } from '../../kernel/store/Store.js';
import { bestResults, TABLE_ROWS } from './bests.js';

/** A bundle takes in others until it has about this many results. */
const BUNDLE_RESULTS = 200;

const newestOf = ({ record }: Piece): number => record.results?.[0]?.finishedAt ?? Infinity;
const oldestFirst = (a: Piece, b: Piece): number => Math.sign(newestOf(a) - newestOf(b)) || 0;

function rewrite(store: Store, pieces: Piece[], history: PlayHistory): boolean {
  const names = pieces.map(({ name }) => name);
  return replaceRecords(store, names, [{ kind: BUNDLE, name: `results:${freshId()}`, record: toBundle(history) }]);
}

/** Gathers single records into bundles. It drops nothing. */
export function* bundleRecords(store: Store): Job<void> {
  for (;;) {
    const loose = loosePieces(store).sort(oldestFirst);
    if (loose.length < MAX_LOOSE_RECORDS || store.prefix === null) return;
    const small = bundledPieces(store).filter(({ record }) => record.results!.length < BUNDLE_RESULTS);
    const pieces = [...small.sort(oldestFirst).slice(-1), ...loose.slice(0, BUNDLE_RESULTS)];
    if (!rewrite(store, pieces, mergeHistories(pieces.map(({ record }) => record)))) return;
    yield 0;
  }
}

/** The results that a streak, a calendar or a table of bests would miss. */
function* keepersOf(results: GameResult[], ranking: Ranking): Job<Set<string>> {
  const leagues = new Map<string, GameResult[]>();
  const dailyFirsts = new Map<string, GameResult>();
  for (const result of results) {
    const league = leagueOf(result);
    if (!leagues.has(league)) leagues.set(league, []);
    leagues.get(league)!.push(result);
    // The results come newest first, so the last to be set is the earliest of its kind on that day.
    if (result.daily) dailyFirsts.set(`${result.seed} ${countsForStreak(result)} ${result.outcome === 'won'}`, result);
  }
  const keepers = new Set([...dailyFirsts.values()].map((result) => markOf(result)));
  for (const league of leagues.values()) {
    const bests = bestResults(league, league[0], ranking).slice(0, league[0].daily ? 1 : TABLE_ROWS);
    for (const best of bests) keepers.add(markOf(best));
    yield 0;
  }
  return keepers;
}

/** Over the cap, folds the oldest bundle that has anything to fold. */
export function* foldOldResults(store: Store, history: PlayHistory, ranking: Ranking): Job<void> {
  const isOverCap = () => sizeOfAll(readPieces(store)) > RESULTS_CAP;
  if (!isOverCap()) return;
  const keepers = yield* keepersOf(history.results, ranking);
  const weighed = new Set(history.results);
  for (const piece of bundledPieces(store).sort(oldestFirst)) {
    yield 0;
    const { results, folded, attempts } = piece.record as PlayHistory;
    // Another tab may have bundled results since the history was read, and none of those has been weighed.
    const going = results.filter((result) => weighed.has(result) && !keepers.has(markOf(result)));
    if (!going.length) continue;
    const kept = { results: results.filter((result) => !going.includes(result)), folded, attempts };
    const totals = going.map((result) => ({
      // The score so far of a run that was finished later is no game of its own.
      folded: result.unfinished ? [] : [markOf(result)],
      attempts: { [puzzleOf(result)]: result.attempt },
    }));
    if (!rewrite(store, [piece], mergeHistories([kept, ...totals])) || !isOverCap()) return;
  }
}
