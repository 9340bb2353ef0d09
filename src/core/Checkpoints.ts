/** Past this many, every other one is dropped and they are taken half as often. */
const MAX_CHECKPOINTS = 32;
const FIRST_STRIDE = 16;

/** Where a run stood after its first `length` entries. */
export interface Checkpoint<Sim> {
  readonly length: number;
  readonly size: number;
  readonly sim: Sim;
}

/** A bounded number of checkpoints, spread over a log, so that undo plays only a small part of it again. */
export class Checkpoints<Sim> {
  #list: Checkpoint<Sim>[];
  /** Entries from one checkpoint to the next. */
  #stride = FIRST_STRIDE;

  constructor(start: Checkpoint<Sim>) {
    this.#list = [start];
  }

  get #latest(): Checkpoint<Sim> {
    return this.#list[this.#list.length - 1];
  }

  isDue(length: number): boolean {
    return length - this.#latest.length >= this.#stride;
  }

  add(checkpoint: Checkpoint<Sim>): void {
    this.#list.push(checkpoint);
    if (this.#list.length <= MAX_CHECKPOINTS) return;
    this.#list = this.#list.filter((_, i) => i % 2 === 0);
    this.#stride *= 2;
  }

  /** Drops those beyond a log of this length, and returns the latest that is left. */
  rewindTo(length: number): Checkpoint<Sim> {
    this.#list = this.#list.filter((checkpoint) => checkpoint.length <= length);
    return this.#latest;
  }

  copy(): Checkpoints<Sim> {
    const copy = new Checkpoints(this.#list[0]);
    copy.#list = [...this.#list];
    copy.#stride = this.#stride;
    return copy;
  }
}
