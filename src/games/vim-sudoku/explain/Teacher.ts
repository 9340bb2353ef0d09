import { html, nothing, type TemplateResult } from 'lit';
import { button, ICONS, type Shell } from '../../../shell/index.js';
import type { Sim, SudokuAction, SudokuTypes } from '../engine/types.js';
import { teachingEn } from '../locales/teaching.en.js';
import { techniquesEn } from '../locales/techniques.en.js';
import { answerStyles } from '../view/answers.js';
import type { Picture } from '../view/board.js';
import { linkButtons, moreLabel, tellingText } from './panel.js';
import { pictureOf } from './picture.js';
import { teachingStyles } from './styles.js';
import { Telling, type Stage } from './Telling.js';

export const LINK_KEYS: Partial<Record<string, 1 | -1>> = { '[': -1, ']': 1 };

/** Gives an element the texts and styles that a `Telling` is shown with. */
export function equipForTelling({ preferences, screens }: Shell<SudokuTypes>): void {
  preferences.addTexts({ ...techniquesEn, ...teachingEn });
  screens.addStyles(answerStyles, teachingStyles);
}

/** Tells the run's explanation in stages. The rules have the whole step at once, so reading on is no keystroke. */
export class Teacher {
  readonly #shell: Shell<SudokuTypes>;
  #current?: Telling;
  #spoken?: Telling;
  /** The telling whose text was put aside, to get at the pad under it. */
  #folded?: Telling;

  constructor(shell: Shell<SudokuTypes>) {
    this.#shell = shell;
    equipForTelling(shell);
  }

  get #telling(): Telling | undefined {
    const { sim, takesInput } = this.#shell;
    const explanation = sim?.explanation;
    if (!explanation) return undefined;
    if (this.#current?.explanation !== explanation) {
      this.#current = new Telling(explanation, takesInput ? 'look' : 'conclusion');
    }
    return this.#current;
  }

  /** Nothing while the text is put aside. */
  get stage(): Stage | undefined {
    return this.#folded === this.#telling ? undefined : this.#telling?.stage;
  }

  /** Takes the player's Explain while this step has more to tell, and the keys that step through links. */
  takes(sim: Sim, action: SudokuAction): boolean {
    const telling = this.#telling;
    const isFree = sim.definition.keys === 'plain' || (sim.mode === 'normal' && !sim.pending);
    const key = action.kind === 'key' && isFree ? action.key : '';
    const by = telling?.hasLinks && LINK_KEYS[key];
    if (by) this.#stepLink(by);
    if (by || !telling || sim.asking) return !!by;
    if (key !== 'K' && !(action.kind === 'command' && action.name === 'explain')) return false;
    const hasMore = this.#folded === telling || telling.advance() || !!telling.explanation.step.place;
    this.#folded = undefined;
    if (hasMore) this.#speak();
    return hasMore;
  }

  /** Says the first stage of an explanation that is new. */
  introduce(): void {
    if (this.#telling !== this.#spoken && this.#shell.status === 'started') this.#speak();
  }

  #speak(): void {
    const { t, report, host } = this.#shell;
    this.#spoken = this.#telling;
    if (this.#telling) report.narrate(this.#telling.speech(t));
    host.requestUpdate();
  }

  picture(sim: Sim): Picture | undefined {
    const telling = this.#telling;
    return telling && pictureOf(telling, sim);
  }

  /** The text and its buttons. `act` plays an action as the player's. */
  panel(sim: Sim, act: (action: SudokuAction) => unknown): TemplateResult | undefined {
    const { t, status } = this.#shell;
    const telling = this.#telling;
    if (!telling || this.#folded === telling) return undefined;
    const more = moreLabel(t, telling);
    const goOn = more ?? (telling.explanation.step.place ? undefined : t('next_step'));
    const answer = (label: string, name: 'explain' | 'apply', isMain: boolean) =>
      button(label, () => act({ kind: 'command', name }), {
        look: isMain ? 'primary' : '',
        part: `answer-button ${name}-button`,
      });
    // On a phone these cover the pad, and the way on lies where Explain was.
    const buttons = html`<div class="answers">
        ${sim.features.appliesSteps ? answer(t('apply'), 'apply', !more) : nothing}
        ${linkButtons(t, telling, (by) => this.#stepLink(by))}${goOn && answer(goOn, 'explain', !!more)}
      </div>
      ${button(t('close'), () => this.#fold(), { look: 'icon fold', icon: ICONS.close, part: 'fold-button' })}`;
    return html`<div class="talk long">
      ${tellingText(t, telling, this.#advice(sim, telling))}${status === 'started' ? buttons : nothing}
    </div>`;
  }

  #stepLink(by: 1 | -1): void {
    this.#folded = undefined;
    this.#telling!.stepLink(by);
    this.#speak();
  }

  #fold(): void {
    this.#folded = this.#telling;
    this.#shell.host.requestUpdate();
  }

  /** How to go on by keyboard. */
  #advice({ definition, features }: Sim, { stage, hasLinks, explanation }: Telling): string {
    const { t, surroundings, status } = this.#shell;
    if (surroundings.touch || status !== 'started') return '';
    const key = definition.keys === 'plain' ? 'Shift+K' : 'K';
    if (stage !== 'conclusion') return `${t('press_more', { key })} ${hasLinks ? t('press_links') : ''}`.trim();
    const goOn = !explanation.step.place && t(features.chargesOnce ? 'goes_on_free' : 'goes_on', { key });
    return [features.appliesSteps && t('press_apply'), goOn].filter(Boolean).join(' ');
  }
}
