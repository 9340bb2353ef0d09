import { Checkpoints } from './Checkpoints.js';
import { actionOf, copySim, isAdvance, playEntry, type Entry } from './entries.js';
import { refuse } from './InputError.js';
import { copyJson, isObject, isWhole } from './json.js';
import { MAX_GAME_MS, MAX_SAVE_MB, MEGABYTE } from './limits.js';
import type { Advance, GameTypes, Rules } from './types.js';

/** A run ends at this size, which leaves room in a save for the action that crossed it. */
const FULL_SIZE = (MAX_SAVE_MB - 2) * MEGABYTE;
const MAX_ACTION_SIZE = 1.9 * MEGABYTE;
/** Each action is charged for the longest advance that could follow it, so that slicing time changes nothing. */
const ADVANCE_SIZE = `,${MAX_GAME_MS},`.length;

const sizeOf = (entry: Entry): number => (isAdvance(entry) ? 0 : JSON.stringify(entry).length + ADVANCE_SIZE);

/** A log of actions and the sim that it leads to, which change only together. */
export class History<G extends GameTypes> {
  readonly rules: Rules<G>;
  readonly definition: G['definition'];
  #sim: G['sim'];
  #log: Entry[] = [];
  /** An upper bound on the characters that a save needs for the definition, the options and the log. */
  #size: number;
  /** Entries that undo has cut, the latest cut last. */
  #undone: Entry[][] = [];
  #checkpoints: Checkpoints<G['sim']>;

  private constructor(
    rules: Rules<G>,
    definition: G['definition'],
    sim: G['sim'],
    size: number,
    checkpoints: Checkpoints<G['sim']>,
  ) {
    this.rules = rules;
    this.definition = definition;
    this.#sim = sim;
    this.#size = size;
    this.#checkpoints = checkpoints;
  }

  static start<G extends GameTypes>(rules: Rules<G>, definition: G['definition']): History<G> {
    const size = JSON.stringify([definition, rules.optionsOf(definition)]).length;
    if (size > FULL_SIZE) refuse('definition', `is too large for the limit of ${MAX_SAVE_MB} MB on a save`);
    const sim = rules.start(definition);
    const checkpoints = new Checkpoints({ length: 0, size, sim: copySim(rules, sim) });
    return new History(rules, definition, sim, size, checkpoints);
  }

  get sim(): G['sim'] {
    return this.#sim;
  }

  get log(): readonly Entry[] {
    return this.#log;
  }

  /** By the rules, or by reaching the limit on size or time. */
  get ended(): boolean {
    return this.rules.ended(this.#sim) || this.#size > FULL_SIZE || this.rules.clock(this.#sim) >= MAX_GAME_MS;
  }

  /** Plays and logs an action, or returns the reason for refusing it. The rules may throw on a malformed one. */
  play(action: unknown): string | undefined {
    if (!isObject(action) || typeof action.kind !== 'string') return 'bad-action';
    return action.kind === 'advance' ? this.#advance(action.ms) : this.#act(action as G['action']);
  }

  #advance(ms: unknown): string | undefined {
    if (!isWhole(ms, 0, Infinity)) return 'bad-advance';
    if (ms === 0 || this.ended) return undefined;
    const before = this.rules.clock(this.#sim);
    const advance: Advance = { kind: 'advance', ms: Math.min(ms, MAX_GAME_MS - before) };
    const next = this.rules.step(this.#sim, advance);
    if (typeof next === 'string') return next;
    const taken = this.rules.clock(next) - before;
    if (taken === 0) return undefined;
    const last = this.#log.at(-1);
    if (isAdvance(last)) this.#log[this.#log.length - 1] = last + taken;
    else this.#log.push(taken);
    this.#moveTo(next);
    return undefined;
  }

  #act(action: G['action']): string | undefined {
    if (this.ended) return 'ended';
    if (action.kind === 'next-level' && JSON.stringify(action).length > MAX_ACTION_SIZE) return 'too-large';
    const next = this.rules.step(this.#sim, action);
    if (typeof next === 'string') return next;
    const packed = this.rules.pack(action);
    const length = this.#log.push(typeof packed === 'string' ? packed : copyJson(packed));
    this.#size += sizeOf(packed);
    this.#moveTo(next);
    // Never after an advance: undo can leave that at the log's end, where the next advance is merged into it.
    if (this.#checkpoints.isDue(length)) {
      this.#checkpoints.add({ length, size: this.#size, sim: copySim(this.rules, next) });
    }
    return undefined;
  }

  #moveTo(sim: G['sim']): void {
    this.#sim = sim;
    if (this.#undone.length > 0) this.#undone = [];
  }

  /** Cuts the log back to before its last action other than an advance. */
  undo(): boolean {
    const length = this.#log.findLastIndex((entry) => !isAdvance(entry));
    if (length < 0) return false;
    this.#undone.push(this.#log.splice(length));
    const checkpoint = this.#checkpoints.rewindTo(length);
    this.#sim = copySim(this.rules, checkpoint.sim);
    this.#size = checkpoint.size;
    for (const entry of this.#log.slice(checkpoint.length)) {
      this.#sim = playEntry(this.rules, this.#sim, entry);
      this.#size += sizeOf(entry);
    }
    return true;
  }

  redo(): boolean {
    const undone = this.#undone;
    const entries = undone.pop();
    if (!entries) return false;
    for (const entry of entries) this.play(actionOf(this.rules, entry));
    // Playing forgets what was undone, and the earlier cuts can still be redone.
    this.#undone = undone;
    return true;
  }

  fork(): History<G> {
    const sim = copySim(this.rules, this.#sim);
    const fork = new History(this.rules, this.definition, sim, this.#size, this.#checkpoints.copy());
    fork.#log = [...this.#log];
    fork.#undone = [...this.#undone];
    return fork;
  }
}
