import { actionOf, type Entry } from '../../core/entries.js';
import type { Job } from '../../core/job.js';
import { Playback } from '../../core/Playback.js';
import type { Recording } from '../../core/replay.js';
import { Run } from '../../core/Run.js';
import type { GameTypes, Rules, Summary } from '../../core/types.js';

export const isNextLevel = <G extends GameTypes>(rules: Rules<G>, entry: Entry): boolean =>
  actionOf(rules, entry).kind === 'next-level';

/** A rival's checked run, to be looked at beside the player's. It shares no sim with the player's run. */
export class Ghost<G extends GameTypes> {
  readonly summary: Summary;
  /** The rival's sim at the end of each level that they played. The last is the end of their run. */
  readonly levelEnds: readonly G['sim'][];
  readonly #playback: Playback<G>;

  private constructor(summary: Summary, levelEnds: G['sim'][], playback: Playback<G>) {
    this.summary = summary;
    this.levelEnds = levelEnds;
    this.#playback = playback;
  }

  /** Plays a recording through, and refuses one that does not come to the result that it claims. */
  static *of<G extends GameTypes>(recording: Recording<G>): Job<Ghost<G>> {
    const { rules, definition } = recording;
    const levelEnds: G['sim'][] = [];
    const run = yield* Run.from(recording, (sim, entry) => {
      if (isNextLevel(rules, entry)) levelEnds.push(sim);
    });
    return new Ghost(run.summary(), [...levelEnds, run.sim], yield* Playback.of(rules, definition, run.log, 0));
  }

  /** The rival's sim after this much game time. Never change it. */
  at(ms: number): G['sim'] {
    this.#playback.seek(ms);
    return this.#playback.sim;
  }
}
