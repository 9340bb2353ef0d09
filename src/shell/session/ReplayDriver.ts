import type { Job } from '../../core/job.js';
import { Playback } from '../../core/Playback.js';
import type { Recording } from '../../core/replay.js';
import { Run } from '../../core/Run.js';
import type { GameTypes } from '../../core/types.js';
import { liveScoreOf, type GameHooks } from '../hooks.js';
import type { Change } from './CallQueue.js';
import type { Driver } from './Driver.js';
import { SILENT_REPORTER } from './Reporter.js';

const SPEEDS = [1, 2, 4, 8, 16, 0.5];
/** The least time between two moves of a turn-based replay. */
const MIN_MOVE_MS = 120;

/** Plays a recording back, with pause, speed and seek. */
export class ReplayDriver<G extends GameTypes> implements Driver<G> {
  readonly report = SILENT_REPORTER;
  readonly takesInput = false;
  readonly unattended = true;
  readonly realTime = true;
  readonly run: Run<G>;
  readonly #playback: Playback<G>;
  readonly #hooks: GameHooks<G>;
  #playing = true;
  #speed = 1;

  private constructor(run: Run<G>, playback: Playback<G>, hooks: GameHooks<G>) {
    this.run = run;
    this.#playback = playback;
    this.#hooks = hooks;
  }

  /** Checks a recording and prepares it for seeking. */
  static *open<G extends GameTypes>(recording: Recording<G>, hooks: GameHooks<G>): Job<ReplayDriver<G>> {
    const run = yield* asHalf(Run.from(recording), 0);
    const minMoveMs = hooks.realTime ? 0 : MIN_MOVE_MS;
    const playback = yield* asHalf(Playback.of(run.rules, recording.definition, run.log, minMoveMs), 0.5);
    return new ReplayDriver(run, playback, hooks);
  }

  get sim(): G['sim'] {
    return this.#playback.sim;
  }

  get state(): G['state'] {
    return this.run.rules.snapshot(this.sim);
  }

  get score(): number {
    const { run } = this;
    return this.finished && run.ended ? run.summary().score : liveScoreOf(this.#hooks, run.rules, this.sim);
  }

  get playing(): boolean {
    return this.#playing;
  }

  get speed(): number {
    return this.#speed;
  }

  /** In milliseconds of viewing time. */
  get position(): number {
    return this.#playback.position;
  }

  get duration(): number {
    return this.#playback.duration;
  }

  get finished(): boolean {
    return this.position >= this.duration;
  }

  setPlaying(_change: Change, playing: boolean): void {
    this.#playing = playing;
  }

  nextSpeed(_change: Change): void {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
  }

  seek(_change: Change, position: number): void {
    this.#playback.seek(position);
    this.#hooks.onJump?.(this.sim, 'seek');
  }

  beforeTime(): void {}

  advance(_change: Change, ms: number): void {
    this.#playback.play(ms, (action) => this.#hooks.onStep?.(this.sim, action));
    this.#playing = !this.finished;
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
