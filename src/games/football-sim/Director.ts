import type { ReactiveController } from 'lit';
import { Slicer } from '../../shell/time/Slicer.js';
import type { Sim } from './engine/simTypes.js';
import { isQuick } from './engine/play/restarts.js';
import type { FootballController } from './FootballController.js';
import { GoalReplay } from './GoalReplay.js';
import { Highlights } from './Highlights.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];

/** Above this speed the viewer is in a hurry: a celebration goes no faster, and its replay is short. */
export const EASY_SPEED = 2;

/**
 * The most match time in one frame: a few milliseconds of work, and less than a goal's celebration. It starts low,
 * because the first steps run before the browser has compiled them.
 */
const mostMs = (sim: Sim): number => Math.min(isQuick(sim) ? 2200 : 15_000, 1100 + sim.ms / 20);

/** Decides how fast the match goes by. None of it changes the match. */
export class Director implements ReactiveController {
  readonly replay = new GoalReplay();

  /** The viewer's choices, which stand until the page sets the input again. */
  choices: { speed?: number; playback?: string } = {};

  #rate = 1;
  readonly #skipper = new Slicer();
  readonly #highlights = new Highlights();
  readonly #game: FootballController;

  constructor(game: FootballController) {
    this.#game = game;
    game.addPart(this);
  }

  hostDisconnected(): void {
    this.#skipper.cancel();
  }

  get skipping(): boolean {
    return this.#skipper.busy;
  }

  /** Match time for each unit of real time, as of the last frame. */
  get rate(): number {
    return this.skipping ? Infinity : this.#rate;
  }

  /** A person who plays has no control for it, so a choice made while watching does not count. */
  get speed(): number {
    const game = this.#game;
    return (game.watched && this.choices.speed) || ((game.inputs.values.speed as number | undefined) ?? 1);
  }

  get highlights(): boolean {
    const game = this.#game;
    const playback = this.choices.playback ?? game.inputs.values.playback;
    return game.watched && (playback ? playback === 'highlights' : !game.sim!.pitch.walls);
  }

  /** Steps up or down. With `around`, the slowest follows the fastest. */
  changeSpeed(up: boolean, around = false): void {
    const { speed } = this;
    const next = up ? SPEEDS.find((each) => each > speed) : SPEEDS.findLast((each) => each < speed);
    this.choices.speed = next ?? (around ? SPEEDS[0] : speed);
    this.#game.host.requestUpdate();
  }

  togglePlayback(): void {
    this.choices.playback = this.highlights ? 'full' : 'highlights';
    this.#game.host.requestUpdate();
  }

  /** Ends a goal's replay. Returns whether there was one. */
  skipReplay(): boolean {
    const showing = !!this.replay.sim;
    if (showing) this.replay.end();
    return showing;
  }

  /** Plays the rest of the match in slices. A pause stops it where it is. */
  skipToEnd(): void {
    const game = this.#game;
    const { run } = game;
    function* job() {
      // A listener may have started the next match at the final whistle.
      while (game.run === run && game.act({ kind: 'advance', ms: 2000 }).ok) yield 0;
    }
    this.#skipper.run(job(), () => game.host.requestUpdate(), reportError);
  }

  /** Returns whether the key means anything to a viewer. */
  viewerKey(key = '', repeat = false): boolean {
    if (/^([-+=]|Arrow(Left|Right))$/.test(key)) this.changeSpeed(!/-|Left/.test(key));
    else if (key === 'e') this.skipToEnd();
    else if (key === 's') this.#game.openScreen('statistics');
    else if (key === ' ') void (repeat || this.skipReplay() || this.#game.pause('player'));
    else return key === 'Escape' && this.skipReplay();
    return true;
  }

  reset(sim: Sim): void {
    this.#skipper.cancel();
    this.#rate = 1;
    this.replay.reset(sim);
    this.#highlights.reset();
  }

  pace(sim: Sim, ms: number): number {
    const { replay } = this;
    if (!ms || replay.sim || this.skipping) return 0;
    const { viewer } = this.#game;
    // A replay of a whole match has its own control for speed, which is already in `ms`.
    let pace = viewer ? 1 : this.speed;
    if (replay.goalMs) pace = Math.min(pace, EASY_SPEED, Math.max(0, replay.dueIn(sim)) / ms);
    else if (this.highlights) pace *= this.#highlights.pace(sim, ms * pace, mostMs(sim));
    pace = Math.min(pace, mostMs(sim) / ms);
    this.#rate = pace * (viewer?.speed ?? 1);
    return pace;
  }
}
