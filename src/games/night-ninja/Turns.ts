import type { Direction } from '../../core/types.js';
import type { Shell } from '../../shell/index.js';
import { DIRECTIONS } from './engine/directions.js';
import type { NinjaTypes } from './engine/rules.js';
import { hasListedNext, type Sim } from './engine/sim.js';
import type { NinjaAction } from './engine/types.js';
import { Lookahead } from './Lookahead.js';
import { moveText } from './narration.js';
import { SOUNDS } from './sounds.js';

/** `go` is the one obvious thing to do: wait, step back from a capture, or go on to the next level. */
export type Command = Direction | 'go' | 'wait' | 'undo' | 'redo' | 'restart' | 'hint';

export const isDirection = (word: string): word is Direction => DIRECTIONS.includes(word as Direction);

/** Turns what a key, a button, a gesture or a gamepad asks for into an action. */
export class Turns {
  readonly lookahead: Lookahead;
  readonly #shell: Shell<NinjaTypes>;
  #awaitingLevel = false;
  #bump?: { direction: Direction };

  constructor(shell: Shell<NinjaTypes>) {
    this.#shell = shell;
    this.lookahead = new Lookahead(shell, { onAdvice: () => this.#onAdvice(), onLevel: () => this.#onLevelReady() });
    shell.session.on('jump', () => this.#reset());
    shell.session.on('step', (_, { kind }) => kind !== 'advance' && this.#reset());
  }

  /** The player is waiting for the next level to be generated. */
  get awaitingLevel(): boolean {
    return this.#awaitingLevel;
  }

  /** The last step that was refused; a new object each time. */
  get bump(): { direction: Direction } | undefined {
    return this.#bump;
  }

  command(command: Command): void {
    const { status, run, commands } = this.#shell;
    if (status !== 'started') return;
    const { sim } = run!;
    if (isDirection(command)) this.#move(command);
    else if (command === 'go') this.#go(sim);
    else if (command === 'hint' && (sim.hinting || this.lookahead.advice === null)) this.tellAdvice();
    else commands.act({ kind: command });
  }

  /** Gives `next-level` the level that is ready, so that the rules need not generate it at once. */
  complete(action: NinjaAction, sim: Sim): NinjaAction {
    const level = action.kind === 'next-level' && this.lookahead.levelAfter(sim);
    return level ? { level, ...action } : action;
  }

  /** Tells the player what the solver has found, if it is bad news or was asked for. */
  tellAdvice(): void {
    const { t, sim } = this.#shell;
    const { advice } = this.lookahead;
    if (advice === null) this.#shell.page.announce(t('stuck'));
    else if (advice !== undefined && sim!.hinting) this.#shell.page.announce(`${t('hint')}: ${moveText(t, advice)}`);
  }

  /** The sim has moved on, so what was refused or awaited no longer is. */
  #reset(): void {
    this.#bump = undefined;
    this.#awaitingLevel = false;
  }

  #move(direction: Direction): void {
    const { t, commands } = this.#shell;
    const result = commands.act({ kind: 'move', direction });
    if (result.ok || result.reason !== 'blocked') return;
    this.#bump = { direction };
    this.#shell.sound.play(SOUNDS.blocked);
    this.#shell.page.announce(`${t(direction)}: ${t('way_blocked')}.`);
  }

  #go(sim: Sim): void {
    const { commands, host, page } = this.#shell;
    if (sim.status === 'level-complete') page.scrollIntoView();
    if (sim.status !== 'level-complete') commands.act({ kind: sim.status === 'caught' ? 'undo' : 'wait' });
    else if (hasListedNext(sim) || this.lookahead.levelAfter(sim)) commands.act({ kind: 'next-level' });
    else {
      this.#awaitingLevel = true;
      host.requestUpdate();
    }
  }

  #onAdvice(): void {
    const { report, sim, host } = this.#shell;
    this.tellAdvice();
    if (this.lookahead.advice === null) report.moment('stuck', { level: sim!.level });
    host.requestUpdate();
  }

  #onLevelReady(): void {
    if (!this.#awaitingLevel) return;
    this.#awaitingLevel = false;
    this.#shell.host.requestUpdate();
    this.command('go');
  }
}
