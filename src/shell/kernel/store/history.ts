// All that is known of a player's finished runs, and the records that hold it.
import { canonical, isObject, isWhole } from '../../../core/json.js';
import { hashText } from '../../../core/random.js';
import { puzzleOf } from '../options/runInfo.js';
import { unpack, type Packed } from './packing.js';
import { momentOf, type RecordKind } from './records.js';
import { RESULT, type GameResult } from './results.js';

export interface PlayHistory {
  /** Newest first. */
  results: GameResult[];
  /** A mark for each result that has been folded into the totals. */
  folded: string[];
  /** How often each puzzle has been started. */
  attempts: Record<string, number>;
}

/** Many results in one record, which is never changed once written. */
export interface Bundle {
  results: Packed;
  /** The marks, with spaces between. */
  folded: string;
  attempts: PlayHistory['attempts'];
}

export const isCount = (count: unknown) => isWhole(count, 0, Infinity);

export const ATTEMPTS: RecordKind<{ count: number }> = {
  format: 1,
  isValid: ({ count }) => isCount(count),
  merge: (a, b) => (a.count > b.count ? a : b),
};

export const BUNDLE: RecordKind<Bundle> = {
  format: 1,
  isValid: ({ results, folded, attempts }) =>
    typeof folded === 'string' &&
    isObject(attempts) &&
    Object.values(attempts).every(isCount) &&
    unpack(results as Packed).every(RESULT.isValid),
};

const WON_MARK = '+';
const REPEAT_MARK = '=';
const identityOf = ({ run, seed, attempt, finishedAt }: GameResult): string =>
  `${run} ${seed} ${attempt} ${finishedAt}`;

/** What is left of a folded result: enough to count it, and to count it once when two histories are merged. */
export function markOf(result: GameResult, isRepeat = result.attempt > 1): string {
  const hash = hashText(identityOf(result)).toString(36) + (result.finishedAt % 36).toString(36);
  if (isRepeat) return hash + REPEAT_MARK;
  return result.outcome === 'won' ? hash + WON_MARK : hash;
}

/** Before 0.3, a repeat had the mark of a first try. */
export const marksOf = (result: GameResult): string[] => [markOf(result), markOf(result, false)];

export const isWinMark = (mark: string): boolean => mark.endsWith(WON_MARK);
export const isRepeatMark = (mark: string): boolean => mark.endsWith(REPEAT_MARK);

function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

const newestFirst = (a: GameResult, b: GameResult): number =>
  momentOf(b.finishedAt) - momentOf(a.finishedAt) || compareText(canonical(a), canonical(b));

/** The newest score of an unfinished run serves until that run has a real result. */
function withoutRepeats(results: GameResult[]): GameResult[] {
  const finished = new Set(results.filter((result) => !result.unfinished).map((result) => result.run));
  const seen = new Set<string>();
  return results.filter((result) => {
    const identity = result.unfinished ? result.run : identityOf(result);
    const isRepeat = seen.has(identity) || (result.unfinished && finished.has(result.run));
    seen.add(identity);
    return !isRepeat;
  });
}

/** The union of some histories, which is the same in any order and with any repeats. */
export function mergeHistories(parts: readonly Partial<PlayHistory>[]): PlayHistory {
  const results = withoutRepeats(parts.flatMap((part) => part.results ?? []).sort(newestFirst));
  const folded = new Set(parts.flatMap((part) => part.folded ?? []));
  if (folded.size)
    for (const mark of results.filter(({ unfinished }) => !unfinished).flatMap(marksOf)) folded.delete(mark);
  const attempts = new Map<string, number>();
  const raise = (table: string, count: number) => attempts.set(table, Math.max(count, attempts.get(table) ?? 0));
  for (const part of parts) for (const [table, count] of Object.entries(part.attempts ?? {})) raise(table, count);
  // A puzzle's results tell of its first attempt, which saves a count for nearly every daily.
  for (const puzzle of results.map(puzzleOf)) if (attempts.get(puzzle) === 1) attempts.delete(puzzle);
  return { results, folded: [...folded].sort(), attempts: Object.fromEntries([...attempts].sort()) };
}

const opened = new WeakMap<Bundle, PlayHistory>();

export function fromBundle(bundle: Bundle): PlayHistory {
  if (!opened.has(bundle)) {
    const results = unpack(bundle.results) as unknown as GameResult[];
    opened.set(bundle, { results, folded: bundle.folded.split(' ').filter(Boolean), attempts: bundle.attempts });
  }
  return opened.get(bundle)!;
}
