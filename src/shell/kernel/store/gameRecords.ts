// All of a game's stored data, and that data as one export.
import { isObject, type Fields } from '../../../core/json.js';
import type { Ranking } from '../../../core/merit.js';
import type { GameTypes } from '../../../core/types.js';
import type { GameBasics } from '../game.js';
import type { Calendar } from '../options/Calendar.js';
import { fingerprint } from '../options/runInfo.js';
import type { PlayHistory } from './history.js';
import type { RecordKind } from './records.js';
import { FINISHED_RUN, Replays } from './Replays.js';
import { ResultStore } from './ResultStore.js';
import { RunStore } from './RunStore.js';
import type { SavedRun } from './savedRuns.js';
import { SETTINGS } from './settings.js';
import type { Store } from './Store.js';

export const EXPORT_FORMAT = 1;

/** One of a game's own records that was imported while the game was not there to merge it. */
export const PENDING: RecordKind<{ name: string; record: Fields }> = {
  format: 1,
  isValid: ({ name, record }) => typeof name === 'string' && isObject(record),
};

/** One game's records in one namespace. */
export interface Records {
  game: Pick<GameBasics<GameTypes>, 'records'> & { rules: Ranking & { game: string } };
  store: Store;
  results: ResultStore;
  runs: RunStore;
  replays: Replays;
}

export function openRecords(game: Records['game'], store: Store, calendar: Pick<Calendar, 'today'>): Records {
  const results = new ResultStore(store, calendar);
  const runs = new RunStore(store, results);
  return { game, store, results, runs, replays: new Replays(store) };
}

/** By the start of their names. */
export const mergedKinds = ({ game }: Records): Record<string, RecordKind<object>> => ({
  settings: SETTINGS,
  'replay:': FINISHED_RUN,
  ...game.records,
});

/** Named by what it holds, so that the same run has the same name on every device. */
export const exportedName = ({ name, record }: SavedRun): string => `${name.split(':')[0]}:${fingerprint(record)}`;

export function exportOf(source: Records): PlayHistory & { format: number; game: string; records: Fields } {
  const { game, store, results, runs } = source;
  const merged = Object.entries(mergedKinds(source)).flatMap(([group, kind]) => store.readAll(kind, group));
  const saved = runs.saved.map((run) => ({ ...run, name: exportedName(run) }));
  const named = [...merged, ...saved].sort((a, b) => (a.name < b.name ? -1 : 1));
  const records = Object.fromEntries(named.map(({ name, record }) => [name, record]));
  return { format: EXPORT_FORMAT, game: game.rules.game, ...results.history, records };
}
