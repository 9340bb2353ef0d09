import { html, nothing } from 'lit';
import type { Fields } from '../../core/json.js';
import { difficultyChooser, GameCanvas, Gestures, hasEnded, scoreStat, stat } from '../../shell/index.js';
import type {
  Content,
  Control,
  Ending,
  Frame,
  KeyPress,
  PadButton,
  Part,
  Play,
  ScreenShare,
  Shell,
  Stat,
  Translate,
} from '../../shell/index.js';
import { clock } from './engine/play.js';
import type { FroggerAction, FroggerSettings, FroggerState, FroggerTypes } from './engine/types.js';
import { Feedback, progressOf } from './Feedback.js';
import { Frog } from './Frog.js';
import { elementRules, fetchRest, fetchEngine, late } from './lateCode.js';
import { ModeChoice } from './ModeChoice.js';
import type { Modes } from './modes/Modes.js';
import type { Practice } from './Practice.js';
import { controlBar, slowButton } from './view/bar.js';
import type { Demo } from './view/Demo.js';
import { Effects } from './view/Effects.js';
import { classicLookOf, plainJaws } from './view/looks.js';
import { Painter } from './view/Painter.js';
import { PALETTE, type ColorName } from './view/palette.js';
import type { Extras } from './view/scene.js';
import { shownTimer } from './view/timer.js';

/** What a first move does without is fetched at the first hop, or else this far into a run. */
const REST_DUE_MS = 1000;

/** A notice stands over the top rows, unless the frog is on one of so many of them. */
const NOTICE_ROWS = 3;

/** It keeps off the road that the next frog has to cross: over the far bank or, on an endless road, behind the frog. */
function noticePlace({ frog, course, journey }: FroggerState): string {
  if (journey) return 'behind';
  return frog.row > 0 && frog.row >= course.rows.length - NOTICE_ROWS ? 'low' : '';
}

function boardLabel(t: Translate, state: FroggerState): string {
  const row = Math.round(state.frog.row);
  if (state.journey) return t('rows', { count: row });
  return t('board', { row: row + 1, rows: state.course.rows.length, ...progressOf(state) });
}

/** Frogger in one element: its input, and what it draws. */
export class FroggerPlay implements Play<FroggerTypes>, Part {
  readonly feedback: Feedback;
  readonly frog: Frog;
  readonly mode: ModeChoice;
  readonly #shell: Shell<FroggerTypes>;
  readonly #painter = new Painter();
  readonly #canvas: GameCanvas<ColorName>;
  readonly #gestures = new Gestures({ swipe: (direction) => this.frog.hop(direction), tap: () => this.frog.hop('up') });
  #demo?: Demo;
  #loadedModes?: Modes;
  /** The deaths that there had been when the rest was last asked for. */
  #restAskedAt?: number;

  constructor(shell: Shell<FroggerTypes>) {
    this.#shell = shell;
    this.feedback = new Feedback(
      shell,
      () => this.#modes,
      () => late.rest?.sounds,
    );
    this.frog = new Frog(shell, this.feedback);
    this.mode = new ModeChoice(shell);
    this.#canvas = new GameCanvas(shell, PALETTE, (frame) => this.#draw(frame));
    shell.session.on('step', (state) => this.#askForRest(state));
    // A run that has begun has all that it needs, so the notice of an earlier failure is out of date.
    shell.session.on('open', () => shell.code.failed && shell.code.retry());
    shell.page.parts.add(this);
  }

  /** What places and modes add, once a run or the start screen has needed their code. */
  get #modes(): Modes | undefined {
    this.#loadedModes ??= late.modes && new late.modes.Modes(this.#shell, this.feedback);
    return this.#loadedModes;
  }

