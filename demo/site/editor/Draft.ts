import { isRecord, tryJson } from '../json.js';
import { readStored, writeStored } from '../stored.js';

const FORMAT = 1;
const MOST_STEPS = 200;
/** Drafts share the browser's few megabytes with the games' saves. */
const MOST_CHARACTERS = 200_000;
const UNTITLED = 'Untitled';

interface History {
  format: typeof FORMAT;
  name: string;
  /** The design's text after each change. */
  steps: string[];
  at: number;
  editedAt: number;
}

const isHistory = (raw: unknown): raw is History =>
  isRecord(raw) &&
  raw.format === FORMAT &&
  typeof raw.name === 'string' &&
  typeof raw.editedAt === 'number' &&
  typeof raw.at === 'number' &&
  Array.isArray(raw.steps) &&
  raw.at in raw.steps &&
  raw.steps.every((step) => typeof step === 'string');

/** The design's own name. JSON that is half typed has none to read, and keeps the one that it had. */
function nameIn(text: string, before: string): string {
  const design = tryJson(text);
  if (!isRecord(design)) return before;
  return (typeof design.name === 'string' && design.name.trim()) || UNTITLED;
}

/** The latest steps that fit the limits, and always the last. */
function latest(steps: string[]): string[] {
  let characters = 0;
  const tooOld = steps.findLastIndex((step) => (characters += step.length) > MOST_CHARACTERS);
  return steps.slice(Math.min(tooOld + 1, steps.length - 1)).slice(-MOST_STEPS);
}

/** A design's JSON text and the steps that led to it, all of which outlive the page. */
export class Draft {
  /** Whether the browser has kept the latest text. */
  kept = true;
  #history: History;
  /** What storage held when this tab last looked. Anything else there is another tab's work. */
  #seen: string | null = null;
  #gesture?: unknown;

  /** It is stored from its first change, or from `save`. */
  constructor(
    readonly key: string,
    text: string,
  ) {
    this.#history = { format: FORMAT, name: nameIn(text, UNTITLED), steps: [text], at: 0, editedAt: 0 };
  }

  /** `undefined` if what is stored under the key is no draft. */
  static read(key: string): Draft | undefined {
    const draft = new Draft(key, '');
    return draft.catchUp() ? draft : undefined;
  }

  get text(): string {
    return this.#history.steps[this.#history.at];
  }

  get name(): string {
    return this.#history.name;
  }

  get editedAt(): number {
    return this.#history.editedAt;
  }

  /** Takes over what another tab has written, steps and all. Returns whether there was anything. */
  catchUp(): boolean {
    const stored = readStored(this.key);
    const history = stored !== this.#seen && tryJson(stored ?? '');
    if (!isHistory(history) || !this.kept) return false;
    this.#seen = stored;
    this.#history = history;
    this.#gesture = undefined;
    return true;
  }

  /** Changes in a row with the same `gesture`, such as one brush stroke, are undone together. */
  write(text: string, gesture?: unknown): void {
    this.catchUp();
    const { steps, at } = this.#history;
    const goesOn = gesture !== undefined && gesture === this.#gesture;
    const earlier = steps.slice(0, goesOn ? at : at + 1);
    const isBackAtStart = earlier.at(-1) === text;
    this.#history.steps = latest(isBackAtStart ? earlier : [...earlier, text]);
    this.#history.at = this.#history.steps.length - 1;
    this.#gesture = isBackAtStart ? undefined : gesture;
    this.save();
  }

  canStep(by: 1 | -1): boolean {
    return this.#history.at + by in this.#history.steps;
  }

  step(by: 1 | -1): void {
    this.catchUp();
    if (!this.canStep(by)) return;
    this.#history.at += by;
    this.#gesture = undefined;
    this.save();
  }

  /** Where storage is short, the design is kept without its steps. */
  save(): void {
    const history = this.#history;
    history.name = nameIn(this.text, history.name);
    history.editedAt = Date.now();
    const store = (record: History) => writeStored(this.key, JSON.stringify(record));
    this.kept = store(history) || store({ ...history, steps: [this.text], at: 0 });
    this.#seen = readStored(this.key);
  }
}
