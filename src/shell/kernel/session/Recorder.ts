import { copyJson } from '../../../core/json.js';
import type { Run } from '../../../core/Run.js';
import type { GameTypes } from '../../../core/types.js';
import type { Rating } from '../../../scoring/index.js';
import { wordsOf, type GameBasics } from '../game.js';
import type { Inputs } from '../options/Inputs.js';
import type { RunInfo } from '../options/runInfo.js';
import type { FinishedSave, Replays } from '../store/Replays.js';
import { RESULT, type GameResult } from '../store/results.js';
import type { ResultStore } from '../store/ResultStore.js';
import type { Texts } from '../texts/Texts.js';

/** How a run ended. It is the same at its end and after a reload. */
export interface Ending {
  result: GameResult;
  /** Whether the result is one of the player's stored ones. */
  counts: boolean;
  /** Whether it is shown, and kept as the last result, even if it was quit and does not count. */
  shown?: boolean;
  rating: Rating | null;
  /** These two go when the replay does. */
  info?: RunInfo;
  save?: () => string;
}

/** Turns a run into its ending, its result and its stored replay. It has no state of its own. */
export class Recorder<G extends GameTypes> {
  readonly #game: GameBasics<G>;
  readonly #inputs: Inputs;
  readonly #replays: Replays;
  readonly #texts: Texts;

  constructor(
    game: GameBasics<G>,
    inputs: Inputs,
    readonly results: ResultStore,
    replays: Replays,
    texts: Texts,
  ) {
    this.#game = game;
    this.#inputs = inputs;
    this.#replays = replays;
    this.#texts = texts;
  }

  /** What a run comes to as it stands, without storing anything. */
  endingOf(run: Run<G>, info: RunInfo): Ending {
    const summary = run.summary();
    const {
      rating = null,
      facts,
      counts = summary.outcome !== 'abandoned',
      shown,
    } = this.#game.judge?.(summary, run.sim, run.definition) ?? {};
    const result = this.resultOf(info, { summary, rating, facts }, this.results.now);
    return { result, counts, shown: shown || !!info.race, rating, info, save: () => run.save() };
  }

  /** Stores what there is to store of a run that has ended. A race keeps its verdict even if it was quit. */
  record(run: Run<G>, info: RunInfo, { result, counts, shown, rating }: Ending): void {
    if (counts && result.daily) {
      const { headline, shared } = wordsOf(this.#game, this.#texts.t, result);
      result.words = { lang: this.#texts.lang, headline, shared };
    }
    if (counts) this.results.add(result);
    if (!run.ended && !counts && !shown) return;
    const ending = { summary: run.summary(), rating, facts: result.facts };
    this.#replays.add(info.id, this.textOf(run, info, { ending, savedAt: result.finishedAt }));
  }

  /** A daily that would count if it were quit now must also count if its tab is simply closed. */
  recordScoreSoFar(run: Run<G>, info: RunInfo): void {
    const ending = info.daily && this.endingOf(run, info);
    if (ending && ending.counts) this.results.setScoreSoFar(ending.result);
  }

  /** A run as it is stored. */
  textOf(run: Run<G>, info: RunInfo, extra?: object): string {
    return run.save({ run: info, savedAt: Date.now(), about: this.#game.describe?.(run.sim), ...extra });
  }

  resultOf(info: RunInfo, { summary, rating, facts }: FinishedSave['ending'], finishedAt: number): GameResult {
    const { id, seed, daily, late, table, puzzle, continues, practice, board, attempt } = info;
    const player = this.#inputs.values.player ?? null;
    const known = {
      run: id,
      finishedAt,
      player,
      seed,
      daily,
      late,
      table,
      puzzle,
      continues,
      practice,
      board,
      attempt,
    };
    const stars = rating && { stars: rating.stars, grade: rating.grade };
    return copyJson({ format: RESULT.format, ...known, ...summary, rating: stars, facts });
  }
}
