// What a person makes of the next second or two, by watching things move.
import type { Direction } from '../../../../core/types.js';
import { hopFrom, moveFrog } from '../motion.js';
import type { Goal } from '../search.js';
import type { Track } from '../track.js';
import type { Frog } from '../types.js';

/** A person tells moments apart that are this far from each other. */
export const MOMENT_MS = 60;
/** A hop is followed more closely, since it passes between two rows. */
const HOP_STEP_MS = 30;

export const copyFrog = ({ x, row, facing, ride, stood = 0 }: Frog): Frog => ({
  x,
  row,
  facing,
  hop: null,
  escort: false,
  ride,
  queued: null,
  stood,
});

/** Where a hop would end. */
export interface Landing {
  frog: Frog;
  time: number;
}

/** A standing frog's future, moment by moment from `began`, worked out only as far as it is asked for. */
export class Foresight {
  /** The frog at the last moment seen, and its place at each. A frog for each moment would keep the collector busy. */
  readonly #latest: Frog;
  readonly #places: number[];
  #end?: string;

  constructor(
    readonly track: Track,
    readonly goal: Goal,
    readonly frog: Frog,
    readonly began: number,
  ) {
    this.#latest = copyFrog(frog);
    this.#places = [frog.x];
  }

  /** What ends the frog's stay, once that has been seen. */
  get end(): string | undefined {
    return this.#end;
  }

  /** Whether the frog is still alive after so many moments. */
  lasts(moment: number): boolean {
    const frog = this.#latest;
    const places = this.#places;
    while (places.length <= moment && !this.#end) {
      const time = this.began + places.length * MOMENT_MS;
      this.#end = moveFrog(this.track, frog, time, MOMENT_MS)?.[0];
      if (time >= this.goal.deadline(frog.row)) this.#end = 'timeout';
      if (!this.#end) places.push(frog.x);
    }
    return moment < places.length;
  }

  /** Where a hop at that moment would land, if the frog lives until then. */
  hop(moment: number, direction: Direction): Landing | undefined {
    const { track, goal } = this;
    if (!this.lasts(moment)) return undefined;
    const frog = copyFrog(this.frog);
    frog.x = this.#places[moment];
    const hop = hopFrom(track.course, frog, direction);
    if (!hop) return undefined;
    frog.hop = hop;
    frog.ride = 0;
    let time = this.began + moment * MOMENT_MS;
    while (frog.hop) {
      const ms = Math.min(HOP_STEP_MS, track.course.hopMs - hop.elapsed);
      time += ms;
      if (moveFrog(track, frog, time, ms)) return undefined;
    }
    return frog.row < goal.row || goal.accepts(frog.x, time) ? { frog, time } : undefined;
  }

  /** The future from a landing on. */
  from({ frog, time }: Landing): Foresight {
    return new Foresight(this.track, this.goal, frog, time);
  }
}
