import { actionOf, copySim, costOf, isAdvance, playEntry, type Entry } from './entries.js';
import { SLICE_STEPS, type Job } from './job.js';
import { clamp } from './math.js';
import type { GameTypes, Rules } from './types.js';

/** A seek plays at most one of this many parts of the run again. */
const FORKS = 64;

interface Cursor<Sim> {
  position: number;
  index: number;
  /** How much of the entry at `index` has passed. */
  offset: number;
  sim: Sim;
}

/** A log that can be wound to any moment. Positions are whole milliseconds of viewing time. */
export class Playback<G extends GameTypes> {
  readonly duration: number;
  readonly #rules: Rules<G>;
  readonly #log: readonly Entry[];
  /** The viewing time of each entry. */
  readonly #spans: number[];
  readonly #forks: Cursor<G['sim']>[] = [];
  #cursor: Cursor<G['sim']>;

  /** `beatMs` is the time given to an action that follows another at once, as a bot's do, so that each is seen. */
  private constructor(rules: Rules<G>, definition: G['definition'], log: readonly Entry[], beatMs: number) {
    this.#rules = rules;
    this.#log = log;
    this.#spans = log.map((entry, i) => {
      if (isAdvance(entry)) return entry;
      const before = log[i - 1];
      return Math.max(0, beatMs - (isAdvance(before) ? before : 0));
    });
    this.duration = this.#spans.reduce((sum, span) => sum + span, 0);
    this.#cursor = { position: 0, index: 0, offset: 0, sim: rules.start(definition) };
  }

  static *of<G extends GameTypes>(
    rules: Rules<G>,
    definition: G['definition'],
    log: readonly Entry[],
    beatMs: number,
  ): Job<Playback<G>> {
    const playback = new Playback(rules, definition, log, beatMs);
    const cost = log.reduce<number>((sum, entry) => sum + costOf(rules, definition, entry), 1);
    const slicesPerFork = Math.ceil(cost / SLICE_STEPS / FORKS);
    const slices = slicesPerFork * FORKS;
    for (let slice = 0; slice < slices; slice++) {
      playback.seek((playback.duration * slice) / slices);
      if (slice % slicesPerFork === 0) playback.#forks.push(playback.#copy(playback.#cursor));
      yield slice / slices;
    }
    playback.seek(0);
    return playback;
  }

  get position(): number {
    return this.#cursor.position;
  }

  get sim(): G['sim'] {
    return this.#cursor.sim;
  }

  /** The position at which the game's own clock reads `ms`. */
  positionAt(ms: number): number {
    let position = 0;
    let left = ms;
    for (const [i, entry] of this.#log.entries()) {
      if (isAdvance(entry) && entry >= left) return position + left;
      if (isAdvance(entry)) left -= entry;
      position += this.#spans[i];
    }
    return position;
  }

  #copy(cursor: Cursor<G['sim']>): Cursor<G['sim']> {
    return { ...cursor, sim: copySim(this.#rules, cursor.sim) };
  }

  /** Jumps by way of the nearest fork. */
  seek(position: number): void {
    const target = Math.max(0, Math.floor(position));
    const fork = this.#forks.findLast((cursor) => cursor.position <= target);
    if (fork && (target < this.position || fork.position > this.position)) this.#cursor = this.#copy(fork);
    this.play(target - this.position);
  }

  /** Goes forward through every step on the way. */
  play(ms: number, onStep?: (action: G['action']) => void): void {
    const cursor = this.#cursor;
    let left = clamp(ms, 0, this.duration - cursor.position);
    cursor.position += left;
    while (cursor.index < this.#log.length) {
      const entry = this.#log[cursor.index];
      const span = this.#spans[cursor.index];
      const taken = Math.min(left, span - cursor.offset);
      left -= taken;
      cursor.offset += taken;
      if (isAdvance(entry) && taken > 0) this.#step(taken, onStep);
      if (cursor.offset !== span) return;
      // An action happens at the end of its span.
      if (!isAdvance(entry)) this.#step(entry, onStep);
      cursor.index++;
      cursor.offset = 0;
    }
  }

  #step(entry: Entry, onStep?: (action: G['action']) => void): void {
    this.#cursor.sim = playEntry(this.#rules, this.#cursor.sim, entry);
    onStep?.(actionOf(this.#rules, entry));
  }
}
