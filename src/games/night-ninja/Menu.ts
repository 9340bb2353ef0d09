import { sameJson } from '../../core/json.js';
import { range } from '../../core/math.js';
import { campaign } from './engine/campaign.js';
import { ownLevels } from './engine/definition.js';
import type { Sim } from './engine/sim.js';
import type { NinjaLevel } from './engine/types.js';
import type { NinjaController } from './NinjaController.js';
import { Progress } from './Progress.js';

export const STORY = ['story_1', 'story_2', 'story_3'];

/** What happens between runs: which level comes next, and the story that leads to the first. */
export class Menu {
  /** The page of the story that is showing. */
  page = 0;
  /** Whether the story leads into the first level, rather than back to the menu. */
  #prologue = false;
  readonly #game: NinjaController;

  constructor(game: NinjaController) {
    this.#game = game;
  }

  /** The host's own levels, if it has any. */
  get customLevels(): NinjaLevel[] | undefined {
    return ownLevels(this.#game.chosen('levels') as NinjaLevel[] | undefined, this.endless);
  }

  /** Erases the stars, and the unfinished runs that would lead to locked levels. */
  resetProgress(): void {
    const own = this.customLevels;
    this.progress.reset();
    this.#game.forgetRuns(({ mode, levels }) => mode === 'campaign' && sameJson(levels, own));
  }

  /** Whether the host has asked for endless play alone. */
  get endless(): boolean {
    return this.#game.chosen('mode') === 'endless';
  }

  get levelNumbers(): number[] {
    return range((this.customLevels ?? campaign).length).map((i) => i + 1);
  }

  get progress(): Progress {
    return new Progress(this.#game.store, this.customLevels);
  }

  /** Where Play starts: at the host's level, or else the furthest that is open and not yet cleared. */
  get nextLevel(): number {
    const { progress } = this;
    const furthest = this.levelNumbers.findLast((level) => progress.isOpen(level) && !progress.starsOf(level));
    return (this.#game.chosen('level') as number | undefined) ?? furthest ?? 1;
  }

  /** A newcomer to the campaign gets the story first. */
  play(): void {
    const game = this.#game;
    const level = this.nextLevel;
    if (this.endless) void game.startWith();
    else if (level > 1 || this.customLevels || game.error || !this.progress.isBlank) void game.startWith({ level });
    else this.tellStory(true);
  }

  playEndless(): void {
    void this.#game.startWith({ mode: 'endless', level: 1 });
  }

  /** After a game over the campaign goes on from the same level, and after its ending from the first or the host's. */
  playAgain({ definition, level, status }: Sim): void {
    const game = this.#game;
    if (this.endless || ['mode', 'level', 'levels'].some((name) => game.changedInputs.has(name))) this.play();
    else if (definition.endless && !game.isFixed('mode')) this.playEndless();
    else
      void game.startWith({
        level: status !== 'won' && this.levelNumbers.includes(level) ? level : (game.chosen('level') ?? 1),
      });
  }

  tellStory(prologue = false): void {
    this.#prologue = prologue;
    this.#game.openScreen('story');
    this.turnTo(0);
  }

  turnTo(page: number): void {
    if (page === STORY.length) return this.endStory();
    this.page = page;
    this.#game.announce(this.#game.t(STORY[page]));
  }

  endStory(): void {
    this.#game.back();
    if (!this.#prologue) return;
    // An empty record, so that the story is not told again.
    this.progress.raise(1, 'losses', 0);
    void this.#game.startWith();
  }
}
