import { isWhole } from '../../core/json.js';
import type { Direction } from '../../core/types.js';
import { directionOf, type Jump, type KeyPress, type PadButton, type Shell } from '../../shell/index.js';
import type { FroggerAction, FroggerState, FroggerTypes } from './engine/types.js';
import type { Feedback } from './Feedback.js';
import { Hops, longestAdvance } from './Hops.js';
import { late } from './lateCode.js';
import { Levels } from './Levels.js';
import type { Practice } from './Practice.js';
import type { FrogCommands } from './view/bar.js';

const SLOW_MOTION_SPEED = 0.5;

const SLOW_MOTION_KEY = 'm';
const SLOW_MOTION_BUTTON = 'x';
const HOP_BUTTONS: Partial<Record<PadButton, Direction>> = {
  a: 'up',
  up: 'up',
  down: 'down',
  left: 'left',
  right: 'right',
};

/** Turns keys, buttons, gestures and time into actions. */
export class Frog implements FrogCommands {
  readonly #shell: Shell<FroggerTypes>;
  readonly #hops = new Hops();
  readonly #levels: Levels;
  readonly #feedback: Feedback;
  #practice?: Practice;

  constructor(shell: Shell<FroggerTypes>, feedback: Feedback) {
    this.#shell = shell;
    this.#levels = new Levels(shell);
    this.#feedback = feedback;
    shell.clock.on('tick', (realMs) => this.#onTick(realMs));
    shell.session.on('played', (_, action) => this.#onPlayed(action));
    shell.session.on('jump', (_, cause) => this.#onJump(cause));
    shell.session.on('end', () => this.#dropPlans());
  }

  get slowMotion(): boolean {
    return this.#shell.preferences.get('slowMotion') === true;
  }

  set slowMotion(on: boolean) {
    this.#shell.preferences.set('slowMotion', !!on);
  }

  /** Its code has come before any practice run begins. */
  get practice(): Practice | undefined {
    this.#practice ??= late.engine && new late.engine.Practice(this.#shell, this.#feedback, this.#hops);
    return this.#practice;
  }

  /** Game time for each unit of real time, in play. */
  get speed(): number {
    if (this.#practice?.stopped) return 0;
    return this.slowMotion ? SLOW_MOTION_SPEED : 1;
  }

  hop(direction: Direction): void {
    const { session } = this.#shell;
    session.calls.after(() => {
      if (session.status !== 'started') return;
      this.letTimeRun();
      if (!this.#hops.queue(direction, session.sim!)) session.act({ kind: 'hop', direction });
    });
  }

  letTimeRun(): void {
    this.#practice?.letTimeRun();
  }

  onKey(press: KeyPress, state: FroggerState): boolean {
    const direction = directionOf(press);
    if (direction) {
      if (this.#hops.acceptsKey(press.repeat, state)) this.hop(direction);
      return true;
    }
    if (press.key === SLOW_MOTION_KEY) {
      if (!press.repeat) this.slowMotion = !this.slowMotion;
      return true;
    }
    return !!this.practice?.onKey(press.key);
  }

  onPad(button: PadButton): void {
    const direction = HOP_BUTTONS[button];
    if (direction) this.hop(direction);
    else if (button === SLOW_MOTION_BUTTON) this.slowMotion = !this.slowMotion;
    else this.practice?.onPad(button);
  }

  /** Time passes in steps that end at each landing, with any hop that was waiting between them. */
  *steps(action: FroggerAction): Generator<FroggerAction> {
    if (action.kind !== 'advance' || !isWhole(action.ms, 1, Infinity)) return yield this.#levels.complete(action);
    const run = this.#shell.run!;
    let left = action.ms;
    while (left) {
      const ms = Math.min(left, longestAdvance(run.sim));
      left -= ms;
      yield { kind: 'advance', ms };
      for (let hop = this.#hops.take(run.sim); hop; hop = this.#hops.take(run.sim)) yield hop;
    }
  }

  #onTick(realMs: number): void {
    const { session } = this.#shell;
    if (this.slowMotion && !session.played!.standing.assisted) this.#paySlowMotion();
    const state = session.sim!;
    const wait = this.#practice?.takeWait(realMs);
    if (wait) session.play(wait);
    else if (state.status === 'level-complete' && !this.#practice?.stopped) {
      for (const action of this.#levels.passInterlude(state, realMs)) session.play(action);
    }
  }

  /** Slow motion is an aid, however it came to be on. A player who will not pay for it plays on at full speed. */
  #paySlowMotion(): void {
    const { commands, session } = this.#shell;
    commands.useAid(
      () => session.markAssisted(),
      () => (this.slowMotion = false),
    );
  }

  #onPlayed({ kind }: FroggerAction): void {
    this.#levels.report(true);
    if (kind === 'advance') this.#practice?.onAdvance();
    else this.letTimeRun();
    if (kind === 'next-level') this.#levels.endInterlude();
  }

  #onJump(cause: Jump): void {
    this.#dropPlans();
    if (cause !== 'seek') this.#levels.reset();
    this.#levels.report(false);
  }

  /** Forgets all that was about to happen. */
  #dropPlans(): void {
    this.#levels.endInterlude();
    this.#hops.clear();
    this.letTimeRun();
  }
}
