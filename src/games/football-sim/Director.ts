import type { Sim } from './engine/simTypes.js';
import { isQuick } from './engine/play/restarts.js';
import type { FootballController } from './FootballController.js';
import { GoalReplay } from './GoalReplay.js';
import { Highlights } from './Highlights.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];

/** Above this speed the viewer is in a hurry: a celebration goes no faster, and its replay is short. */
export const EASY_SPEED = 2;

/** The most match time in one frame: a few milliseconds of work, and less than a goal's celebration. */
const mostMs = (sim: Sim): number => (isQuick(sim) ? 2200 : 15_000);

/** Decides how fast the match goes by. None of it changes the match. */
export class Director {
  readonly replay = new GoalReplay();
  /** Match time for each unit of real time, in the last frame. */
  rate = 1;
  /** The viewer's choices, which stand until the page sets the input again. */
  choices: { speed?: number; playback?: string } = {};

  readonly #highlights = new Highlights();
  readonly #game: FootballController;

  constructor(game: FootballController) {
    this.#game = game;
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

  reset(sim: Sim): void {
    this.rate = 1;
    this.replay.reset(sim);
    this.#highlights.reset();
  }

  pace(sim: Sim, ms: number): number {
    const { replay } = this;
    if (!ms || replay.sim) return 0;
    const { viewer } = this.#game;
    // A replay of a whole match has its own control for speed, which is already in `ms`.
    let pace = viewer ? 1 : this.speed;
    if (replay.goalMs) pace = Math.min(pace, EASY_SPEED, Math.max(0, replay.dueIn(sim)) / ms);
    else if (this.highlights) pace *= this.#highlights.pace(sim, ms * pace, mostMs(sim));
    pace = Math.min(pace, mostMs(sim) / ms);
    this.rate = pace * (viewer?.speed ?? 1);
    return pace;
  }
}
