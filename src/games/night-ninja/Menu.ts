import type { Shell } from '../../shell/index.js';
import { Campaign } from './Campaign.js';
import type { NinjaTypes } from './engine/createRules.js';

/** A telling of the story. Each is a new object. */
export interface Telling {
  /** The chapter whose story it is, and which it leads into. Unset, it is the story so far, and leads back. */
  readonly leadsTo?: number;
}

/** The ways from the start screen into a chapter. */
export class Menu {
  readonly campaign: Campaign;
  readonly #shell: Shell<NinjaTypes>;
  #telling: Telling = {};

  constructor(shell: Shell<NinjaTypes>) {
    this.#shell = shell;
    this.campaign = new Campaign(shell);
  }

  get telling(): Telling {
    return this.#telling;
  }

  /** Whether the host has asked for endless play alone. */
  get endless(): boolean {
    return this.#shell.next.chosen('mode') === 'endless';
  }

  /** A newcomer to a chapter gets its story first. */
  enter(chapter = this.campaign.nextChapter, level = this.campaign.nextLevel): void {
    const { campaign } = this;
    const isNew = level === 1 && !campaign.customLevels && campaign.progressIn(chapter).isBlank;
    if (isNew && !this.#shell.next.error) this.tellStory(chapter);
    else this.start(chapter, level);
  }

  start(chapter: number, level: number): void {
    void this.#shell.launcher.start({ overrides: { chapter, level } });
  }

  tellStory(leadsTo?: number): void {
    this.#telling = { leadsTo };
    this.#shell.screens.open('story');
  }
}
