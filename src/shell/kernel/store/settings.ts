import { canonical, isObject, own, type Fields } from '../../../core/json.js';
import { momentOf, type RecordKind } from './records.js';

/** The player's choices by name, and in `changedAt` when each was made. Release 1 did not note that. */
export type Settings = Fields & { changedAt?: Record<string, number> };

const byName = <Value>(entries: [string, Value][]): Record<string, Value> =>
  Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));

/** The format stands first and the rest in order, so that equal settings are equal text. */
export function settingsOf({ format, changedAt, ...choices }: Settings): Settings {
  const times = Object.entries(changedAt ?? {});
  return { format, ...byName(Object.entries(choices)), ...(times.length > 0 && { changedAt: byName(times) }) };
}

/** The later choice stands, and between two of one moment always the same one. */
function merge(a: Settings, b: Settings): Settings {
  const merged = new Map<string, { value: unknown; at: number }>();
  for (const { changedAt, ...choices } of [a, b]) {
    for (const name of Object.keys({ ...choices, ...changedAt })) {
      const theirs = { value: own(choices, name), at: own(changedAt, name) ?? 0 };
      const ours = merged.get(name);
      const lead = ours ? momentOf(theirs.at) - momentOf(ours.at) : Infinity;
      const isLater = lead > 0 || (lead === 0 && canonical([theirs]) > canonical([ours]));
      if (isLater) merged.set(name, theirs);
    }
  }
  const changedAt = Object.fromEntries([...merged].flatMap(([name, { at }]) => (at ? [[name, at]] : [])));
  return settingsOf({ ...Object.fromEntries([...merged].map(([name, { value }]) => [name, value])), changedAt });
}

export const SETTINGS: RecordKind<Settings> = {
  format: 1,
  isValid: ({ changedAt = {} }) => isObject(changedAt) && Object.values(changedAt).every(Number.isFinite),
  merge,
};
