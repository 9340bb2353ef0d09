import type { GameTypes } from '../../../core/types.js';
import type { NextRun } from '../options/NextRun.js';
import { puzzleOf, type RunInfo } from '../options/runInfo.js';
import type { Page } from '../page/Page.js';
import type { Records } from '../store/gameRecords.js';
import type { FinishedRun, Replays } from '../store/Replays.js';
import { wasQuit, type RunStore } from '../store/RunStore.js';
import type { SavedRun } from '../store/savedRuns.js';
import { Place } from './Place.js';
import type { Session } from './Session.js';
import { isAtStake } from './standing.js';

/** Another day's daily stays the main offer for this long after it was last played, which covers a run over midnight. */
const FRESH_MS = 12 * 60 * 60 * 1000;

/** Which stored runs the start screen offers, and which of them comes first. */
export class Offers<G extends GameTypes> {
  readonly place: Place;
  readonly #next: NextRun<G>;
  readonly #runs: RunStore;
  readonly #replays: Replays;
  readonly #session: Session<G>;

  constructor(page: Page, next: NextRun<G>, { store, runs, replays }: Records, session: Session<G>) {
    this.#next = next;
    this.#runs = runs;
    this.#replays = replays;
    this.#session = session;
    this.place = new Place(page, store, {
      isOpen: (saved) => this.#isOpen(saved),
      suits: (saved) => this.suits(saved),
    });
  }

  /** Whether a run has the options that the host would give it. A daily is held to those of its own day. */
  suits({ record: { run } }: SavedRun): boolean {
    const wanted = this.#wantedFor(run);
    return !!wanted && (run.host === wanted.host || run.table === wanted.table);
  }

  /** Every run that was played under the host's present inputs, even if the player overruled them. */
  get listed(): SavedRun[] {
    return this.#runs.saved.filter(
      (saved) => !this.#isOpen(saved) && this.#isFromHere(saved) && !this.place.belongsToAnotherElement(saved),
    );
  }

  /** The run that Continue goes on with: this tab's own, or else the newest that nothing has replaced. */
  get resumable(): SavedRun | undefined {
    const wanted = this.#next.infoOf();
    const suitable = this.listed.filter((saved) => !wasQuit(saved) && this.suits(saved));
    if (!wanted?.daily) return this.#first(suitable);
    // The day on show comes first, however many other days have been played since.
    const ofDay = suitable.filter(({ record }) => record.run.seed === wanted.seed);
    return this.#first(ofDay) ?? (wanted.late ? undefined : this.#first(suitable));
  }

  /** `resumable`, if it is what the player most likely came for, rather than today's daily. */
  get runToContinue(): SavedRun | undefined {
    const saved = this.resumable;
    if (!saved) return undefined;
    const { run, savedAt } = saved.record;
    const isOtherDay = run.daily && run.seed !== this.#next.infoOf()?.seed;
    return isOtherDay && (run.late || Date.now() - savedAt > FRESH_MS) ? undefined : saved;
  }

  /** The run that was quit, until another is started. */
  get quitRun(): SavedRun | undefined {
    return this.#first(this.listed.filter(wasQuit));
  }

  /** The finished runs whose replays are kept, newest first. */
  get finished(): FinishedRun[] {
    return this.#replays.all.filter((finished) => this.#isFromHere(finished));
  }

  /** A stored run that a new try at its puzzle would cost its place on a board, or as the day's first. */
  atStakeFor(info: RunInfo): SavedRun | undefined {
    const ofPuzzle = this.listed.filter(({ record }) => puzzleOf(record.run) === puzzleOf(info));
    return ofPuzzle.find(({ record: { run, assisted } }) => isAtStake({ ...run, assisted }));
  }

  /** The dates of the dailies that were left unfinished. */
  get begunDays(): string[] {
    const dailies = this.#runs.saved.filter((saved) => saved.record.run.daily && this.suits(saved));
    return dailies.map(({ record }) => `${record.run.seed}`);
  }

  /** The player has started a run. The others stay in the list, and are no longer the first offer. */
  replaceAll(): void {
    const wanted = this.#next.infoOf();
    for (const saved of this.listed) {
      const { daily, seed } = saved.record.run;
      // One day's daily does not take the place of another's.
      const isOtherDay = daily && seed !== wanted?.seed && !wasQuit(saved);
      if (!isOtherDay && !this.#runs.isReplaced(saved)) this.#runs.markReplaced(saved);
    }
  }

  #isOpen({ record }: SavedRun): boolean {
    return record.run.id === this.#session.played?.info.id;
  }

  #wantedFor({ daily, seed }: RunInfo): RunInfo | undefined {
    return this.#next.infoOf(daily ? `${seed}` : undefined);
  }

  #isFromHere(saved: SavedRun): boolean {
    const { run } = saved.record;
    return this.suits(saved) || (!!run.origin && run.origin === this.#wantedFor(run)?.origin);
  }

  #first(candidates: SavedRun[]): SavedRun | undefined {
    const { lastRun } = this.place;
    return (
      candidates.find(({ record }) => record.run.id === lastRun) ??
      candidates.find((saved) => !this.#runs.isReplaced(saved))
    );
  }
}
