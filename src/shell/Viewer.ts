import type { Job } from '../core/job.js';
import { Playback } from '../core/Playback.js';
import type { Recording } from '../core/replay.js';
import { Run } from '../core/Run.js';
import type { GameTypes } from '../core/types.js';

const SPEEDS = [1, 2, 4, 8, 16, 0.5];
/** The least time between two moves of a turn-based replay. */
const BEAT_MS = 120;

/** A replay being watched. */
export class Viewer<G extends GameTypes> {
  playing = true;
  speed = 1;

  private constructor(
    /** The whole run, at its end. */
    readonly run: Run<G>,
    readonly playback: Playback<G>,
  ) {}

  static *of<G extends GameTypes>(recording: Recording<G>, realTime: boolean): Job<Viewer<G>> {
    const run = yield* within(Run.from(recording), 0);
    const playback = yield* within(Playback.of(run.rules, recording.definition, run.log, realTime ? 0 : BEAT_MS), 0.5);
    return new Viewer(run, playback);
  }

  get finished(): boolean {
    return this.playback.position >= this.playback.duration;
  }

  nextSpeed(): void {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
  }
}

/** A job as one half of a progress bar. */
function* within<Result>(job: Job<Result>, from: number): Job<Result> {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
    yield from + step.value / 2;
  }
}
