import type { Translate } from '../../../shell/index.js';
import { lettersOf, linksOf, lookoutOf, type Explanation } from './shape.js';
import { legendOf, namedReason, namedResult, unitList } from './spoken.js';
import { conclusionText, linkText, linkTitle, lookText, patternText } from './story.js';

export const STAGES = ['look', 'pattern', 'conclusion'] as const;
export type Stage = (typeof STAGES)[number];

/** How far the player has read an explanation. */
export class Telling {
  readonly explanation: Explanation;
  #stage: Stage;
  #link?: number;

  constructor(explanation: Explanation, stage: Stage = 'look') {
    this.explanation = explanation;
    this.#stage = stage;
  }

  get stage(): Stage {
    return this.#stage;
  }

  /** The index of the one link on show, while the player steps through them. */
  get link(): number | undefined {
    return this.#link;
  }

  get hasLinks(): boolean {
    return this.#stage !== 'look' && linksOf(this.explanation.step).length > 0;
  }

  /** The cells called A, B and C just now. */
  get letters(): number[][] {
    if (this.#stage === 'look') return [];
    if (this.#link === undefined) return lettersOf(this.explanation);
    const { from, to } = linksOf(this.explanation.step)[this.#link];
    return from.digit === to.digit ? [from.cells, to.cells] : [from.cells];
  }

  /** Goes on to the next stage. False if all has been told. */
  advance(): boolean {
    if (this.#stage === 'conclusion') return false;
    this.#stage = STAGES[STAGES.indexOf(this.#stage) + 1];
    this.#link = undefined;
    return true;
  }

  /** Before the first link is the whole pattern, and after the last the conclusion. */
  stepLink(by: 1 | -1): void {
    if (!this.hasLinks) return;
    const count = linksOf(this.explanation.step).length;
    const from = this.#link ?? (this.#stage === 'conclusion' && by < 0 ? count : -1);
    const next = from + by;
    this.#link = next >= 0 && next < count ? next : undefined;
    this.#stage = next < count ? 'pattern' : 'conclusion';
  }

  title(t: Translate): string {
    const { step } = this.explanation;
    return this.#link === undefined ? t(`technique_${step.technique}`) : linkTitle(t, step, this.#link);
  }

  text(t: Translate): string {
    const { step } = this.explanation;
    if (this.#link !== undefined) return linkText(t, linksOf(step)[this.#link]);
    if (this.#stage === 'look') return lookText(t, this.explanation);
    if (this.#stage === 'conclusion') return conclusionText(t, step);
    // The short chain of the older rules has no arrows to point at.
    return step.technique === 'chain' ? namedReason(t, step)! : patternText(t, step);
  }

  /** The same for a screen reader, which cannot be pointed at the board and is told the cells' names. */
  speech(t: Translate): string {
    const { step } = this.explanation;
    const pointed = () => `${this.text(t)} ${legendOf(t, step, this.letters)}`;
    const name = this.title(t);
    if (this.#link !== undefined) return `${name}: ${pointed()}`;
    if (this.#stage === 'look') return `${name}: ${this.text(t)} (${unitList(t, lookoutOf(this.explanation))})`;
    const result = this.#stage === 'conclusion' ? namedResult(t, step) : '';
    const why = namedReason(t, step) ?? `${patternText(t, step)} ${legendOf(t, step, this.letters)}`;
    return t('why_step', { name, why, result }).trim();
  }
}