  /** Of the run, or else of the next one, if that is for practice. */
  get #practice(): Practice | undefined {
    const { run, next } = this.#shell;
    return (run?.options.practice ?? next.fixed('practice')) ? this.frog.practice : undefined;
  }

  hostUpdate(): void {
    const { screen, preferences, code } = this.#shell;
    const needsRest = screen === 'help' || screen === 'stats' || preferences.soundOn;
    if (needsRest && !late.rest) code.get(fetchRest);
  }

  /** Play goes on without it, and asks again at each death. */
  #askForRest(state: FroggerState): void {
    const isDue = state.frog.hop || state.deaths > 0 || clock(state) >= REST_DUE_MS;
    if (late.rest || !isDue || this.#restAskedAt === state.deaths) return;
    this.#restAskedAt = state.deaths;
    fetchRest().catch(() => {});
  }

  completeOptions(requested: Fields): FroggerSettings {
    return elementRules.options((requested.mode === 'tour' && this.#modes?.tour.complete(requested)) || requested);
  }

  recall({ mode = 'arcade', difficulty }: Fields): void {
    this.#shell.next.recall('mode', mode);
    if (mode !== 'tour') this.#shell.next.recall('difficulty', difficulty);
  }

  onKey(press: KeyPress, state: FroggerState): boolean {
    return this.frog.onKey(press, state);
  }

  onPad(button: PadButton): void {
    this.frog.onPad(button);
  }

  steps(action: FroggerAction): Iterable<FroggerAction> {
    return this.frog.steps(action);
  }

  pace(_state: FroggerState, ms: number): number {
    return this.#shell.takesInput ? ms * this.frog.speed : ms;
  }

  stage(): Content {
    const { sim, t, status, takesInput } = this.#shell;
    const { notice } = this.feedback.effects;
    const label = sim ? boardLabel(t, sim) : t('title');
    const telling = notice && sim && clock(sim) < notice.until && (status === 'started' || !takesInput);
    return html`<div class="play">
      <div class="field">
        ${this.#canvas.render(label, this.#gestures)}
        ${telling ? html`<p class="toast ${notice.banner ? 'banner' : noticePlace(sim)}" part="notice" .textContent=${notice.text()}></p>` : nothing}
      </div>
      ${controlBar(this.#shell, this.frog, this.#practice)}
    </div>`;
  }

  controls(): Control[] {
    const { t, surroundings, screen } = this.#shell;
    const first: Control = surroundings.touch ? ['', t('touch_help')] : ['← ↑ ↓ →', t('hop')];
    const more = screen ? late.rest?.moreControls(this.#shell) : undefined;
    return [first, ...(more ?? []), ...(this.#practice?.controls() ?? [])];
  }

  hud(): Content {
    const { t } = this.#shell;
    const state = this.#shell.sim!;
    const { seconds, level, mode } = state.course.options;
    if (mode) return this.#modes!.of(mode)!.hud(state);
    const { ms, urgent } = shownTimer(state);
    const figures: Stat[] = [
      scoreStat(this.#shell),
      { name: 'lives', value: state.lives },
      ...(seconds ? [{ name: 'time', value: Math.ceil(ms / 1000), alert: urgent }] : []),
      { name: 'level', value: level },
    ];
    return [figures.map((figure) => stat(t, figure)), state.combo && late.engine!.comboStat(this.#shell, state)];
  }

  start(): ScreenShare & { choices: Content } {
    const mode = this.mode.current;
    const own = this.#modes?.of(mode)?.start();
    const choices = [this.mode.render(), own?.choices, mode === 'tour' ? nothing : difficultyChooser(this.#shell)];
    return { ...own, choices, extra: this.pause() };
  }

  pause(): Content {
    return slowButton(this.#shell, this.frog);
  }

  result(state: FroggerState, ending: Ending): ScreenShare & { details?(): Content } {
    const { mode } = state.course.options;
    return mode
      ? this.#modes!.of(mode)!.result(state, ending)
      : { details: () => late.rest?.pointsTable(this.#shell, state) };
  }

  help(keys: Content): Content {
    return [late.rest?.tipsOf(this.#shell), keys];
  }

  #draw(frame: Frame<ColorName>): boolean {
    const { sim, status, takesInput, ghost, clock, inputs, next, screen, page, code } = this.#shell;
    const { effects } = this.feedback;
    if (!sim) return false;
    if (status !== 'waiting') {
      const moving = effects.prune(frame.now);
      const rival = takesInput && ghost ? code.get(fetchEngine)?.rivalOnBoard(ghost, sim) : undefined;
      this.#paint(frame, sim, { ahead: clock.remainderMs, effects, rival });
      return moving && hasEnded(status);
    }
    const playing = inputs.values.demo === true && !frame.reducedMotion && !next.error && !screen && !sim.journey;
    const engine = playing ? code.get(fetchEngine) : undefined;
    if (!engine || this.#demo?.scene !== sim) this.#demo = engine && new engine.Demo(sim);
    this.#paint(frame, (page.visible && this.#demo?.stateAt(frame.now)) || sim, { ahead: 0, effects: new Effects() });
    return !!engine;
  }

  #paint(frame: Frame<ColorName>, state: FroggerState, extras: Extras): void {
    if (!this.#modes?.paint(frame, state, extras))
      this.#painter.paint(frame, state, extras, late.rest ?? { lookOf: classicLookOf, jaws: plainJaws });
  }
}
