import { own, type Fields } from '../../core/json.js';
import type { Run } from '../../core/Run.js';
import type { Direction, DispatchResult, Replay, Summary } from '../../core/types.js';
import type { Rating } from '../../scoring/index.js';
import type { StatusReason } from '../../shell/page/events.js';
import { GameController } from '../../shell/GameController.js';
import { Gamepads } from '../../shell/input/Gamepads.js';
import { directionOf, type KeyPress } from '../../shell/input/keys.js';
import type { Plan } from '../../shell/LobbyController.js';
import type { Host } from '../../shell/page/Presence.js';
import type { Jump } from '../../shell/RunController.js';
import { DIRECTIONS } from './engine/directions.js';
import { ninjaRules, type NinjaTypes } from './engine/rules.js';
import { hasListedNext, rateMoves, type Sim } from './engine/sim.js';
import { crateOf, switchesOf } from './engine/spot.js';
import type { NinjaAction, NinjaOptions } from './engine/types.js';
import { en } from './locales/en.js';
import { vi } from './locales/vi.js';
import { Lookahead } from './Lookahead.js';
import { Menu } from './Menu.js';
import { captorOf, caughtText, levelText, mapText, moveText, surroundingsText } from './narration.js';
import { Progress } from './Progress.js';
import { SOUNDS } from './sounds.js';

/** `go` is the one obvious thing to do: wait, step back from a capture, or go on to the next level. */
export type Command = Direction | 'go' | 'wait' | 'undo' | 'redo' | 'restart' | 'hint';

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
const PAD: Record<string, Command> = { a: 'go', b: 'undo', lb: 'undo', rb: 'redo', x: 'restart', y: 'hint' };

const isDirection = (word: string): word is Direction => DIRECTIONS.includes(word as Direction);

/** Plays night-ninja in a Lit host: turns input into actions, keeps progress, and tells of what happens. */
export class NinjaController extends GameController<NinjaTypes> {
  /** @internal */
  readonly lookahead: Lookahead;
  /** @internal */
  readonly menu = new Menu(this);
  /** The player is waiting for the next level to be generated. @internal */
  awaitingLevel = false;
  /** The last step that was refused; a new object each time. @internal */
  bump?: { direction: Direction };

  #before?: Sim;
  #fromTally = false;

  constructor(host: Host, inputs: object = {}) {
    super(host, { rules: ninjaRules, locales: { en, vi }, realTime: false });
    this.lookahead = new Lookahead(
      this,
      () => this.#advise(),
      () => this.#levelReady(),
    );
    new Gamepads(this, (button) => {
      const command = isDirection(button) ? button : PAD[button];
      if (command) this.command(command);
    });
    this.configure(inputs);
  }

  /** Progress on a run's own levels, which may no longer be the host's. @internal */
  progressOf({ definition }: Sim): Progress {
    return new Progress(this.store, definition.custom ? definition.levels : undefined);
  }

  /** @internal */
  override primary(): void {
    const { screen, status, menu } = this;
    if (screen === 'story') menu.turnTo(menu.page + 1);
    else if (screen === 'endless') menu.playEndless();
    else if (!screen && status === 'waiting' && !this.offer) menu.play();
    else if (!screen && status.startsWith('game-')) menu.playAgain(this.run!.sim);
    else super.primary();
  }

  /** A player who walks away from an endless run with points is shown how it ranked. */
  override quit(reason?: StatusReason): void {
    const ranked = reason === 'player' && this.run?.sim.definition.endless && !this.run.ended && this.score;
    super.quit(reason);
    if (ranked) this.calls.after(() => this.status === 'waiting' && this.openScreen('tally'));
  }

  /** Plays a replay back, keeping any run, paused, for afterwards. */
  override watch(replay: Replay | string, reason?: StatusReason): Promise<boolean> {
    this.#fromTally = this.screen === 'tally';
    return super.watch(replay, reason);
  }

  /** Leaves a replay for whatever was there before it. */
  override stopWatching(reason?: StatusReason): void {
    const toTally = this.viewer && this.#fromTally;
    super.stopWatching(reason);
    if (toTally) this.openScreen('tally');
  }

  /** The host's `level` is only where to start, so a run that the player began elsewhere still suits it. @internal */
  protected override plan(overrides?: Fields): Plan<NinjaTypes> {
    const plan = super.plan(overrides);
    if (overrides) plan.info.host = super.plan().info.host;
    return plan;
  }

  /** Plays one engine action, as a key would. */
  override act(action: NinjaAction): DispatchResult {
    const level = action?.kind === 'next-level' && this.run && this.lookahead.levelAfter(this.run.sim);
    return super.act(level ? { level, ...action } : action);
  }

  /** What a key, a button, a gesture or a gamepad asks for. @internal */
  command(command: Command): void {
    if (this.status !== 'started') return;
    const { sim } = this.run!;
    if (isDirection(command)) {
      const result = this.act({ kind: 'move', direction: command });
      if (result.ok || result.reason !== 'blocked') return;
      this.bump = { direction: command };
      this.playSound(SOUNDS.blocked);
      this.announce(`${this.t(command)}: ${this.t('way_blocked')}.`);
    } else if (command === 'hint' && (sim.hinting || this.lookahead.advice === null)) this.#advise(true);
    else if (command !== 'go') this.act({ kind: command });
    else if (sim.status !== 'level-complete') this.act({ kind: sim.status === 'caught' ? 'undo' : 'wait' });
    else if (hasListedNext(sim) || this.lookahead.levelAfter(sim)) this.act({ kind: 'next-level' });
    else {
      this.awaitingLevel = true;
      this.host.requestUpdate();
    }
  }

