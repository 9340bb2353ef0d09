import type { Place } from '../storage/Place.js';
import type { FinishedRun, Replays } from '../storage/Replays.js';
import type { GameResult } from '../storage/results.js';
import type { ResultStore } from '../storage/ResultStore.js';
import type { RunInfo } from '../storage/runInfo.js';
import { wasQuit, type RunStore } from '../storage/RunStore.js';
import type { SavedRun } from '../storage/savedRuns.js';
import { finishesDay } from '../storage/statistics.js';

/** Another day's daily stays the main offer for this long after it was last played, which covers a run over midnight. */
const FRESH_MS = 12 * 60 * 60 * 1000;

export interface OffersContext {
  runs: Pick<RunStore, 'saved' | 'isReplaced' | 'markReplaced' | 'discard'>;
  replays: Pick<Replays, 'all'>;
  results: Pick<ResultStore, 'all'>;
  place: Pick<Place, 'isNeighbours' | 'lastRun'>;
  /** What a run would be known by if it started now or, given a date, as that day's daily. */
  infoOf(day?: string): RunInfo | undefined;
  /** The id of the run that is open here. */
  openRun(): string | undefined;
  requestUpdate(): void;
}

/** Which stored runs the start screen offers, and which of them comes first. It has no state of its own. */
export class Offers {
  readonly #context: OffersContext;

  constructor(context: OffersContext) {
    this.#context = context;
  }

  /** Whether a run has the options that the host would give it. A daily is held to those of its own day. */
  suits({ record: { run } }: SavedRun): boolean {
    const wanted = this.#wantedFor(run);
    return !!wanted && (run.host === wanted.host || run.table === wanted.table);
  }

  /** Every run that was played under the host's present inputs, even if the player overruled them. */
  get listed(): SavedRun[] {
    const { runs, place, openRun } = this.#context;
    return runs.saved.filter(
      (saved) => saved.record.run.id !== openRun() && this.#isFromHere(saved) && !place.isNeighbours(saved),
    );
  }

  /** The run that Continue goes on with: this tab's own, or else the newest that nothing has replaced. */
  get resumable(): SavedRun | undefined {
    const wanted = this.#context.infoOf();
    const suitable = this.listed.filter((saved) => !wasQuit(saved) && this.suits(saved));
    if (!wanted?.daily) return this.#first(suitable);
    // The day on show comes first, however many other days have been played since.
    const ofDay = suitable.filter(({ record }) => record.run.seed === wanted.seed);
    return this.#first(ofDay) ?? (wanted.late ? undefined : this.#first(suitable));
  }

  /** `resumable`, if it is what the player most likely came for, rather than today's daily. */
  get leading(): SavedRun | undefined {
    const saved = this.resumable;
    if (!saved) return undefined;
    const { run, savedAt } = saved.record;
    const isOtherDay = run.daily && run.seed !== this.#context.infoOf()?.seed;
    return isOtherDay && (run.late || Date.now() - savedAt > FRESH_MS) ? undefined : saved;
  }

  /** The run that was quit, until another is started. */
  get quitRun(): SavedRun | undefined {
    return this.#first(this.listed.filter(wasQuit));
  }

  /** The finished runs whose replays are kept, newest first. */
  get finished(): FinishedRun[] {
    return this.#context.replays.all.filter((finished) => this.#isFromHere(finished));
  }

  /** The first result of the daily on show, if it is done: with the options on show, or else with any of the host's. */
  get done(): GameResult | undefined {
    const wanted = this.#context.infoOf();
    if (!wanted?.daily) return undefined;
    const ofDay = this.#context.results.all.filter((result) => result.seed === wanted.seed && finishesDay(result));
    const isHosts = (result: GameResult) =>
      this.finished.some((kept) => kept.record.run.id === result.run && this.suits(kept));
    return ofDay.findLast(({ table }) => table === wanted.table) ?? ofDay.findLast(isHosts);
  }

  /** Whether the next run would be another try at a daily that is done. */
  get isSecondTry(): boolean {
    const { done } = this;
    return !!done && done.table === this.#context.infoOf()?.table;
  }

  /** The dates of the dailies that were left unfinished. */
  get begunDays(): string[] {
    const dailies = this.#context.runs.saved.filter((saved) => saved.record.run.daily && this.suits(saved));
    return dailies.map(({ record }) => `${record.run.seed}`);
  }

  /** The player has started a run. The others stay in the list, and are no longer the first offer. */
  replaceAll(): void {
    const { runs } = this.#context;
    const wanted = this.#context.infoOf();
    for (const saved of this.listed) {
      const { daily, seed } = saved.record.run;
      // One day's daily does not take the place of another's.
      const isOtherDay = daily && seed !== wanted?.seed && !wasQuit(saved);
      if (!isOtherDay && !runs.isReplaced(saved)) runs.markReplaced(saved);
    }
  }

  discard(saved: SavedRun): void {
    this.#context.runs.discard(saved);
    this.#context.requestUpdate();
  }

  #wantedFor({ daily, seed }: RunInfo): RunInfo | undefined {
    return this.#context.infoOf(daily ? `${seed}` : undefined);
  }

  #isFromHere(saved: SavedRun): boolean {
    const { run } = saved.record;
    return this.suits(saved) || (!!run.origin && run.origin === this.#wantedFor(run)?.origin);
  }

  #first(candidates: SavedRun[]): SavedRun | undefined {
    const { runs, place } = this.#context;
    const { lastRun } = place;
    return (
      candidates.find(({ record }) => record.run.id === lastRun) ?? candidates.find((saved) => !runs.isReplaced(saved))
    );
  }
}
