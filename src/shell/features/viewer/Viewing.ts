import type { Job } from '../../../core/job.js';
import { clamp } from '../../../core/math.js';
import { Playback } from '../../../core/Playback.js';
import type { Recording } from '../../../core/replay.js';
import type { Run } from '../../../core/Run.js';
import { runFrom } from '../../../core/timeline.js';
import type { GameTypes } from '../../../core/types.js';
import type { Showing } from '../../kernel/session/Showing.js';
import type { WatchOptions } from '../commands.js';

const SPEEDS = [1, 2, 4, 8, 16, 0.5];
/** The least time between two moves of a turn-based replay. */
const MIN_MOVE_MS = 120;

/** Plays a recording back, or a stretch of it, with pause, speed and seek. Times are in milliseconds of viewing. */
export class Viewing<G extends GameTypes> implements Showing<G> {
  playing = true;
  speed = 1;
  readonly name?: string;
  readonly start: number;
  readonly end: number;
  readonly isClip: boolean;
  readonly #playback: Playback<G>;

  private constructor(
    readonly run: Run<G>,
    playback: Playback<G>,
    { name, from = 0, to }: WatchOptions,
  ) {
    this.name = name;
    this.isClip = to !== undefined;
    this.start = from && playback.positionAt(from);
    this.end = to === undefined ? playback.duration : playback.positionAt(to);
    this.#playback = playback;
    playback.seek(this.start);
  }

  /** Checks a recording and prepares it for seeking. */
  static *open<G extends GameTypes>(
    recording: Recording<G>,
    realTime: boolean,
    options: WatchOptions,
  ): Job<Viewing<G>> {
    const run = yield* asHalf(runFrom(recording), 0);
    const playback = yield* asHalf(
      Playback.of(run.rules, recording.definition, run.log, realTime ? 0 : MIN_MOVE_MS),
      0.5,
    );
    return new Viewing(run, playback, options);
  }

  get sim(): G['sim'] {
    return this.#playback.sim;
  }

  get position(): number {
    return this.#playback.position;
  }

  get finished(): boolean {
    return this.position >= this.end;
  }

  get isAtEndOfRun(): boolean {
    return this.position >= this.#playback.duration;
  }

  nextSpeed(): void {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
  }

  seek(position: number): void {
    this.#playback.seek(clamp(position, this.start, this.end));
  }

  advance(ms: number, onStep: (action: G['action']) => void): void {
    this.#playback.play(Math.min(ms, this.end - this.position), onStep);
    this.playing = !this.finished;
  }
}

/** A job as one half of a progress bar. */
function* asHalf<Result>(job: Job<Result>, from: number): Job<Result> {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
    yield from + step.value / 2;
  }
}
