import { rate } from '../../../src/scoring/index.js';
import { define, input } from '../../../src/shell/element/define.js';
import { GameCanvas } from '../../../src/shell/canvas/GameCanvas.js';
import { GameController } from '../../../src/shell/GameController.js';
import { GameElement } from '../../../src/shell/element/GameElement.js';
import { Gamepads } from '../../../src/shell/input/Gamepads.js';
import { Gestures } from '../../../src/shell/input/Gestures.js';
import { directionOf } from '../../../src/shell/input/keys.js';
import { box, oval } from '../../../src/shell/canvas/paint.js';
import { clockText } from '../../../src/shell/locales/text.js';
import { paletteStyles } from '../../../src/shell/styles/theme.js';
import { coinRules, LANE } from './rules.js';

const PALETTE = { ground: ['#102030', '#d0e0f0'], coin: ['#e0af68'] };

const locales = {
  en: { title: 'Coin Chase', goal: 'Collect three coins.', run: 'Run', end_rich: 'Rich!', end_time_up: 'Too slow.' },
  vi: { title: 'Đuổi xu', goal: 'Nhặt ba đồng xu.', run: 'Chạy', end_rich: 'Giàu rồi!', end_time_up: 'Chậm quá.' },
};

export class CoinController extends GameController {
  #coins = 0;

  constructor(host, inputs = {}) {
    super(host, { rules: coinRules, locales, realTime: true, timeBreaksTies: true });
    new Gamepads(this, (button) => this.steer(button));
    this.configure(inputs);
  }

  steer(direction) {
    return this.act({ kind: 'run', way: { left: -1, right: 1 }[direction] ?? 0 });
  }

  onKey(press) {
    const direction = directionOf(press);
    if (direction) this.steer(direction);
    return !!direction;
  }

  preview(options) {
    return coinRules.generate(options);
  }

  onJump(sim, cause) {
    this.#coins = sim.coins.length;
    if (cause !== 'seek') this.startLevel({ level: 1, name: 'Lane' });
  }

  onStep(sim) {
    if (sim.coins.length === this.#coins) return;
    this.#coins = sim.coins.length;
    this.playSound([[880, 0, 80]]);
    this.moment('coin', { x: sim.x });
    this.reportScore('coin');
    if (!sim.coins.length) this.endLevel(true);
  }

  rate({ outcome, durationMs }) {
    return outcome === 'won' ? rate(durationMs / 1000, { time: [20, 10, 5] }) : null;
  }
}

export class CoinChase extends GameElement {
  static styles = [GameElement.styles, paletteStyles(PALETTE)];

  controller = new CoinController(this);

  #gestures = new Gestures({
    swipe: (direction) => this.controller.steer(direction),
    tap: () => this.controller.steer(),
  });

  #canvas = new GameCanvas(this.controller, PALETTE, ({ ctx, width, height, colors }) => {
    const { sim } = this.controller;
    const cell = width / (LANE + 1);
    box(ctx, colors.ground, 0, 0, width, height);
    if (sim?.coins.length) oval(ctx, colors.coin, (sim.coins[0] + 0.5) * cell, height / 2, cell / 3);
    if (sim) oval(ctx, colors.accent, (sim.x + 0.5) * cell, height / 2, cell / 4);
  });

  renderStage() {
    return this.#canvas.render(this.controller.t('title'), this.#gestures);
  }

  controls() {
    return [['← →', this.controller.t('run')]];
  }

  stats() {
    return [...super.stats(), { name: 'time', value: clockText(this.controller.sim.ms) }];
  }

  breakdown({ summary }) {
    return [[this.controller.t('time'), clockText(summary.durationMs)]];
  }
}

// Decorators are compiled for the source alone.
input(CoinChase.prototype, 'difficulty');
input(CoinChase.prototype, 'seconds');

define('coin-chase', CoinChase);
