import type { CSSResultGroup } from 'lit';
import type { Difficulty } from '../../../src/core/options.js';
import type { Rules } from '../../../src/core/types.js';
import { rate } from '../../../src/scoring/index.js';
import {
  addLanguage,
  ALL_GAMES,
  box,
  clockText,
  define,
  directionOf,
  figureTable,
  GameCanvas,
  GameController,
  GameElement,
  Gestures,
  input,
  oval,
  paletteStyles,
  scoreStat,
  sharedVi,
  stat,
} from '../../../src/shell/index.js';
import type {
  Content,
  Control,
  Frame,
  Game,
  Host,
  Input,
  Jump,
  KeyPress,
  Play,
  Shell,
} from '../../../src/shell/index.js';
import { coinRules, LANE } from './rules.js';
import type { CoinSim, CoinTypes } from './types.js';
import { countWin } from './wins.js';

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

class CoinPlay implements Play<CoinTypes> {
  readonly #shell: Shell<CoinTypes>;
  readonly #gestures = new Gestures({ swipe: (direction) => this.steer(direction), tap: () => this.steer() });
  readonly #canvas: GameCanvas<keyof typeof PALETTE>;
  #coinsLeft = 0;

  constructor(shell: Shell<CoinTypes>) {
    this.#shell = shell;
    this.#canvas = new GameCanvas(shell, PALETTE, (frame) => this.#draw(frame));
    shell.session.on('jump', (sim, cause) => this.#onJump(sim, cause));
    shell.session.on('step', (sim) => this.#onStep(sim));
    shell.session.on('end', ({ outcome }) => outcome === 'won' && countWin(shell.store));
  }

  steer(direction = ''): void {
    this.#shell.commands.act({ kind: 'run', way: WAYS[direction] ?? 0 });
  }

  onKey(press: KeyPress): boolean {
    const direction = directionOf(press);
    if (direction) this.steer(direction);
    return !!direction;
  }

  onPad(button: string): void {
    this.steer(button);
  }

  stage(): Content {
    return this.#canvas.render(this.#shell.t('title'), this.#gestures);
  }

  controls(): Control[] {
    return [['← →', this.#shell.t('run')]];
  }

  hud(): Content {
    const { t, sim } = this.#shell;
    return [stat(t, scoreStat(this.#shell)), stat(t, { name: 'time', value: clockText(sim!.ms) })];
  }

  result(sim: CoinSim): { details(): Content } {
    const { t } = this.#shell;
    return { details: () => figureTable(t, [[t('time'), clockText(sim.ms)]]) };
  }

  #draw({ ctx, width, height, colors }: Frame<keyof typeof PALETTE>): void {
    const { sim } = this.#shell;
    const cell = width / (LANE + 1);
    box(ctx, colors.ground, 0, 0, width, height);
    if (sim?.coins.length) oval(ctx, colors.coin, (sim.coins[0] + 0.5) * cell, height / 2, cell / 3);
    if (sim) oval(ctx, colors.accent, (sim.x + 0.5) * cell, height / 2, cell / 4);
  }

  #onJump(sim: CoinSim, cause: Jump): void {
    this.#coinsLeft = sim.coins.length;
    if (cause !== 'seek') this.#shell.report.startLevel({ level: 1, name: 'Lane' });
  }

  #onStep(sim: CoinSim): void {
    if (sim.coins.length === this.#coinsLeft) return;
    this.#coinsLeft = sim.coins.length;
    const { report, sound } = this.#shell;
    sound.play([[880, 0, 80]]);
    report.moment('coin', { x: sim.x });
    report.score('coin');
    if (!sim.coins.length) report.endLevel(true);
  }
}

export const coinChase = (rules: Rules<CoinTypes> = coinRules): Game<CoinTypes, CoinPlay> => ({
  rules,
  english: en,
  realTime: true,
  setUp: (shell) => new CoinPlay(shell),
  preview: (options) => rules.generate(options),
  judge: ({ outcome, durationMs }) => ({
    rating: outcome === 'won' ? rate(durationMs / 1000, { time: STAR_SECONDS }) : null,
  }),
});

export class CoinController extends GameController<CoinTypes, CoinPlay> {
  constructor(host: Host, inputs: object = {}, rules?: Rules<CoinTypes>) {
    super(host, coinChase(rules), inputs);
  }
}

export class CoinChase extends GameElement<CoinTypes> {
  static override styles: CSSResultGroup = [GameElement.styles, paletteStyles(PALETTE)];

  readonly controller: CoinController = new CoinController(this);

  declare difficulty: Input<Difficulty>;
  declare seconds: Input<number>;
}

// Decorators are compiled for the source alone.
input(CoinChase.prototype, 'difficulty');
input(CoinChase.prototype, 'seconds');

define('coin-chase', CoinChase);
