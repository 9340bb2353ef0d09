import { own } from '../../core/json.js';
import { flag } from '../../core/options.js';
import type { Direction } from '../../core/types.js';
import { GameController } from '../../shell/GameController.js';
import type { Jump } from '../../shell/hooks.js';
import type { PadButton } from '../../shell/input/Gamepads.js';
import { directionOf, type KeyPress } from '../../shell/input/keys.js';
import type { Host } from '../../shell/page/host.js';
import { mostOf, statOf, sumOf } from '../../shell/record/figures.js';
import { generate } from './engine/generate.js';
import { froggerRules } from './engine/rules.js';
import type { FroggerAction, FroggerState, FroggerTypes } from './engine/types.js';
import { Feedback } from './Feedback.js';
import { generateLevel, rivalBeside } from './ghost.js';
import { Hops, longestAdvance } from './Hops.js';
import { Levels } from './Levels.js';
import { en } from './locales/en.js';
import { Practice } from './Practice.js';
import { rateRun } from './rating.js';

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

/** Turns keys, gestures and time into the actions of `<lane-frogger>`. It works in any Lit host. */
export class FroggerController extends GameController<FroggerTypes> {
  /** @internal */
  readonly feedback = new Feedback(this.shell);
  readonly #hops = new Hops();
  readonly #levels = new Levels(this.shell);
  readonly #practice = new Practice(this.shell, this.feedback, this.#hops);

  constructor(host: Host, inputs: object = {}) {
    super(host, {
      rules: froggerRules,
      english: en,
      realTime: true,
      inputs: { demo: flag },
      preview: generate,
      onKey: (press, state) => this.#onKey(press, state),
      onPadPress: (button) => this.#onPadPress(button),
      completeAction: (action) => this.#levels.complete(action),
      playSpeed: () => this.#playSpeed,
      beforeTime: (state, realMs) => this.#beforeTime(state, realMs),
      longestAdvance,
      takeQueuedAction: (state) => this.#hops.take(state),
      onStep: (state) => this.feedback.follow(state),
      onPlayed: (_, action) => this.#onPlayed(action),
      onJump: (state, cause) => this.#onJump(state, cause),
      onEnd: () => this.#dropPlans(),
      ghostText: (ghost, state) => this.shell.t('about_score', { count: rivalBeside(ghost, state).score }),
      generateLevel,
      describe: ({ course: { options }, score }) => [
        [options.difficulty],
        ['about_level', { level: options.level }],
        ['about_score', { count: score }],
      ],
      figures: (results) => ({
        furthest_level: mostOf(statOf(results, 'level')),
        frogs_home: sumOf(statOf(results, 'bays')),
      }),
      rate: (summary) => rateRun(summary, this.shell.run!.definition),
      endMessage: ({ reason }, state) =>
        reason === 'out-of-lives' ? this.shell.t('game_over', { cause: this.feedback.deathText(state) }) : undefined,
    });
    this.configure(inputs);
  }

  /** Half speed. It is the player's stored setting, and makes a run `assisted`. */
  get slowMotion(): boolean {
    return this.shell.preferences.get('slowMotion') === true;
  }

  set slowMotion(on: boolean) {
    this.shell.preferences.set('slowMotion', !!on);
  }

  /** A rewind or a hint has stopped time, until the next hop. @internal */
  get stopped(): boolean {
    return this.#practice.stopped;
  }

  /** Hops as a key does: unlike `act`, in mid-air it waits for the landing. */
  hop(direction: Direction): void {
    this.shell.session.calls.after(() => {
      if (this.status !== 'started') return;
      this.letTimeRun();
      if (!this.#hops.queue(direction, this.shell.run!.sim)) this.act({ kind: 'hop', direction });
    });
  }

  /** In practice, takes back the last hop and stops time. */
  undo(): void {
    this.#practice.rewind('undo');
  }

  /** In practice, makes again the hop that `undo` took back. */
  redo(): void {
    this.#practice.rewind('redo');
  }

  /** In practice, stops time and points at a safe hop, having first sat out any wait that the route needs. */
  hint(): void {
    this.#practice.hint();
  }

  /** Starts time again after `undo`, `redo` or `hint`, without a hop. */
  letTimeRun(): void {
    this.#practice.letTimeRun();
  }

  #onKey(press: KeyPress, state: FroggerState): boolean {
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

  #onPadPress(button: PadButton): void {
    const direction = HOP_BUTTONS[button];
    if (direction) this.hop(direction);
    else if (button === SLOW_MOTION_BUTTON) this.slowMotion = !this.slowMotion;
    else this.#practise(PRACTICE_BUTTONS[button]);
  }

  /** Returns whether there was a command, and a practice run to give it to. */
  #practise(command?: PracticeCommand): boolean {
    if (!command || !this.#practice.active) return false;
    this[command]();
    return true;
  }

  get #playSpeed(): number {
    if (this.stopped) return 0;
    return this.slowMotion ? SLOW_MOTION_SPEED : 1;
  }

  #beforeTime(state: FroggerState, realMs: number): FroggerAction[] {
    if (this.slowMotion) this.shell.run!.markAssisted();
    const wait = this.#practice.takeWait(realMs);
    if (wait) return [wait];
    return state.status === 'level-complete' && !this.stopped ? this.#levels.passInterlude(state, realMs) : [];
  }

  #onPlayed({ kind }: FroggerAction): void {
    this.#levels.report(true);
    if (kind === 'advance') this.#practice.onAdvance();
    else this.letTimeRun();
    if (kind === 'next-level') this.#levels.endInterlude();
  }

  #onJump(state: FroggerState, cause: Jump): void {
    this.#dropPlans();
    this.feedback.reset(state);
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
