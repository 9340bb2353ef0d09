import { readStored, writeStored } from '../stored.js';

const MOST_STEPS = 200;

/** A design's JSON text, which outlives the page, and the steps that led to it. */
export class Draft {
  /** Whether the browser has kept the latest text. */
  kept = true;
  #steps: string[];
  #at = 0;
  #gesture?: unknown;

  constructor(
    private readonly name: string,
    fallback: string,
  ) {
    this.#steps = [readStored(name) ?? fallback];
  }

  get text(): string {
    return this.#steps[this.#at];
  }

  /** Changes in a row with the same `gesture`, such as one brush stroke, are undone together. */
  write(text: string, gesture?: unknown): void {
    if (text === this.text) return;
    const stored = readStored(this.name);
    // What another tab has written since becomes a step, so that Undo brings it back.
    const foreign = this.kept && stored !== null && stored !== this.text ? [stored] : [];
    const goesOn = gesture !== undefined && gesture === this.#gesture;
    this.#steps = [...this.#steps.slice(0, this.#at + (goesOn ? 0 : 1)), ...foreign, text].slice(-MOST_STEPS);
    this.#at = this.#steps.length - 1;
    this.#gesture = gesture;
    this.kept = writeStored(this.name, text);
  }

  canStep(by: 1 | -1): boolean {
    return this.#at + by in this.#steps;
  }

  step(by: 1 | -1): void {
    this.#at += by;
    this.#gesture = undefined;
    this.kept = writeStored(this.name, this.text);
  }
}
