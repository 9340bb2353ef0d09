import { own } from '../../core/json.js';
import type { Summary } from '../../core/types.js';
import type { Rating } from '../../scoring/index.js';
import { GameController } from '../../shell/GameController.js';
import type { Jump } from '../../shell/hooks.js';
import type { PadButton } from '../../shell/input/Gamepads.js';
import { directionOf, type KeyPress } from '../../shell/input/keys.js';
import type { Phrase } from '../../shell/locales/text.js';
import type { Host } from '../../shell/page/host.js';
import { mostOf, statOf, sumOf } from '../../shell/record/figures.js';
import { ninjaRules, type NinjaTypes } from './engine/rules.js';
import { rateMoves, type Sim } from './engine/sim.js';
import type { NinjaAction } from './engine/types.js';
import { Feedback } from './Feedback.js';
import { generateLevel, ghostText, roundTime } from './ghost.js';
import { en } from './locales/en.js';
import { Menu } from './Menu.js';
import { caughtText, mapText, surroundingsText } from './narration.js';
import { PROGRESS } from './Progress.js';
import { isDirection, Turns, type Command } from './Turns.js';

const KEYS: Record<string, Command> = {
  ' ': 'go',
  Enter: 'go',
  u: 'undo',
  z: 'undo',
  Backspace: 'undo',
  y: 'redo',
  r: 'restart',
  i: 'hint',
};
const READ_MAP_KEY = 'm';
const PAD: Record<string, Command> = { a: 'go', b: 'undo', lb: 'undo', rb: 'redo', x: 'restart', y: 'hint' };

function rateRun({ outcome }: Summary, { totals, definition }: Sim): Rating | null {
  const rated = totals.levels && (outcome === 'won' || definition.endless);
  return rated ? rateMoves(totals.moves, totals.par, definition.tuning, !totals.captures) : null;
}

const describe = ({ definition, level, player }: Sim): Phrase[] => [
  [definition.endless ? 'night' : 'about_level', { level }],
  ['about_score', { count: player.total }],
];

/** Plays night-ninja in a Lit host: turns input into actions, keeps progress, and tells of what happens. */
export class NinjaController extends GameController<NinjaTypes> {
  /** @internal */
  readonly menu = new Menu(this.shell);
  /** @internal */
  readonly turns = new Turns(this.shell);
  readonly #feedback = new Feedback(this.shell, () => this.turns.tellAdvice());

  constructor(host: Host, inputs: object = {}) {
    super(host, {
      rules: ninjaRules,
      english: en,
      realTime: false,
      records: { 'progress:': PROGRESS },
      startingPoints: ['level'],
      ignoresSeed: ({ mode }) => mode !== 'endless',
      preview: (options) => options.levels && ninjaRules.generate(options),
      onKey: (press, sim) => this.#onKey(press, sim),
      onPadPress: (button) => this.#onPadPress(button),
      onPrimary: () => this.menu.pressPrimary(),
      isInterlude: (sim) => sim.stars > 0,
      completeAction: (action, sim) => this.turns.complete(action, sim),
      onStep: (sim, action) => this.#onStep(sim, action),
      onPlayed: (sim, action) => this.#storeStars(sim, action),
      onJump: (sim, cause) => this.#onJump(sim, cause),
      onEnd: (summary, { sim }) => this.#onEnd(summary, sim),
      ghostText: (ghost, sim) => ghostText(this.shell.t, ghost, sim),
      roundTime,
      generateLevel,
      describe,
      figures: (results) => ({
        levels_cleared: sumOf(statOf(results, 'levels')),
        furthest_level: mostOf(statOf(results, 'level')),
        captures: sumOf(statOf(results, 'captures')),
      }),
      rate: rateRun,
      isRanked: ({ outcome }, { definition }) => outcome !== 'abandoned' || definition.endless,
      endMessage: (summary, sim) => this.#endMessage(summary, sim),
      // A player who walks away from an endless run with points is shown how it ranked.
      screenAfterQuit: (run) => (run.sim.definition.endless && run.summary().score ? 'tally' : undefined),
    });
    this.configure(inputs);
  }

  #onKey(press: KeyPress, sim: Sim): boolean {
    const { t } = this.shell;
    const command = directionOf(press) ?? own(KEYS, press.key);
    if (command) {
      // A held key would walk on into the light.
      if (!press.repeat || command === 'undo' || command === 'redo') this.turns.command(command);
      return true;
    }
    if (press.key !== READ_MAP_KEY) return false;
    this.shell.announce(`${mapText(t, sim)} ${surroundingsText(t, sim)}`);
    return true;
  }

  #onPadPress(button: PadButton): void {
    const command = isDirection(button) ? button : PAD[button];
    if (command) this.turns.command(command);
  }

  #onStep(sim: Sim, { kind }: NinjaAction): void {
    if (kind === 'advance') return;
    this.turns.reset();
    this.#feedback.follow(sim, kind);
  }

  #storeStars(sim: Sim, { kind }: NinjaAction): void {
    if (kind === 'advance' || !sim.stars || sim.definition.endless) return;
    this.menu.progressOf(sim).raise(sim.level, sim.aided ? 'assistedStars' : 'stars', sim.stars);
  }

  #onJump(sim: Sim, cause: Jump): void {
    this.turns.reset();
    this.#feedback.reset(sim, cause);
  }

  #onEnd({ reason }: Summary, sim: Sim): void {
    this.shell.report.endLevel(false, { moves: sim.trail.moves });
    if (reason !== 'caught' || sim.definition.endless) return;
    const progress = this.menu.progressOf(sim);
    progress.raise(sim.level, 'losses', progress.of(sim.level).losses + 1);
  }

  #endMessage({ reason, outcome }: Summary, sim: Sim): string | undefined {
    const { t } = this.shell;
    if (reason === 'caught') return `${t('game_over')} ${caughtText(t, sim)}`;
    return outcome === 'won' && !sim.definition.custom ? t('rescued') : undefined;
  }
}
