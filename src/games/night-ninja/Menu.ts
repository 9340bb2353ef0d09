import { isObject, sameJson } from '../../core/json.js';
import { range } from '../../core/math.js';
import type { Shell } from '../../shell/index.js';
import { campaign } from './engine/campaign.js';
import { customLevelsOf } from './engine/definition.js';
import type { NinjaTypes } from './engine/rules.js';
import type { Sim } from './engine/sim.js';
import type { NinjaLevel } from './engine/types.js';
import { Progress } from './Progress.js';

export const STORY = ['story_1', 'story_2', 'story_3'];

/** A change to one of these inputs makes Play again start afresh. */
const PLACE_INPUTS = ['mode', 'level', 'levels'];

/** What happens between runs: which level comes next, and the story that leads to the first. */
export class Menu {
  readonly #shell: Shell<NinjaTypes>;
  #page = 0;
  /** Whether the story leads into the first level, rather than back to the menu. */
  #prologue = false;

  constructor(shell: Shell<NinjaTypes>) {
    this.#shell = shell;
    shell.session.on('played', (sim, { kind }) => kind !== 'advance' && this.#storeStars(sim));
    shell.session.on('end', ({ reason }, { sim }) => reason === 'caught' && this.#storeLoss(sim));
  }

  /** The page of the story that is showing. */
  get page(): number {
    return this.#page;
  }

  /** The host's own levels, if it has any. */
  get customLevels(): NinjaLevel[] | undefined {
    return customLevelsOf(this.#shell.next.chosen('levels') as NinjaLevel[] | undefined, this.endless);
  }

  /** Whether the host has asked for endless play alone. */
  get endless(): boolean {
    return this.#shell.next.chosen('mode') === 'endless';
  }

  get levelNumbers(): number[] {
    return range((this.customLevels ?? campaign).length).map((i) => i + 1);
  }

  get progress(): Progress {
    return new Progress(this.#shell.store, this.customLevels);
  }

  get totalStars(): number {
    const { progress } = this;
    return this.levelNumbers.reduce((sum, level) => sum + progress.starsOf(level), 0);
  }

  /** Where Play starts: at the host's level, or else the furthest that is open and not yet cleared. */
  get nextLevel(): number {
    const { progress } = this;
    const furthest = this.levelNumbers.findLast((level) => progress.isOpen(level) && !progress.starsOf(level));
    return (this.#shell.next.chosen('level') as number | undefined) ?? furthest ?? 1;
  }

  /** Progress on a run's own levels, which may no longer be the host's. */
  progressOf({ definition }: Sim): Progress {
    return new Progress(this.#shell.store, definition.custom ? definition.levels : undefined);
  }

  /** Erases the stars, and the unfinished runs that would lead to locked levels. */
  resetProgress(): void {
    const { runs, host } = this.#shell;
    this.progress.reset();
    for (const saved of runs.saved) {
      const { options } = saved.record;
      const onTheseLevels =
        isObject(options) && options.mode === 'campaign' && sameJson(options.levels, this.customLevels);
      if (onTheseLevels) runs.discard(saved);
    }
    host.requestUpdate();
  }

  /** A newcomer to the campaign gets the story first. */
  play(): void {
    const { launcher, next } = this.#shell;
    const level = this.nextLevel;
    if (this.endless) void launcher.start();
    else if (level > 1 || this.customLevels || next.error || !this.progress.isBlank) this.playLevel(level);
    else this.tellStory(true);
  }

  playLevel(level: number): void {
    void this.#shell.launcher.start({ overrides: { level } });
  }

  playEndless(): void {
    void this.#shell.launcher.start({ overrides: { mode: 'endless', level: 1 } });
  }

  tellStory(prologue = false): void {
    this.#prologue = prologue;
    this.#shell.screens.open('story');
    this.#turnTo(0);
  }

  endStory(): void {
    this.#shell.screens.back();
    if (!this.#prologue) return;
    // An empty record, so that the story is not told again.
    this.progress.raise(1, 'losses', 0);
    void this.#shell.launcher.start();
  }

  turnPage(): void {
    this.#turnTo(this.#page + 1);
  }

  #turnTo(page: number): void {
    if (page === STORY.length) return this.endStory();
    this.#page = page;
    this.#shell.page.announce(this.#shell.t(STORY[page]));
  }

  /** After a game over the campaign goes on from the same level, and after its ending from the first or the host's. */
  playAgain({ definition, level, status }: Sim): void {
    const { next } = this.#shell;
    if (this.endless || next.hasChanged(...PLACE_INPUTS)) this.play();
    else if (definition.endless && !next.isFixed('mode')) this.playEndless();
    else if (status !== 'won' && this.levelNumbers.includes(level)) this.playLevel(level);
    else this.playLevel((next.chosen('level') as number | undefined) ?? 1);
  }

  /** Neither an endless run nor a race changes the player's progress. */
  #makesProgress({ definition }: Sim): boolean {
    return !definition.endless && !this.#shell.session.played!.info.rival;
  }

  #storeStars(sim: Sim): void {
    if (!sim.stars || !this.#makesProgress(sim)) return;
    this.progressOf(sim).raise(sim.level, sim.aided ? 'assistedStars' : 'stars', sim.stars);
  }

  #storeLoss(sim: Sim): void {
    const progress = this.progressOf(sim);
    if (this.#makesProgress(sim)) progress.raise(sim.level, 'losses', progress.of(sim.level).losses + 1);
  }
}
