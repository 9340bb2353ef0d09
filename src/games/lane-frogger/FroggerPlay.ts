import { html, nothing } from 'lit';
import type { Fields } from '../../core/json.js';
import { chooser, difficultyChooser } from '../../shell/index.js';
import { figureTable, GameCanvas, Gestures, hasEnded, keysHelp, note, scoreStat, stat } from '../../shell/index.js';
import type {
  Content,
  Control,
  Ending,
  Figure,
  Frame,
  KeyPress,
  PadButton,
  Play,
  ScreenShare,
  Shell,
  Stat,
  Translate,
} from '../../shell/index.js';
import { clock } from './engine/play.js';
import type { FroggerAction, FroggerMode, FroggerSettings, FroggerState, FroggerTypes } from './engine/types.js';
import { Feedback, progressOf } from './Feedback.js';
import { Frog } from './Frog.js';
import { elementRules, fetchArt, fetchEngine, late } from './lateCode.js';
import type { Modes } from './modes/Modes.js';
import type { Practice } from './Practice.js';
import { controlBar, slowButton } from './view/bar.js';
import type { Demo } from './view/Demo.js';
import { Effects } from './view/Effects.js';
import { classicLookOf } from './view/looks.js';
import { Painter } from './view/Painter.js';
import { PALETTE, type ColorName } from './view/palette.js';
import type { Extras } from './view/scene.js';
import { shownTimer } from './view/timer.js';

/** Keys, and the texts that say what they do. */
const MORE_KEYS = [
  ['w a s d', 'hop'],
  ['h j k l', 'hop'],
  ['m', 'slow'],
];
/** The rest of the art is fetched this far into a run. */
const ART_DUE_MS = 1000;

const MODES = ['arcade', 'tour', 'endless'] as const;

/** A notice stands over the top rows, unless the frog is on one of so many of them. */
const NOTICE_ROWS = 3;

/** It follows the frog, so the notice of a death is off the road by the time that the next frog starts. */
const noticePlace = ({ frog, course, journey }: FroggerState): string =>
  !journey && frog.row > 0 && frog.row >= course.rows.length - NOTICE_ROWS ? 'low' : '';

function boardLabel(t: Translate, state: FroggerState): string {
  const row = Math.round(state.frog.row);
  if (state.journey) return t('rows', { count: row });
  return t('board', { row: row + 1, rows: state.course.rows.length, ...progressOf(state) });
}

/** Frogger in one element: its input, and what it draws. */
export class FroggerPlay implements Play<FroggerTypes> {
  readonly feedback: Feedback;
  readonly frog: Frog;
  readonly #shell: Shell<FroggerTypes>;
  readonly #painter = new Painter();
  readonly #canvas: GameCanvas<ColorName>;
  readonly #gestures = new Gestures({ swipe: (direction) => this.frog.hop(direction), tap: () => this.frog.hop('up') });
  #demo?: Demo;
  #loadedModes?: Modes;
  /** The deaths that there had been when the rest of the art was last asked for. */
  #artAskedAt?: number;

  constructor(shell: Shell<FroggerTypes>) {
    this.#shell = shell;
    this.feedback = new Feedback(shell, () => this.#modes);
    this.frog = new Frog(shell, this.feedback);
    this.#canvas = new GameCanvas(shell, PALETTE, (frame) => this.#draw(frame));
    shell.session.on('step', (state) => this.#askForArt(state));
    shell.page.parts.add({ hostUpdate: () => (shell.preferences.textVariant = this.#mode) });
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

  /** That of the run on show, or else of the next. */
  get #mode(): FroggerMode {
    const { status, sim, next } = this.#shell;
    return ((status === 'waiting' ? next.chosen('mode') : sim?.course.options.mode) ?? 'arcade') as FroggerMode;
  }

  /** Play goes on without it, and asks again at each death. */
  #askForArt(state: FroggerState): void {
    const isDue = state.deaths > 0 || clock(state) >= ART_DUE_MS;
    if (late.art || !isDue || this.#artAskedAt === state.deaths) return;
    this.#artAskedAt = state.deaths;
    fetchArt().catch(() => {});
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
    const keys = surroundings.touch
      ? [['', 'touch_help'], ...(screen ? [['', 'touch_pad']] : [])]
      : [['← ↑ ↓ →', 'hop'], ...(screen ? MORE_KEYS : [])];
    return [...keys.map(([key, does]): Control => [key, t(does)]), ...(this.#practice?.controls() ?? [])];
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
    return [figures.map((figure) => stat(t, figure)), state.combo && late.engine!.comboStat(t, state)];
  }

  start(): ScreenShare & { choices: Content } {
    const { t, next } = this.#shell;
    const mode = this.#mode;
    const own = this.#modes?.of(mode)?.start();
    const modes = MODES.map((each) => [each, t(`mode_${each}`)] as const);
    // A host's own board is an arcade game.
    const mayChoose = !next.isFixed('mode') && !next.isFixed('board');
    const choices = [
      mayChoose ? chooser(t('choose_mode'), modes, mode, (chosen) => next.choose('mode', chosen), 'mode') : nothing,
      own?.choices,
      mode === 'tour' ? nothing : difficultyChooser(this.#shell),
    ];
    return { ...own, choices, extra: this.pause() };
  }

  pause(): Content {
    return slowButton(this.#shell, this.frog);
  }

  result(state: FroggerState, ending: Ending): ScreenShare & { details?(): Content } {
    const { t } = this.#shell;
    const { points, course } = state;
    if (course.options.mode) return this.#modes!.of(course.options.mode)!.result(state, ending);
    // The sign tells points from counts.
    const earned = Object.entries(points).flatMap(([name, value]): Figure[] =>
      value ? [[t(`points_${name}`), `+${t.number(value)}`]] : [],
    );
    return { details: () => figureTable(t, [[t('level'), course.options.level], ...earned]) };
  }

  help(): Content {
    return [note(this.#shell.t('tips')), keysHelp(this.#shell)];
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
      this.#painter.paint(frame, state, extras, late.art ?? { lookOf: classicLookOf });
  }
}
