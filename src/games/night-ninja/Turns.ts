import type { Direction } from '../../core/types.js';
import type { Shell } from '../../shell/index.js';
import { DIRECTIONS } from './engine/directions.js';
import type { NinjaTypes } from './engine/createRules.js';
import { hasListedNext, type Sim } from './engine/sim.js';
import type { NinjaAction } from './engine/types.js';
import { fetched } from './fetched.js';
import type { Lookahead } from './menus/Lookahead.js';
import { moveText, obstacleText } from './narration.js';

/** `go` is the one obvious thing to do: wait, step back from a capture, or go on to the next level. */
export type Command = Direction | 'go' | 'wait' | 'throw' | 'undo' | 'redo' | 'restart' | 'hint';

/** A step that was refused, and how many have been since the last turn. */
interface Bump {
  direction: Direction;
  count: number;
}

export const isDirection = (word: string): word is Direction => DIRECTIONS.includes(word as Direction);

export const canThrow = ({ status, world, trail }: Sim): boolean =>
  status === 'playing' && world.props.of(trail.spot).pebbles > 0;

/** Turns what a key, a button, a gesture or a gamepad asks for into an action. */
export class Turns {
  /** It comes with the menus, after the first move or for a hint. */
  lookahead?: Lookahead;
  readonly #shell: Shell<NinjaTypes>;
  #awaitingLevel = false;
  #aiming = false;
  #wantsHint = false;
  #bump?: Bump;

  constructor(shell: Shell<NinjaTypes>) {
    this.#shell = shell;
    shell.session.on('jump', () => this.#reset());
    shell.session.on('step', (_, { kind }) => kind !== 'advance' && this.#reset());
  }

  /** The player is waiting for the next level to be generated. */
  get awaitingLevel(): boolean {
    return this.#awaitingLevel;
  }

  /** The next direction throws a pebble. */
  get aiming(): boolean {
    return this.#aiming;
  }

  /** A hint was asked for, and the level is too large to give one. */
  get lacksHint(): boolean {
    return this.#wantsHint && Boolean(this.lookahead?.hasGivenUp);
  }

  /** The last step that was refused. */
  get bump(): Bump | undefined {
    return this.#bump;
  }

  command(command: Command): void {
    const { status, run, commands } = this.#shell;
    if (status !== 'started') return;
    const { sim } = run!;
    if (isDirection(command)) this.#move(command);
    else if (command === 'throw' || (command === 'go' && this.#aiming)) this.#toggleAim(sim);
    else if (command === 'go') this.#go(sim);
    else if (command === 'hint') this.#hint(sim);
    else commands.act({ kind: command });
  }

  /** Gives `next-level` the level that is ready, so that the rules need not generate it at once. */
  complete(action: NinjaAction, sim: Sim): NinjaAction {
    const level = action.kind === 'next-level' && this.lookahead?.levelAfter(sim);
    return level ? { level, ...action } : action;
  }

  /** Tells the player what the solver has found, if it is bad news or was asked for. */
  tellAdvice(): void {
    const { t, sim } = this.#shell;
    const { advice } = this.lookahead ?? {};
    this.#wantsHint ||= sim!.hinting;
    if (advice === null) this.#shell.page.announce(t('stuck'));
    else if (this.lacksHint) this.#shell.page.announce(t('no_hints'));
    else if (advice !== undefined && sim!.hinting) this.#shell.page.announce(`${t('hint')}: ${moveText(t, advice)}`);
  }

  /** The sim has moved on, so what was refused or awaited no longer is. */
  #reset(): void {
    this.#bump = undefined;
    this.#aiming = false;
    this.#wantsHint = false;
    this.#awaitingLevel = false;
  }

  /** Only a hint that may come is logged as an aid. */
  #hint({ hinting }: Sim): void {
    const { advice, hasGivenUp } = this.lookahead ?? {};
    this.#wantsHint = true;
    if (hinting || advice === null || hasGivenUp) this.tellAdvice();
    else this.#shell.commands.act({ kind: 'hint' });
  }

  #toggleAim(sim: Sim): void {
    const { t, page } = this.#shell;
    this.#aiming = !this.#aiming && canThrow(sim);
    if (this.#aiming) page.announce(`${t('aim')} ${fetched.later?.throwsText(t, sim) ?? ''}`);
    page.requestUpdate();
  }

  #move(direction: Direction): void {
    const { t, commands, sim } = this.#shell;
    const result = commands.act({ kind: this.#aiming ? 'throw' : 'move', direction });
    if (result.ok || result.reason !== 'blocked') return;
    this.#bump = { direction, count: (this.#bump?.count ?? 0) + 1 };
    if (fetched.sounds) this.#shell.sound.play(fetched.sounds.blocked);
    this.#shell.page.announce(obstacleText(t, sim!, direction) ?? `${t(direction)}: ${t('way_blocked')}.`);
  }

  #go(sim: Sim): void {
    const { commands, host, page } = this.#shell;
    if (sim.status === 'level-complete') page.scrollIntoView();
    if (sim.status !== 'level-complete') commands.act({ kind: sim.status === 'caught' ? 'undo' : 'wait' });
    else if (hasListedNext(sim) || this.lookahead?.levelAfter(sim)) commands.act({ kind: 'next-level' });
    else {
      this.#awaitingLevel = true;
      host.requestUpdate();
    }
  }

  /** The solver has something new to say. */
  onAdvice(): void {
    const { report, sim, host } = this.#shell;
    this.tellAdvice();
    if (this.lookahead?.advice === null) report.moment('stuck', { level: sim!.level });
    host.requestUpdate();
  }

  /** The next level of an endless run is ready. */
  onLevel(): void {
    if (!this.#awaitingLevel) return;
    this.#awaitingLevel = false;
    this.#shell.host.requestUpdate();
    this.command('go');
  }
}
