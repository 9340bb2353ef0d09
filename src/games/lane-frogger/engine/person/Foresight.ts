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
  readonly #frogs: Frog[];
  #end?: string;

  constructor(
    readonly track: Track,
    readonly goal: Goal,
    frog: Frog,
    readonly began: number,
  ) {
    this.#frogs = [frog];
  }

  /** What ends the frog's stay, once that has been seen. */
  get end(): string | undefined {
    return this.#end;
  }

  /** The frog after so many moments, if it is still alive. */
  at(moment: number): Frog | undefined {
    const frogs = this.#frogs;
    while (frogs.length <= moment && !this.#end) {
      const frog = copyFrog(frogs[frogs.length - 1]);
      const time = this.began + frogs.length * MOMENT_MS;
      this.#end = moveFrog(this.track, frog, time, MOMENT_MS)?.[0];
      if (time >= this.goal.deadline(frog.row)) this.#end = 'timeout';
      if (!this.#end) frogs.push(frog);
    }
    return frogs[moment];
  }

  /** Where a hop at that moment would land, if the frog lives until then. */
  hop(moment: number, direction: Direction): Landing | undefined {
    const { track, goal } = this;
    const from = this.at(moment);
    const hop = from && hopFrom(track.course, from, direction);
    if (!hop) return undefined;
    const frog = copyFrog(from);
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
