// A change of several records at once, which only the features that tidy and import need.
import type { RecordKind } from './records.js';
import { textOf, type Store } from './Store.js';

/** A record that is to be stored. */
export interface Draft {
  kind: RecordKind<object>;
  name: string;
  record: object;
}

function storageOf({ prefix }: Store): Storage | undefined {
  try {
    return prefix === null ? undefined : localStorage;
  } catch {
    // It is blocked, which the store reports.
    return undefined;
  }
}

/** Makes the change in storage itself. If there is no room, it puts everything back and returns `false`. */
function tryIn(storage: Storage, removed: readonly string[], texts: readonly (readonly [string, string])[]): boolean {
  const keys = [...removed, ...texts.map(([key]) => key)];
  const before = keys.map((key) => [key, storage.getItem(key)] as const);
  const setAll = () => {
    try {
      for (const [key, text] of texts) storage.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  };
  // The new records come first if they can, so that another tab never finds neither.
  const hadRoom = setAll();
  for (const key of removed) storage.removeItem(key);
  if (hadRoom || setAll()) return true;
  for (const key of keys) storage.removeItem(key);
  for (const [key, text] of before) if (text) storage.setItem(key, text);
  return false;
}

/** Removes some records and stores others: all of that or, where there is no room for it, none. Returns which. */
export function replaceRecords(store: Store, removed: readonly string[], drafts: readonly Draft[]): boolean {
  const keyOf = (name: string) => store.prefix + name;
  const texts = drafts.map(({ kind, name, record }) => [keyOf(name), textOf(kind, record)] as const);
  // With storage off or blocked, memory is all there is, and it has room.
  const storage = storageOf(store);
  if (storage && !tryIn(storage, removed.map(keyOf), texts)) return false;
  for (const name of removed) store.remove(name);
  for (const { kind, name, record } of drafts) store.write(kind, name, record);
  return true;
}
