// Runs as they are stored: unfinished (`run:`), quit (`quit:`), and finished (`replay:`).
import { isObject, type Fields } from '../../../core/json.js';
import { FORMAT } from '../../../core/format.js';
import { isRunInfo, type RunInfo } from '../options/runInfo.js';
import type { Phrase } from '../texts/text.js';
import { sumOf } from './figures.js';
import { momentOf, type RecordKind } from './records.js';
import type { Store, Stored } from './Store.js';

/** A run's save, with what the shell keeps beside it. */
export interface StoredSave extends Fields {
  actions: unknown[];
  run: RunInfo;
  savedAt: number;
  /** Which of a page's games of one namespace played it, counting from 0. */
  place?: number;
  assisted?: boolean;
  /** What it is and how far it got. */
  about?: Phrase[];
}

export type SavedRun = Stored<StoredSave>;

const isPhrase = (phrase: unknown) =>
  Array.isArray(phrase) && typeof phrase[0] === 'string' && (phrase[1] === undefined || isObject(phrase[1]));

export const SAVED_RUN: RecordKind<StoredSave> = {
  format: FORMAT,
  isValid: ({ actions, run, savedAt, about = [] }) =>
    Array.isArray(actions) && isRunInfo(run) && Number.isFinite(savedAt) && (about as unknown[]).every(isPhrase),
};

/** How far a log has come: the player's moves as the start of a JSON list, and the game time. */
export interface Reach {
  moves: string;
  ms: number;
}

const reaches = new WeakMap<object, Reach>();

export function reachOfLog(log: readonly unknown[]): Reach {
  const moves = log.filter((entry) => typeof entry === 'string' || Array.isArray(entry));
  const ms = log.reduce<number>((sum, entry) => (typeof entry === 'number' ? sum + entry : sum), 0);
  return { moves: JSON.stringify(moves).slice(0, -1), ms };
}

export function reachOf({ record }: SavedRun): Reach {
  if (!reaches.has(record)) reaches.set(record, reachOfLog(record.actions));
  return reaches.get(record)!;
}

/** Whether one copy of a run has all that another has, and more. Copies that have gone different ways are both kept. */
export const isAhead = (a: Reach, b: Reach): boolean =>
  a.moves === b.moves ? a.ms > b.ms : a.moves.startsWith(b.moves);

export const lastSavedFirst = (a: SavedRun, b: SavedRun): number =>
  momentOf(b.record.savedAt) - momentOf(a.record.savedAt) || (a.name < b.name ? -1 : 1);

export const readSaves = (store: Store, group: string): SavedRun[] =>
  store.readAll(SAVED_RUN, group).sort(lastSavedFirst);

/** Whether another copy of the same run makes this one needless. Of two equal copies, every tab keeps the same one. */
export function isSuperseded(copy: SavedRun, others: readonly SavedRun[]): boolean {
  return others.some((other) => {
    if (other === copy || other.record.run.id !== copy.record.run.id) return false;
    const [theirs, ours] = [reachOf(other), reachOf(copy)];
    const isEqual = theirs.moves === ours.moves && theirs.ms === ours.ms;
    return isEqual ? lastSavedFirst(other, copy) < 0 : isAhead(theirs, ours);
  });
}

/** Those of `saves`, given in the order of their worth, that do not fit in `limit` characters. The first always does. */
export function overflowOf<Save extends SavedRun>(saves: readonly Save[], limit: number): Save[] {
  let total = 0;
  return saves.filter(({ size }, i) => {
    total += size;
    return i > 0 && total > limit;
  });
}

export const sizeOfAll = (records: readonly Stored<unknown>[]): number => sumOf(records.map(({ size }) => size));
