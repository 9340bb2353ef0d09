import { html } from 'lit';
import { own } from '../../core/json.js';
import {
  button,
  ICONS,
  Slicer,
  type Content,
  type Control,
  type PadButton,
  type Part,
  type Shell,
} from '../../shell/index.js';
import { hintFor, HINTS } from './engine/hint.js';
import type { FroggerAction, FroggerTypes } from './engine/types.js';
import type { Feedback } from './Feedback.js';
import type { Hops } from './Hops.js';
import { practiceTexts } from './locales/practiceEn.js';
import { practiceStyles } from './view/practiceStyles.js';

/** A notice of this length lasts for as long as time stands still. */
const WHILE_STOPPED_MS = 1;

type PracticeCommand = 'undo' | 'redo' | 'hint' | 'letTimeRun';

const PRACTICE_KEYS: Record<string, PracticeCommand> = { u: 'undo', r: 'redo', i: 'hint', ' ': 'letTimeRun' };

const PRACTICE_BUTTONS: Partial<Record<PadButton, PracticeCommand>> = {
  lb: 'undo',
  rb: 'redo',
  y: 'hint',
  b: 'letTimeRun',
};

/** The rewinds and hints of a practice run, which stop time until the next hop. */
export class Practice implements Part {
  readonly #shell: Shell<FroggerTypes>;
  readonly #feedback: Feedback;
  readonly #hops: Hops;
  readonly #planner = new Slicer();
  #stopped = false;
  /** What is left of a wait that a hint advised. */
  #waitMs?: number;

  constructor(shell: Shell<FroggerTypes>, feedback: Feedback, hops: Hops) {
    this.#shell = shell;
    this.#feedback = feedback;
    this.#hops = hops;
    shell.page.parts.add(this);
    shell.preferences.addTexts(HINTS);
    shell.preferences.addTexts(practiceTexts);
    shell.screens.addStyles(practiceStyles);
  }

  /** Whether a practice run is being played. */
  get active(): boolean {
    const { status, run } = this.#shell;
    return status === 'started' && !run!.ended && !!run!.options.practice;
  }

  get stopped(): boolean {
    return this.#stopped;
  }

  /** Returns whether the key is one of a practice run's. */
  onKey(key: string): boolean {
    const command = own(PRACTICE_KEYS, key);
    if (command && this.active) this[command]();
    return !!command && this.active;
  }

  onPad(pressed: PadButton): void {
    const command = PRACTICE_BUTTONS[pressed];
    if (command && this.active) this[command]();
  }

  controls(): Control[] {
    const { t, surroundings, screen } = this.#shell;
    if (surroundings.touch) return screen ? [['', t('touch_practice')]] : [];
    return Object.entries({ u: 'undo', r: 'redo', i: 'hint', Space: 'go' }).map(([key, does]) => [key, t(does)]);
  }

  /** The buttons beside the board, and then `more`. */
  buttons(more: Content): Content {
    const tool = (name: string, icon: string, command: PracticeCommand, disabled?: boolean) =>
      button(this.#shell.t(name), () => this[command](), { look: 'icon', icon, part: `${name}-button`, disabled });
    const tools = [
      tool('undo', ICONS.undo, 'undo'),
      tool('redo', ICONS.redo, 'redo'),
      tool('hint', ICONS.hint, 'hint'),
      tool('go', ICONS.play, 'letTimeRun', !this.#stopped),
    ];
    return html`<div part="practice">${tools}${more}</div>`;
  }

  undo(): void {
    this.#rewind('undo');
  }

  redo(): void {
    this.#rewind('redo');
  }

  #rewind(way: 'undo' | 'redo'): void {
    if (!this.active) return;
    const { session, t } = this.#shell;
    session.jump(() => this.active && this.#shell.run![way]());
    session.calls.after(() => this.#shell.report.score(way));
    // Any time that passed now would be the end of what `redo` remembers.
    session.calls.after(() => {
      if (!this.active) return;
      this.#stop();
      this.#feedback.tell(() => t('stopped'), { ms: WHILE_STOPPED_MS });
    });
  }

  hint(): void {
    this.#shell.session.calls.after(() => {
      if (this.active) this.#advise(true);
    });
  }

  letTimeRun(): void {
    this.#dropHint();
    this.#stopped = false;
    this.#waitMs = undefined;
  }

  /** The next part of a wait that a hint advised, if one is being sat out. */
  takeWait(realMs: number): FroggerAction | undefined {
    if (!this.#waitMs) return undefined;
    const ms = Math.min(this.#waitMs, Math.round(realMs));
    this.#waitMs -= ms;
    return { kind: 'advance', ms };
  }

  /** Time has passed, so a hint no longer holds. At the end of a wait comes the next. */
  onAdvance(): void {
    this.#dropHint();
    if (this.#waitMs === 0 && this.active) this.#advise(false);
  }

  hostDisconnected(): void {
    this.#planner.cancel();
  }

  #dropHint(): void {
    this.#planner.cancel();
    this.#feedback.effects.arrow = undefined;
  }

  #stop(): void {
    this.letTimeRun();
    this.#hops.clear();
    this.#stopped = true;
  }

  #advise(asked: boolean): void {
    const { run, session } = this.#shell;
    this.#stop();
    this.#planner.run(hintFor(run!.sim), {
      onDone: ([action, textKey]) => session.calls.during(() => this.#showHint(action, textKey, asked)),
      onError: () => this.letTimeRun(),
    });
  }

  #showHint(action: FroggerAction | null | undefined, textKey: string, asked: boolean): void {
    const { t, report } = this.#shell;
    if (action?.kind === 'hop') this.#feedback.effects.arrow = action.direction;
    if (action?.kind === 'advance') this.#waitMs = action.ms;
    if (action?.kind === 'next-level') this.#stopped = false;
    this.#feedback.tell(() => t(textKey), { ms: (this.#waitMs ?? 0) + WHILE_STOPPED_MS });
    if (asked) report.moment('hint', { action, reason: t(textKey) });
  }
}
