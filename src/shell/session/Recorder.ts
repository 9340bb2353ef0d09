import type { Run } from '../../core/Run.js';
import type { GameTypes, Summary } from '../../core/types.js';
import type { Rating } from '../../scoring/index.js';
import type { GameHooks } from '../hooks.js';
import type { Autosave } from '../storage/Autosave.js';
import type { FinishedRun, Replays } from '../storage/Replays.js';
import type { GameResult } from '../storage/results.js';
import type { Facts, ResultStore } from '../storage/ResultStore.js';
import type { RunInfo } from '../storage/runInfo.js';
import type { Ending } from './ending.js';

export interface RecorderContext<G extends GameTypes> {
  hooks: Pick<GameHooks<G>, 'rate' | 'isRanked'>;
  results: ResultStore;
  replays: Pick<Replays, 'add' | 'all'>;
  autosave: Pick<Autosave<G>, 'textOf'>;
}

/** Turns a run into its ending, its result and its stored replay. It has no state of its own. */
export class Recorder<G extends GameTypes> {
  readonly #context: RecorderContext<G>;

  constructor(context: RecorderContext<G>) {
    this.#context = context;
  }

  /** What a run comes to as it stands, without storing anything. */
  endingOf(run: Run<G>, info: RunInfo): Ending {
    const summary = run.summary();
    const rating = this.#context.hooks.rate?.(summary, run.sim) ?? null;
    return { summary, save: () => run.save(), info, rating, best: [] };
  }

  factsOf({ summary, rating }: Ending, info: RunInfo): Facts {
    const attempt = this.#context.results.attemptOf(info);
    return { ...summary, rating: rating && { stars: rating.stars, grade: rating.grade }, attempt };
  }

  /** Stores what there is to store of a run that has ended, and returns its ending with its place. */
  record(run: Run<G>, info: RunInfo, ending: Ending, facts: Facts): Ending {
    const { results, replays, autosave } = this.#context;
    const { summary, rating } = ending;
    const placing = this.#isRanked(summary, run) ? results.add(info, facts) : undefined;
    if (run.ended || (placing && summary.score)) {
      const text = autosave.textOf(run, { ...info, attempt: facts.attempt }, { ending: { summary, rating } });
      replays.add(info.id, text, placing?.best[0]);
    }
    return { ...ending, ...placing };
  }

  /** A daily that would count if it were quit now must also count if its tab is simply closed. */
  recordStanding(run: Run<G>, info: RunInfo): void {
    if (!info.daily) return;
    const ending = this.endingOf(run, info);
    if (this.#isRanked(ending.summary, run)) this.#context.results.setStanding(info, this.factsOf(ending, info));
  }

  /** The ending of a run that was finished earlier. */
  reopen({ record: { ending, run, savedAt, place, about, ...replay } }: FinishedRun): Ending {
    const { results } = this.#context;
    const result = results.ofRun(run.id).find(({ attempt }) => attempt === run.attempt);
    return {
      ...ending,
      save: () => JSON.stringify(replay),
      info: run,
      best: [],
      ...(result && results.placingOf(result)),
    };
  }

  /** The ending that goes with a result, whose replay may no longer be kept. */
  reopenResult(result: GameResult): Ending {
    const { results, replays } = this.#context;
    const kept = replays.all.find(({ record: { run } }) => run.id === result.run && run.attempt === result.attempt);
    if (kept) return this.reopen(kept);
    const rating = result.rating && ({ ...result.rating, kind: 'score', value: result.score, next: null } as Rating);
    return { summary: result, save: () => '', hasNoReplay: true, rating, ...results.placingOf(result) };
  }

  #isRanked(summary: Summary, run: Run<G>): boolean {
    return this.#context.hooks.isRanked?.(summary, run.sim) ?? summary.outcome !== 'abandoned';
  }
}
