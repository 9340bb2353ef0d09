import { html, nothing } from 'lit';
import { multiplierFor, windowLeft } from '../../scoring/index.js';
import { figureTable, GameCanvas, Gestures, hasEnded, keysHelp, note, scoreStat, stat } from '../../shell/index.js';
import type {
  Content,
  Control,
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
import { comboRules, comboTime } from './engine/score.js';
import type { FroggerAction, FroggerState, FroggerTypes } from './engine/types.js';
import { Feedback, progressOf } from './Feedback.js';
import { Frog } from './Frog.js';
import { rivalOnBoard } from './ghost.js';
import { controlBar, slowButton } from './view/bar.js';
import { Demo } from './view/Demo.js';
import { Effects } from './view/Effects.js';
import { Painter } from './view/Painter.js';
import { PALETTE, type ColorName } from './view/palette.js';
import { shownTimer } from './view/timer.js';

/** Keys, and the texts that say what they do. */
const MORE_KEYS = [
  ['w a s d', 'hop'],
  ['h j k l', 'hop'],
  ['m', 'slow'],
];
const PRACTICE_KEYS = [
  ['u', 'undo'],
  ['r', 'redo'],
  ['i', 'hint'],
  ['Space', 'go'],
];

function comboStat(t: Translate, state: FroggerState): Content {
  if (!state.combo) return nothing;
  const rules = comboRules(state);
  const left = windowLeft(rules, state.combo, comboTime(state));
  return html`<span class="combo">
    ${stat(t, { name: 'combo', value: `×${t.number(multiplierFor(rules, left && state.combo.combo))}` })}
    <i part="combo-window" .style=${`scale:${left / rules.window} 1`}></i>
  </span>`;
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

  constructor(shell: Shell<FroggerTypes>) {
    this.#shell = shell;
    this.feedback = new Feedback(shell);
    this.frog = new Frog(shell, this.feedback);
    this.#canvas = new GameCanvas(shell, PALETTE, (frame) => this.#draw(frame));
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
    const label = sim
      ? t('board', { row: Math.round(sim.frog.row) + 1, rows: sim.course.rows.length, ...progressOf(sim) })
      : t('title');
    const telling = notice && sim && clock(sim) < notice.until && (status === 'started' || !takesInput);
    return html`<div class="play">
      <div class="field">
        ${this.#canvas.render(label, this.#gestures)}
        ${telling ? html`<p class="toast ${notice.look}" part="notice" .textContent=${notice.text()}></p>` : nothing}
      </div>
      ${controlBar(this.#shell, this.frog)}
    </div>`;
  }

  controls(): Control[] {
    const { t, surroundings, run, next, screen } = this.#shell;
    const practice = run?.options.practice ?? next.fixed('practice');
    if (surroundings.touch) {
      const more = practice ? ['touch_pad', 'touch_practice'] : ['touch_pad'];
      return ['touch_help', ...(screen ? more : [])].map((key) => ['', t(key)]);
    }
    const keys = [['← ↑ ↓ →', 'hop'], ...(screen ? MORE_KEYS : []), ...(practice ? PRACTICE_KEYS : [])];
    return keys.map(([key, does]) => [key, t(does)]);
  }

  hud(): Content {
    const { t } = this.#shell;
    const state = this.#shell.sim!;
    const { seconds, level } = state.course.options;
    const { ms, urgent } = shownTimer(state);
    const figures: Stat[] = [
      scoreStat(this.#shell),
      { name: 'lives', value: state.lives },
      ...(seconds ? [{ name: 'time', value: Math.ceil(ms / 1000), alert: urgent }] : []),
      { name: 'level', value: level },
    ];
    return [figures.map((figure) => stat(t, figure)), comboStat(t, state)];
  }

  start(): ScreenShare {
    return { extra: this.pause() };
  }

  pause(): Content {
    return slowButton(this.#shell, this.frog);
  }

  result({ points, course }: FroggerState): { details(): Content } {
    const { t } = this.#shell;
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
    const { sim, status, takesInput, ghost, clock, inputs, next, screen, page } = this.#shell;
    const { effects } = this.feedback;
    if (!sim) return false;
    if (status !== 'waiting') {
      const moving = effects.prune(frame.now);
      this.#painter.paint(
        frame,
        sim,
        clock.remainderMs,
        effects,
        takesInput && ghost ? rivalOnBoard(ghost, sim) : undefined,
      );
      return moving && hasEnded(status);
    }
    const playing = inputs.values.demo === true && !frame.reducedMotion && !next.error && !screen;
    if (!playing || this.#demo?.scene !== sim) this.#demo = playing ? new Demo(sim) : undefined;
    this.#painter.paint(frame, (page.visible && this.#demo?.stateAt(frame.now)) || sim, 0, new Effects());
    return playing;
  }
}
