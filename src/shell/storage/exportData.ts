// All of a game's stored data as one text.
import { isObject, type Fields } from '../../core/json.js';
import type { GameTypes } from '../../core/types.js';
import type { GameHooks } from '../hooks.js';
import { isCount, type PlayHistory } from './history.js';
import type { RecordKind } from './records.js';
import { FINISHED_RUN } from './Replays.js';
import type { ResultStore } from './ResultStore.js';
import { fingerprint } from './runInfo.js';
import type { RunStore } from './RunStore.js';
import { SETTINGS } from './settings.js';
import type { Store } from './Store.js';

export const EXPORT: RecordKind<PlayHistory & { game: string; records: Fields }> = {
  format: 1,
  isValid: ({ results, folded, attempts, records }) =>
    Array.isArray(results) &&
    (folded as unknown[]).every((mark) => typeof mark === 'string' && /^\S+$/.test(mark)) &&
    isObject(attempts) &&
    Object.values(attempts).every(isCount) &&
    isObject(records),
};

export interface TransferContext {
  hooks: Pick<GameHooks<GameTypes>, 'rules' | 'records'>;
  store: Store;
  results: Pick<ResultStore, 'history'>;
  runs: Pick<RunStore, 'saved'>;
}

/** By the start of their names. */
export const mergedKinds = ({ hooks }: TransferContext): Record<string, RecordKind<object>> => ({
  settings: SETTINGS,
  'replay:': FINISHED_RUN,
  ...hooks.records,
});

/** Named by what they hold, so that the same run has the same name on every device. */
export const runsOf = ({ runs }: TransferContext) =>
  runs.saved.map(({ name, record }) => ({ name: `${name.split(':')[0]}:${fingerprint(record)}`, record }));

export function exportData(context: TransferContext): string {
  const { hooks, store, results } = context;
  const merged = Object.entries(mergedKinds(context)).flatMap(([group, kind]) => store.readAll(kind, group));
  const named = [...merged, ...runsOf(context)].sort((a, b) => (a.name < b.name ? -1 : 1));
  const records = Object.fromEntries(named.map(({ name, record }) => [name, record]));
  return JSON.stringify({ format: EXPORT.format, game: hooks.rules.game, ...results.history, records });
}
