import { range } from '../../core/math.js';
import type { Shell } from '../../shell/index.js';
import { CHAPTER_COUNT, LEVELS_IN_CHAPTER } from './engine/chapterTable.js';
import type { NinjaTypes } from './engine/createRules.js';
import { customLevelsOf } from './engine/definition.js';
import type { Sim } from './engine/sim.js';
import type { NinjaLevel } from './engine/types.js';
import { carrotGradeOf, Progress } from './Progress.js';
import { levelsIn } from './reader.js';

export const CHAPTERS = range(CHAPTER_COUNT).map((i) => i + 1);

/** How far the player has come through the chapters, or through a host's own levels, which stand in for them all. */
export class Campaign {
  readonly #shell: Shell<NinjaTypes>;

  constructor(shell: Shell<NinjaTypes>) {
    this.#shell = shell;
    shell.session.on('played', (sim, { kind }) => kind !== 'advance' && this.#storeStars(sim));
    shell.session.on('end', ({ reason }, { sim }) => reason === 'caught' && this.#storeLoss(sim));
  }

  /** The host's own levels, if it has any. */
  get customLevels(): NinjaLevel[] | undefined {
    const { next } = this.#shell;
    const given = next.chosen('levels') as object | undefined;
    const levels = given && levelsIn(given);
    return this.#hostChapter > 1 ? levels : customLevelsOf(levels, next.chosen('mode') === 'endless');
  }

  get levelNumbers(): number[] {
    return range(this.customLevels?.length ?? LEVELS_IN_CHAPTER).map((i) => i + 1);
  }

  /** The chapters that can be played. */
  get openChapters(): number[] {
    return this.customLevels ? [this.#hostChapter] : CHAPTERS.filter((chapter) => this.isOpen(chapter));
  }

  /** Where Play starts: where the host says, or else in the furthest chapter that is open and not yet finished. */
  get nextChapter(): number {
    const { next } = this.#shell;
    if (next.isFixed('chapter') || next.isFixed('level')) return this.#hostChapter;
    return this.openChapters.findLast((chapter) => !this.#isFinished(chapter)) ?? this.#hostChapter;
  }

  /** The host's level, or else the furthest of that chapter that is open and not yet cleared. */
  get nextLevel(): number {
    const progress = this.progressIn(this.nextChapter);
    const furthest = this.levelNumbers.findLast((level) => progress.isOpen(level) && !progress.starsOf(level));
    return (this.#shell.next.chosen('level') as number | undefined) ?? furthest ?? 1;
  }

  progressIn(chapter: number): Progress {
    return new Progress(this.#shell.store, this.customLevels ?? chapter);
  }

  /** Progress on a run's own levels, which may no longer be the host's. */
  progressOf({ definition: { custom, levels, chapter = 1 } }: Sim): Progress {
    return new Progress(this.#shell.store, custom ? levels : chapter);
  }

  starsIn(chapter: number): number {
    const progress = this.progressIn(chapter);
    return this.levelNumbers.reduce((sum, level) => sum + progress.starsOf(level), 0);
  }

  isOpen(chapter: number): boolean {
    if (chapter === 1 || chapter === this.#hostChapter) return true;
    return this.#isFinished(chapter - 1) || !this.progressIn(chapter).isBlank;
  }

  /** Neither an endless run nor a race changes the player's progress. */
  makesProgress({ definition }: Sim): boolean {
    return !definition.endless && !this.#shell.session.played?.info.rival;
  }

  get #hostChapter(): number {
    return (this.#shell.next.fixed('chapter') as number | undefined) ?? 1;
  }

  #isFinished(chapter: number): boolean {
    return this.progressIn(chapter).starsOf(LEVELS_IN_CHAPTER) > 0;
  }

  #storeStars(sim: Sim): void {
    if (!sim.stars || !this.makesProgress(sim)) return;
    const progress = this.progressOf(sim);
    progress.raise(sim.level, sim.aided ? 'assistedStars' : 'stars', sim.stars);
    if (carrotGradeOf(sim)) progress.raise(sim.level, 'carrot', carrotGradeOf(sim));
  }

  #storeLoss(sim: Sim): void {
    const progress = this.progressOf(sim);
    if (this.makesProgress(sim)) progress.raise(sim.level, 'losses', progress.of(sim.level).losses + 1);
  }
}
