import { own } from '../../../core/json.js';
import type { GameTypes } from '../../../core/types.js';
import type { Calendar } from '../options/Calendar.js';
import type { Plan } from '../options/plan.js';
import { puzzleOf, type RunInfo } from '../options/runInfo.js';
import { freshId } from '../options/seeds.js';
import { ATTEMPTS, BUNDLE, fromBundle, mergeHistories, type PlayHistory } from './history.js';
import { firstIdOf, RESULT, streakOf, type GameResult } from './results.js';
import type { Store, Stored } from './Store.js';

/** Results that end this close together are still told apart by their times. */
const SAME_MOMENT_MS = 1000;

/** Past this many characters of results, the oldest that nothing shows are folded into totals. */
export const RESULTS_CAP = 500_000;
/** Single records are bundled when there are this many. */
export const MAX_LOOSE_RECORDS = 24;

/** One of the records that hold a part of the history. */
export type Piece = Stored<Partial<PlayHistory>>;

export function loosePieces(store: Store): Piece[] {
  const results = store.readAll(RESULT, 'result:').map((one) => ({ ...one, record: { results: [one.record] } }));
  const counts = store.readAll(ATTEMPTS, 'attempts:').map((one) => {
    return { ...one, record: { attempts: { [one.name.slice('attempts:'.length)]: one.record.count } } };
  });
  return [...results, ...counts];
}

export const bundledPieces = (store: Store): Piece[] =>
  store.readAll(BUNDLE, 'results:').map((stored) => ({ ...stored, record: fromBundle(stored.record) }));

export const readPieces = (store: Store): Piece[] => [...bundledPieces(store), ...loosePieces(store)];

/** The player's results and attempts. Each new one is a record of its own, so two tabs never overwrite each other's. */
export class ResultStore {
  readonly #store: Store;
  readonly #calendar: Pick<Calendar, 'today'>;
  #cache?: { key: string; history: PlayHistory };

  constructor(store: Store, calendar: Pick<Calendar, 'today'>) {
    this.#store = store;
    this.#calendar = calendar;
  }

  get history(): PlayHistory {
    const pieces = readPieces(this.#store);
    // A record changes only where a count goes up or a score so far improves.
    const versions = pieces.map(({ name, record }) => {
      const isBundle = record.folded !== undefined;
      return isBundle ? name : `${name} ${record.results?.[0].finishedAt ?? Object.values(record.attempts!)}`;
    });
    const key = `${this.#store.prefix} ${versions}`;
    if (this.#cache?.key !== key) this.#cache = { key, history: mergeHistories(pieces.map(({ record }) => record)) };
    return this.#cache.history;
  }

  /**
   * Newest first. A daily that is still being played joins them when its day is over, and what a run came to when it
   * was quit gives way to what it came to after the player went back.
   */
  get all(): GameResult[] {
    const { today } = this.#calendar;
    const seen = new Set<string>();
    return this.history.results.filter((result) => {
      if (result.unfinished && `${result.seed}` >= today) return false;
      const wasPlayedOn = result.outcome === 'abandoned' && seen.has(firstIdOf(result));
      seen.add(firstIdOf(result));
      return !wasPlayedOn;
    });
  }

  /** A run's results, newest first. It may have several, if its save was finished more than once. */
  ofRun(id: string): GameResult[] {
    return this.history.results.filter((result) => result.run === id && !result.unfinished);
  }

  get streak(): number {
    return streakOf(this.history.results, this.#calendar.today);
  }

  /** Which try a run is: a later one if its puzzle has been finished since, from the same save or in another tab. */
  attemptOf(info: RunInfo): number {
    const isOtherEnding = (result: GameResult) => {
      const isItsOwnQuit = result.outcome === 'abandoned' && firstIdOf(result) === (info.continues ?? info.id);
      const isOfPuzzle = result.run === info.id || (!!info.puzzle && result.puzzle === info.puzzle);
      return isOfPuzzle && !result.unfinished && !isItsOwnQuit;
    };
    return Math.max(info.attempt, ...this.history.results.filter(isOtherEnding).map(({ attempt }) => attempt + 1));
  }

  /** Which try at its puzzle a new run would be. Before 0.3, a puzzle that could be played again was known by its table. */
  nextAttempt({ info, repeatable }: Pick<Plan<GameTypes>, 'info' | 'repeatable'>): number {
    const { results, attempts } = this.history;
    const names = repeatable ? [puzzleOf(info), info.table] : [puzzleOf(info)];
    const finished = results.filter((result) => names.includes(puzzleOf(result))).map(({ attempt }) => attempt);
    return [...finished, ...names.map((name) => own(attempts, name) ?? 0)].reduce((a, b) => Math.max(a, b)) + 1;
  }

  /** Counts one more try at a run's puzzle, and returns which it is. */
  countAttempt(info: RunInfo): number {
    const count = Math.max(info.attempt, this.nextAttempt({ info, repeatable: true }));
    this.#store.write(ATTEMPTS, `attempts:${puzzleOf(info)}`, { count });
    return count;
  }

  /** The time for a result that ends now. It follows no earlier result's, which a wrong clock may have given. */
  get now(): number {
    const now = Date.now();
    const latest = this.history.results[0]?.finishedAt ?? 0;
    return latest >= now && latest < now + SAME_MOMENT_MS ? latest + 1 : now;
  }

  add(result: GameResult): void {
    this.#store.write(RESULT, `result:${freshId()}`, result);
    this.#store.remove(`result:${result.run}`);
  }

  /** Stores what a daily would come to if it were quit now, so that its day counts even if the player never returns. */
  setScoreSoFar(result: GameResult): void {
    const name = `result:${result.run}`;
    const before = this.#store.read(RESULT, name)?.score ?? 0;
    if (result.score > before) this.#store.write(RESULT, name, { ...result, unfinished: true });
  }
}
