import { html, nothing, type CSSResultGroup } from 'lit';
import type { Difficulty } from '../../core/options.js';
import { multiplierFor, windowLeft } from '../../scoring/index.js';
import { input, type Input } from '../../shell/element/define.js';
import { GameCanvas, type Frame } from '../../shell/canvas/GameCanvas.js';
import { GameElement } from '../../shell/element/GameElement.js';
import { Gestures } from '../../shell/input/Gestures.js';
import { stat, type Content, type Control, type Figure, type Stat } from '../../shell/screens/widgets.js';
import { hasEnded } from '../../shell/session/transitions.js';
import { paletteStyles } from '../../shell/styles/theme.js';
import type { FroggerBoard, FroggerRulesInput } from './engine/boardTypes.js';
import { clock } from './engine/play.js';
import { comboRules, comboTime } from './engine/score.js';
import type { FroggerTypes } from './engine/types.js';
import { FroggerController } from './FroggerController.js';
import { progressOf } from './Feedback.js';
import { rivalOnBoard } from './ghost.js';
import { controlBar, slowButton } from './view/bar.js';
import { Demo } from './view/Demo.js';
import { Effects } from './view/Effects.js';
import { Painter } from './view/Painter.js';
import { PALETTE, type ColorName } from './view/palette.js';
import { styles } from './view/styles.js';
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

/**
 * Cross the road and the river, and get a frog into every bay. Every course is proven winnable before it is played.
 *
 * @tag lane-frogger
 * @csspart stat-lives - The lives in the HUD.
 * @csspart stat-time - The timer in the HUD.
 * @csspart stat-level - The level in the HUD.
 * @csspart stat-combo - The multiplier in the HUD.
 * @csspart combo-window - The bar that drains until the combo ends.
 * @csspart notice - The notice of a death, hint or level.
 * @csspart pad - The arrow buttons on a touch screen.
 * @csspart practice - The buttons of a practice run.
 * @csspart undo-button - Undoes a hop.
 * @csspart redo-button - Redoes a hop.
 * @csspart hint-button - Asks for a hint.
 * @csspart go-button - Lets time run after a rewind or a hint.
 * @csspart slow-button - The slow-motion toggle.
 * @cssprop --arcade-frog - The frog.
 * @cssprop --arcade-lady - The pink frog, and flowers.
 * @cssprop --arcade-water - The river and the bays.
 * @cssprop --arcade-road - The road.
 * @cssprop --arcade-curb - Pavements.
 * @cssprop --arcade-grass - Verges.
 * @cssprop --arcade-bush - The far bank, and the woods round the board.
 * @cssprop --arcade-wood - Logs, rafts, planks and hedgehogs.
 * @cssprop --arcade-fur - Otters.
 * @cssprop --arcade-lily - Lily pads, reeds and turtles' limbs.
 * @cssprop --arcade-turtle - Turtles' shells.
 * @cssprop --arcade-reptile - Crocodiles.
 * @cssprop --arcade-paint-red - Red vehicles, and open mouths.
 * @cssprop --arcade-paint-blue - Blue vehicles.
 * @cssprop --arcade-paint-yellow - Yellow vehicles, insects and the hint's arrow.
 * @cssprop --arcade-paint-purple - Purple vehicles, and snakes.
 * @cssprop --arcade-ink - The art's outlines, tyres and glass.
 * @cssprop --arcade-chalk - The art's white.
 * @cssprop --arcade-shade - The art's shadows; translucent.
 * @cssprop --arcade-shine - The art's highlights; translucent.
 * @cssprop --arcade-beam - Headlight beams; translucent.
 */
export class LaneFrogger extends GameElement<FroggerTypes> {
  /** @internal */
  static override styles: CSSResultGroup = [GameElement.styles, paletteStyles(PALETTE), styles];

  /** The game's Lit reactive controller. */
  readonly controller: FroggerController = new FroggerController(this);

  /**
   * A built-in board with its rules.
   * @default classic
   */
  @input preset: Input<'classic' | 'curb-hopper'>;

  /** A board of your own, as an object or JSON. It must be winnable. */
  @input board: Input<FroggerBoard>;

  /** Rules to change, as an object or JSON. They are merged over the preset's. */
  @input rules: Input<FroggerRulesInput>;

  /**
   * The speed and density of the lanes. Unset, the player chooses.
   * @default medium
   */
  @input difficulty: Input<Difficulty>;

  /**
   * The first level, from 1 to the `levels` rule.
   * @default 1
   */
  @input level: Input<number>;

  /**
   * Frogs to start with, from 1 to 9.
   * @default 3
   */
  @input lives: Input<number>;

  /**
   * Each frog's time, from 10 to 300 seconds, or 0 for no timer.
   * @default 60
   */
  @input seconds: Input<number>;

