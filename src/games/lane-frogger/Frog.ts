import { isWhole, own } from '../../core/json.js';
import type { Direction } from '../../core/types.js';
import { directionOf, type Jump, type KeyPress, type PadButton, type Shell } from '../../shell/index.js';
import type { FroggerAction, FroggerState, FroggerTypes } from './engine/types.js';
import type { Feedback } from './Feedback.js';
import { Hops, longestAdvance } from './Hops.js';
import { Levels } from './Levels.js';
import { Practice } from './Practice.js';
import type { FrogCommands } from './view/bar.js';

const SLOW_MOTION_SPEED = 0.5;

type PracticeCommand = 'undo' | 'redo' | 'hint' | 'letTimeRun';

const SLOW_MOTION_KEY = 'm';
const PRACTICE_KEYS: Record<string, PracticeCommand> = { u: 'undo', r: 'redo', i: 'hint', ' ': 'letTimeRun' };

const SLOW_MOTION_BUTTON = 'x';
const PRACTICE_BUTTONS: Partial<Record<PadButton, PracticeCommand>> = {
  lb: 'undo',
  rb: 'redo',
  y: 'hint',
  b: 'letTimeRun',
};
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
  readonly #practice: Practice;

  constructor(shell: Shell<FroggerTypes>, feedback: Feedback) {
    this.#shell = shell;
    this.#levels = new Levels(shell);
    this.#practice = new Practice(shell, feedback, this.#hops);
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

  /** A rewind or a hint has stopped time, until the next hop. */
  get stopped(): boolean {
    return this.#practice.stopped;
  }

  /** Game time for each unit of real time, in play. */
  get speed(): number {
    if (this.stopped) return 0;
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

  undo(): void {
    this.#practice.rewind('undo');
  }

  redo(): void {
    this.#practice.rewind('redo');
  }

  hint(): void {
    this.#practice.hint();
  }

  letTimeRun(): void {
    this.#practice.letTimeRun();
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
    return this.#practise(own(PRACTICE_KEYS, press.key));
  }

  onPad(button: PadButton): void {
    const direction = HOP_BUTTONS[button];
    if (direction) this.hop(direction);
    else if (button === SLOW_MOTION_BUTTON) this.slowMotion = !this.slowMotion;
    else this.#practise(PRACTICE_BUTTONS[button]);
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

  /** Returns whether there was a command, and a practice run to give it to. */
  #practise(command?: PracticeCommand): boolean {
    if (!command || !this.#practice.active) return false;
    this[command]();
    return true;
  }

  #onTick(realMs: number): void {
    const { session } = this.#shell;
    if (this.slowMotion && !session.played!.standing.assisted) this.#paySlowMotion();
    const state = session.sim!;
    const wait = this.#practice.takeWait(realMs);
    if (wait) session.play(wait);
    else if (state.status === 'level-complete' && !this.stopped) {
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
    if (kind === 'advance') this.#practice.onAdvance();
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