  #levelReady(): void {
    if (!this.awaitingLevel) return;
    this.awaitingLevel = false;
    this.host.requestUpdate();
    this.command('go');
  }

  /** Tells the player what the solver has found, if it is bad news or was asked for. */
  #advise(again = false): void {
    const { t, sim, lookahead } = this;
    const { advice } = lookahead;
    if (advice === null) {
      this.announce(t('stuck'));
      if (!again) this.moment('stuck', { level: sim!.level });
    } else if (advice !== undefined && sim!.hinting) this.announce(`${t('hint')}: ${moveText(t, advice)}`);
  }

  /** @internal */
  protected override onKey(press: KeyPress, sim: Sim): boolean {
    const command = directionOf(press) ?? own(KEYS, press.key);
    // A held key would walk on into the light.
    if (command && (!press.repeat || command === 'undo' || command === 'redo')) this.command(command);
    else if (!command && press.key === 'm') this.announce(`${mapText(this.t, sim)} ${surroundingsText(this.t, sim)}`);
    else return !!command;
    return true;
  }

  /** @internal */
  protected override preview(options: NinjaOptions) {
    return options.levels && ninjaRules.generate(options);
  }

  /** @internal */
  protected override ignoresSeed({ mode }: NinjaOptions): boolean {
    return mode !== 'endless';
  }

  /** @internal */
  protected override isRanked({ outcome }: Summary): boolean {
    return outcome !== 'abandoned' || this.run!.sim.definition.endless;
  }

  /** @internal */
  protected override rate({ outcome }: Summary, { totals, definition }: Sim): Rating | null {
    const rated = totals.levels && (outcome === 'won' || definition.endless);
    return rated ? rateMoves(totals.moves, totals.par, definition.tuning, !totals.captures) : null;
  }

  /** @internal */
  override endMessage(summary: Summary): string {
    const { sim } = this.run!;
    if (summary.reason === 'caught') return `${this.t('game_over')} ${caughtText(this.t, sim)}`;
    return summary.outcome === 'won' && !sim.definition.custom ? this.t('rescued') : super.endMessage(summary);
  }

  /** @internal */
  protected override onJump(sim: Sim, cause: Jump): void {
    this.#before = sim;
    this.bump = undefined;
    this.awaitingLevel = false;
    if (cause !== 'seek' && !sim.stars) this.#open(sim);
  }

  #open(sim: Sim): void {
    const { level, world, par, definition, trail } = sim;
    const mode = definition.endless ? 'endless' : 'campaign';
    this.startLevel({ level, name: world.level.name, mode, par, moves: trail.moves, stars: 0 });
    this.announce(`${levelText(this.t, sim).join('. ')} ${mapText(this.t, sim)} ${surroundingsText(this.t, sim)}`);
  }

  /** @internal */
  protected override onStep(sim: Sim, { kind }: NinjaAction): void {
    if (kind === 'advance') return;
    const { level, trail } = sim;
    const before = this.#before!;
    this.#before = sim;
    this.bump = undefined;
    if (kind === 'next-level') this.#open(sim);
    else if (sim.stars) this.#cleared(sim);
    else if (sim.status !== 'playing') this.#caught(sim);
    else if (kind === 'hint') {
      if (!before.hinting) this.moment('hint', { level });
      this.#advise(true);
    } else {
      const changed = (partOf: (spot: number) => number) => partOf(trail.spot) !== partOf(before.trail.spot);
      const stepped = changed(switchesOf) ? 'click' : changed(crateOf) ? 'crate' : 'step';
      this.playSound(SOUNDS[kind === 'wait' ? kind : trail.moves > before.trail.moves ? stepped : 'back']);
      if (!this.viewer) this.announce(surroundingsText(this.t, sim));
    }
  }

  #caught(sim: Sim): void {
    const { level, lives, world, trail } = sim;
    this.playSound(SOUNDS.caught);
    this.announce(`${caughtText(this.t, sim)} ${this.t('lives')}: ${lives}. ${this.t('caught_keys')}`);
    this.moment('capture', { level, guard: captorOf(sim).type, index: world.captor(trail.spot), lives });
  }

  #cleared(sim: Sim): void {
    const { level, stars, trail, aided } = sim;
    if (sim.status !== 'won') this.playSound(SOUNDS.cleared);
    this.announce(`${this.t('cleared')} ${this.t('stars', { count: stars })}. ${this.t('cleared_keys')}`);
    if (!this.viewer && !sim.definition.endless)
      this.progressOf(sim).raise(level, aided ? 'assistedStars' : 'stars', stars);
    this.reportScore('level');
    this.endLevel(true, { moves: trail.moves, stars, assisted: aided });
  }

  /** @internal */
  protected override onEnd({ reason }: Summary, { sim }: Run<NinjaTypes>): void {
    this.endLevel(false, { moves: sim.trail.moves });
    if (reason !== 'caught' || sim.definition.endless) return;
    const progress = this.progressOf(sim);
    progress.raise(sim.level, 'losses', progress.of(sim.level).losses + 1);
  }
}
