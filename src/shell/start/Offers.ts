import type { Place } from '../storage/Place.js';
import type { FinishedRun, Replays } from '../storage/Replays.js';
import type { RunInfo } from '../storage/runInfo.js';
import { wasQuit, type RunStore } from '../storage/RunStore.js';
import type { SavedRun } from '../storage/savedRuns.js';

/** Another day's daily stays the main offer for this long after it was last played, which covers a run over midnight. */
const FRESH_MS = 12 * 60 * 60 * 1000;

export interface OffersContext {
  runs: Pick<RunStore, 'saved' | 'isReplaced' | 'markReplaced' | 'discard'>;
  replays: Pick<Replays, 'all'>;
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
    return this.#first(this.listed.filter((saved) => !wasQuit(saved) && this.suits(saved)));
  }

  /** `resumable`, if it is what the player most likely came for, rather than today's daily. */
  get leading(): SavedRun | undefined {
    const saved = this.resumable;
    if (!saved) return undefined;
    const { run, savedAt } = saved.record;
    const isOtherDay = run.daily && run.seed !== this.#context.infoOf()?.seed;
    return isOtherDay && Date.now() - savedAt > FRESH_MS ? undefined : saved;
  }

  /** The run that was quit, until another is started. */
  get quitRun(): SavedRun | undefined {
    return this.#first(this.listed.filter(wasQuit));
  }

  /** The finished runs whose replays are kept, newest first. */
  get finished(): FinishedRun[] {
    return this.#context.replays.all.filter((finished) => this.#isFromHere(finished));
  }

  /** The player has started a run. The others stay in the list, and are no longer the first offer. */
  replaceAll(): void {
    const { runs } = this.#context;
    for (const saved of this.listed) if (!runs.isReplaced(saved)) runs.markReplaced(saved);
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
