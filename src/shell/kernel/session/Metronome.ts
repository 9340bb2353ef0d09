export type Beat = 'frames' | 'ticks' | null;

const TICK_MS = 200;
/** A longer gap is a stall or a sleeping machine. Dropping it avoids a jump, and a freeze to catch up. */
const MAX_GAP_MS = { frames: 200, ticks: 5000 };

/** Measures real time: on every frame for a game that moves, and a few times a second for one that waits. */
export class Metronome {
  #beat: Beat = null;
  #last = 0;
  #handle = 0;
  readonly #onTime: (ms: number) => void;

  constructor(onTime: (ms: number) => void) {
    this.#onTime = onTime;
  }

  get beat(): Beat {
    return this.#beat;
  }

  set(beat: Beat): void {
    if (beat === this.#beat) return;
    if (this.#beat === 'frames') cancelAnimationFrame(this.#handle);
    if (this.#beat === 'ticks') clearInterval(this.#handle);
    this.#beat = beat;
    // Frames are timed by their own stamps, which are even; the first has nothing before it.
    this.#last = beat === 'frames' ? Infinity : performance.now();
    if (beat === 'frames') this.#handle = requestAnimationFrame(this.#frame);
    if (beat === 'ticks') this.#handle = setInterval(() => this.#onTime(this.take()), TICK_MS);
  }

  /** Time that has passed since the last tick, which will not be reported again. */
  take(): number {
    return this.#beat === 'ticks' ? this.#since(performance.now()) : 0;
  }

  #since(now: number): number {
    const gap = Math.min(Math.max(now - this.#last, 0), MAX_GAP_MS[this.#beat!]);
    this.#last = now;
    return gap;
  }

  readonly #frame = (now: number): void => {
    this.#handle = requestAnimationFrame(this.#frame);
    this.#onTime(this.#since(now));
  };
}