  /**
   * Seconds that a diving piece stays up, from 3 to 12.
   * @default 5
   */
  @input turtleSurface: Input<number>;

  /**
   * Seconds that a diving piece stays under, from 0.6 to 2.
   * @default 1.1
   */
  @input turtleUnderwater: Input<number>;

  /** New furthest rows and bays in quick succession build a multiplier. */
  @input combo: Input<boolean>;

  /** Gives the player rewind, redo and hints. The run counts as assisted. */
  @input practice: Input<boolean>;

  /** The solver plays behind the start screen, and fires no events. */
  @input demo: Input<boolean>;

  readonly #painter = new Painter();
  readonly #canvas = new GameCanvas(this.controller.model, PALETTE, (frame) => this.#draw(frame));
  readonly #gestures = new Gestures({
    swipe: (direction) => this.controller.hop(direction),
    tap: () => this.controller.hop('up'),
  });
  #demo?: Demo;

  #draw(frame: Frame<ColorName>): boolean {
    const game = this.controller.model;
    const { sim } = game;
    const { effects } = this.controller.feedback;
    if (!sim) return false;
    if (game.status !== 'waiting') {
      const moving = effects.prune(frame.now);
      const ghost = game.takesInput && game.races.rival?.ghost;
      this.#painter.paint(frame, sim, game.ticker.remainderMs, effects, ghost ? rivalOnBoard(ghost, sim) : undefined);
      return moving && hasEnded(game.status);
    }
    const playing = this.demo === true && !frame.reducedMotion && !game.next.error && !game.screen;
    if (!playing || this.#demo?.scene !== sim) this.#demo = playing ? new Demo(sim) : undefined;
    this.#painter.paint(frame, (game.presence.visible && this.#demo?.stateAt(frame.now)) || sim, 0, new Effects());
    return playing;
  }

  protected override renderStage(): Content {
    const game = this.controller.model;
    const { sim, t, status } = game;
    const { notice } = this.controller.feedback.effects;
    const label = sim
      ? t('board', { row: Math.round(sim.frog.row) + 1, rows: sim.course.rows.length, ...progressOf(sim) })
      : t('title');
    const telling = notice && sim && clock(sim) < notice.until && (status === 'started' || !game.takesInput);
    return html`<div class="play">
      <div class="field">
        ${this.#canvas.render(label, this.#gestures)}
        ${telling ? html`<p class="toast ${notice.look}" part="notice" .textContent=${notice.text()}></p>` : nothing}
      </div>
      ${controlBar(game, this.controller)}
    </div>`;
  }

  protected override controls(): Control[] {
    const { t, surroundings, run, next, screen } = this.controller.model;
    const practice = run?.options.practice ?? next.fixed('practice');
    if (surroundings.touch) {
      const more = practice ? ['touch_pad', 'touch_practice'] : ['touch_pad'];
      return ['touch_help', ...(screen ? more : [])].map((key) => ['', t(key)]);
    }
    const keys = [['← ↑ ↓ →', 'hop'], ...(screen ? MORE_KEYS : []), ...(practice ? PRACTICE_KEYS : [])];
    return keys.map(([key, does]) => [key, t(does)]);
  }

  protected override renderHelp(): Content {
    return html`<p class="note">${this.controller.model.t('tips')}</p>
      ${super.renderHelp()}`;
  }

  protected override renderSettings(): Content {
    return slowButton(this.controller.model, this.controller);
  }

  protected override stats(): Stat[] {
    const state = this.controller.model.sim!;
    const { seconds, level } = state.course.options;
    const { ms, urgent } = shownTimer(state);
    return [
      ...super.stats(),
      { name: 'lives', value: state.lives },
      ...(seconds ? [{ name: 'time', value: Math.ceil(ms / 1000), alert: urgent }] : []),
      { name: 'level', value: level },
    ];
  }

  protected override renderHud(): Content {
    const { sim, t } = this.controller.model;
    if (!sim?.combo) return super.renderHud();
    const rules = comboRules(sim);
    const left = windowLeft(rules, sim.combo, comboTime(sim));
    return html`${super.renderHud()}<span class="combo">
        ${stat(t, { name: 'combo', value: `×${t.number(multiplierFor(rules, left && sim.combo.combo))}` })}
        <i part="combo-window" .style=${`scale:${left / rules.window} 1`}></i>
      </span>`;
  }

  protected override breakdown(): Figure[] {
    const { t, run } = this.controller.model;
    const { points, course } = run!.sim;
    // The sign tells points from counts.
    const earned = Object.entries(points).flatMap(([name, value]): Figure[] =>
      value ? [[t(`points_${name}`), `+${t.number(value)}`]] : [],
    );
    return [[t('level'), course.options.level], ...earned];
  }
}
