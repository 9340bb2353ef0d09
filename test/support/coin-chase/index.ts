import type { CSSResultGroup } from 'lit';
import type { Difficulty } from '../../../src/core/options.js';
import type { Rules } from '../../../src/core/types.js';
import { rate } from '../../../src/scoring/index.js';
import { GameCanvas } from '../../../src/shell/canvas/GameCanvas.js';
import { box, oval } from '../../../src/shell/canvas/paint.js';
import { define, input, type Input } from '../../../src/shell/element/define.js';
import { GameElement } from '../../../src/shell/element/GameElement.js';
import { GameController } from '../../../src/shell/GameController.js';
import type { Jump } from '../../../src/shell/hooks.js';
import { Gestures } from '../../../src/shell/input/Gestures.js';
import { directionOf, type KeyPress } from '../../../src/shell/input/keys.js';
import { addLanguage, ALL_GAMES } from '../../../src/shell/locales/registry.js';
import { clockText } from '../../../src/shell/locales/text.js';
import { vi as sharedVi } from '../../../src/shell/locales/vi.js';
import type { Host } from '../../../src/shell/page/host.js';
import type { Content, Control, Figure, Stat } from '../../../src/shell/screens/widgets.js';
import type { Ending } from '../../../src/shell/session/ending.js';
import { paletteStyles } from '../../../src/shell/styles/theme.js';
import { countWin } from './wins.js';
import { coinRules, LANE } from './rules.js';
import type { CoinSim, CoinTypes } from './types.js';

const PALETTE = { ground: ['#102030', '#d0e0f0'], coin: ['#e0af68'] } as const;
const WAYS: Record<string, number> = { left: -1, right: 1 };
const STAR_SECONDS = [20, 10, 5];

const en = {
  title: 'Coin Chase',
  goal: 'Collect three coins.',
  run: 'Run',
  end_rich: 'Rich!',
  end_time_up: 'Too slow.',
};
const vi = { title: 'Đuổi xu', goal: 'Nhặt ba đồng xu.', run: 'Chạy', end_rich: 'Giàu rồi!', end_time_up: 'Chậm quá.' };

addLanguage('vi', { [ALL_GAMES]: sharedVi, 'coin-chase': vi });

export class CoinController extends GameController<CoinTypes> {
  #coinsLeft = 0;

  constructor(host: Host, inputs: object = {}, rules: Rules<CoinTypes> = coinRules) {
    super(host, {
      rules,
      english: en,
      realTime: true,
      preview: (options) => rules.generate(options),
      onKey: (press) => this.#onKey(press),
      onPadPress: (button) => this.steer(button),
      onJump: (sim, cause) => this.#onJump(sim, cause),
      onStep: (sim) => this.#onStep(sim),
      onEnd: ({ outcome }) => outcome === 'won' && countWin(this.shell.store),
      rate: ({ outcome, durationMs }) => (outcome === 'won' ? rate(durationMs / 1000, { time: STAR_SECONDS }) : null),
    });
    this.configure(inputs);
  }

  steer(direction = ''): void {
    this.act({ kind: 'run', way: WAYS[direction] ?? 0 });
  }

  #onKey(press: KeyPress): boolean {
    const direction = directionOf(press);
    if (direction) this.steer(direction);
    return !!direction;
  }

  #onJump(sim: CoinSim, cause: Jump): void {
    this.#coinsLeft = sim.coins.length;
    if (cause !== 'seek') this.shell.report.startLevel({ level: 1, name: 'Lane' });
  }

  #onStep(sim: CoinSim): void {
    if (sim.coins.length === this.#coinsLeft) return;
    this.#coinsLeft = sim.coins.length;
    const { report } = this.shell;
    this.shell.playSound([[880, 0, 80]]);
    report.moment('coin', { x: sim.x });
    report.score('coin');
    if (!sim.coins.length) report.endLevel(true);
  }
}

export class CoinChase extends GameElement<CoinTypes> {
  static override styles: CSSResultGroup = [GameElement.styles, paletteStyles(PALETTE)];

  readonly controller: CoinController = new CoinController(this);

  declare difficulty: Input<Difficulty>;
  declare seconds: Input<number>;

  readonly #gestures = new Gestures({
    swipe: (direction) => this.controller.steer(direction),
    tap: () => this.controller.steer(),
  });

  readonly #canvas = new GameCanvas(this.controller.model, PALETTE, ({ ctx, width, height, colors }) => {
    const { sim } = this.controller.model;
    const cell = width / (LANE + 1);
    box(ctx, colors.ground, 0, 0, width, height);
    if (sim?.coins.length) oval(ctx, colors.coin, (sim.coins[0] + 0.5) * cell, height / 2, cell / 3);
    if (sim) oval(ctx, colors.accent, (sim.x + 0.5) * cell, height / 2, cell / 4);
  });

  protected renderStage(): Content {
    return this.#canvas.render(this.controller.model.t('title'), this.#gestures);
  }

  protected controls(): Control[] {
    return [['← →', this.controller.model.t('run')]];
  }

  protected override stats(): Stat[] {
    return [...super.stats(), { name: 'time', value: clockText(this.controller.model.sim!.ms) }];
  }

  protected override breakdown({ summary }: Ending): Figure[] {
    return [[this.controller.model.t('time'), clockText(summary.durationMs)]];
  }
}

// Decorators are compiled for the source alone.
input(CoinChase.prototype, 'difficulty');
input(CoinChase.prototype, 'seconds');

define('coin-chase', CoinChase);
