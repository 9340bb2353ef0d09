import { messageOf, refuse, show } from './InputError.js';
import { finish, type Job } from './job.js';
import { copyJson, isObject, isWhole, readJson, type Fields } from './json.js';
import { MAX_GAME_MS, MAX_SAVE_MB, MEGABYTE } from './limits.js';
import {
  actionOf,
  AID_MARK,
  copySim,
  costOf,
  FORMAT,
  playEntry,
  readEnvelope,
  readRecording,
  readRules,
  SLICE_STEPS,
  slicesOf,
  type Entry,
  type Recording,
} from './replay.js';
import type { Advance, DispatchResult, GameTypes, Replay, Rules, Summary, Timeline } from './types.js';
import { withGenerator } from './versions.js';

/** A run ends at this size, which leaves room in a save for the action that crossed it. */
const FULL_SIZE = (MAX_SAVE_MB - 2) * MEGABYTE;
const MAX_ACTION_SIZE = 1.9 * MEGABYTE;
/** Each action is charged for the longest advance that could follow it, so that slicing time changes nothing. */
const ADVANCE_SIZE = `,${MAX_GAME_MS},`.length;
const MAX_CHECKPOINTS = 32;

interface Checkpoint<Sim> {
  index: number;
  size: number;
  sim: Sim;
}

interface Track<G extends GameTypes> {
  /** With the run's own version and generator. */
  rules: Rules<G>;
  definition: G['definition'];
  sim: G['sim'];
  log: Entry[];
  size: number;
  aided: boolean;
  /** Entries that undo has cut, the latest cut last. */
  cut: Entry[][];
  checkpoints: Checkpoint<G['sim']>[];
  stride: number;
}

const sizeOf = (entry: Entry): number => (typeof entry === 'number' ? 0 : JSON.stringify(entry).length + ADVANCE_SIZE);

/** The one implementation of `Timeline`: a log of actions, and the sim that they lead to under some rules. */
export class Run<G extends GameTypes> implements Timeline<G['definition'], G['state'], G['action']> {
  /** The game's current rules, through which `load` finds those of any version. */
  readonly #current: Rules<G>;
  #track: Track<G>;
  #state?: G['state'];
  #definition?: G['definition'];

  private constructor(current: Rules<G>, track: Track<G>) {
    this.#current = current;
    this.#track = track;
  }

  /** Starts on a definition that is known to be sound, and that nobody else will change. */
  static on<G extends GameTypes>(rules: Rules<G>, definition: G['definition'], current = rules): Run<G> {
    const size = JSON.stringify([definition, rules.optionsOf(definition)]).length;
    if (size > FULL_SIZE) refuse('definition', `is too large for the limit of ${MAX_SAVE_MB} MB on a save`);
    const sim = rules.start(definition);
    const checkpoints = [{ index: 0, size, sim: copySim(rules, sim) }];
    return new Run(current, {
      rules,
      definition,
      sim,
      log: [],
      size,
      aided: false,
      cut: [],
      checkpoints,
      stride: 16,
    });
  }

  /** Plays a recording again, and checks that it comes to the result that it claims. */
  static *from<G extends GameTypes>(
    { field, envelope, rules, current, definition, entries, aided }: Recording<G>,
    inspect?: (sim: G['sim'], entry: Entry) => void,
  ): Job<Run<G>> {
    const run = Run.on(rules, definition, current);
    let work = 0;
    for (const [i, whole] of entries.entries()) {
      inspect?.(run.sim, whole);
      for (const entry of slicesOf(rules, definition, whole)) {
        const refusal = run.#attempt(() => actionOf(rules, entry));
        if (refusal) refuse(field, `action ${i + 1} is refused by the rules (${refusal})`, 'action-refused');
        work += costOf(rules, definition, entry);
        if (work < SLICE_STEPS) continue;
        work = 0;
        yield i / entries.length;
      }
    }
    const claim = envelope.result as Fields;
    const { outcome, score } = run.summary();
    if (claim.outcome !== outcome || claim.score !== score) {
      const claimed = `${show(claim.outcome)} with score ${show(claim.score)}`;
      refuse(field, `claims the result ${claimed}, but its actions give "${outcome}" with ${score}`, 'result-mismatch');
    }
    run.#track.aided = aided;
    return run;
  }

  /** The rules that this run plays under, with its own version and generator. */
  get rules(): Rules<G> {
    return this.#track.rules;
  }

  get definition(): G['definition'] {
    return (this.#definition ??= copyJson(this.#track.definition));
  }

  get state(): G['state'] {
    const { sim, aided } = this.#track;
    const state = (this.#state ??= this.rules.snapshot(sim));
    // The rules know only of the aids that are still in the log.
    if (aided && isObject(state) && state.assisted === false) this.#state = { ...state, assisted: true };
    return this.#state;
  }

  /** The live sim, for reading. */
  get sim(): G['sim'] {
    return this.#track.sim;
  }

  get options(): G['options'] {
    return this.rules.optionsOf(this.#track.definition);
  }

  get log(): readonly Entry[] {
    return this.#track.log;
  }

  get ended(): boolean {
    const { sim, size } = this.#track;
    return this.rules.ended(sim) || size > FULL_SIZE || this.rules.clock(sim) >= MAX_GAME_MS;
  }

  summary(): Summary {
    const { sim, aided } = this.#track;
    const summary = { ...this.rules.summary(sim), durationMs: this.rules.clock(sim) };
    summary.assisted ||= aided;
    return this.ended && !this.rules.ended(sim) ? { ...summary, outcome: 'lost', reason: 'limit' } : summary;
  }

  /** Logs an aid that the rules do not see, such as slow motion. */
  markAssisted(): void {
    this.#track.aided = true;
  }

  dispatch(action: G['action']): DispatchResult {
    const { prepare } = this.rules;
    const reason = this.#attempt(() =>
      prepare && isObject(action) && action.kind !== 'advance' && !this.ended
        ? prepare(this.sim, action)
        : (action ?? 0),
    );
    return reason ? { ok: false, reason } : { ok: true };
  }

  /** Plays and logs an action. Reading a malformed one may throw, which is a refusal like any other. */
  #attempt(read: () => unknown): string | undefined {
    try {
      const action = read();
      if (action === null) return undefined;
      if (!isObject(action) || typeof action.kind !== 'string') return 'bad-action';
      return action.kind === 'advance' ? this.#advance(action.ms) : this.#play(action as G['action']);
    } catch (error) {
      return messageOf(error);
    }
  }

  #advance(ms: unknown): string | undefined {
    if (!isWhole(ms, 0, Infinity)) return 'bad-advance';
    if (!ms || this.ended) return undefined;
    const track = this.#track;
    const before = this.rules.clock(track.sim);
    const advance: Advance = { kind: 'advance', ms: Math.min(ms, MAX_GAME_MS - before) };
    const next = this.rules.step(track.sim, advance);
    if (typeof next === 'string') return next;
    const taken = this.rules.clock(next) - before;
    if (!taken) return undefined;
    const last = track.log.length - 1;
    if (typeof track.log[last] === 'number') track.log[last] += taken;
    else track.log.push(taken);
    this.#moveTo(next);
    return undefined;
  }

  #play(action: G['action']): string | undefined {
    if (this.ended) return 'ended';
    const rules = this.rules;
    const track = this.#track;
    const index = track.log.length;
    const due = index - track.checkpoints.at(-1)!.index >= track.stride;
    const checkpoint = due && { index, size: track.size, sim: copySim(rules, track.sim) };
    if (action.kind === 'next-level' && JSON.stringify(action).length > MAX_ACTION_SIZE) return 'too-large';
    const next = rules.step(track.sim, action);
    if (typeof next === 'string') return next;
    const packed = rules.pack(action);
    track.log.push(typeof packed === 'string' ? packed : copyJson(packed));
    track.size += sizeOf(packed);
    if (checkpoint && track.checkpoints.push(checkpoint) > MAX_CHECKPOINTS) {
      track.checkpoints = track.checkpoints.filter((_, i) => i % 2 === 0);
      track.stride *= 2;
    }
    this.#moveTo(next);
    return undefined;
  }

  #moveTo(sim: G['sim']): void {
    this.#track.sim = sim;
    if (this.#track.cut.length) this.#track.cut = [];
    this.#state = undefined;
  }

  undo(): boolean {
    const rules = this.rules;
    const track = this.#track;
    const index = track.log.findLastIndex((entry) => typeof entry !== 'number');
    if (index < 0) return false;
    const wasAssisted = this.summary().assisted;
    track.cut.push(track.log.splice(index));
    track.checkpoints = track.checkpoints.filter((checkpoint) => checkpoint.index <= index);
    const from = track.checkpoints.at(-1)!;
    track.sim = copySim(rules, from.sim);
    track.size = from.size;
    for (const entry of track.log.slice(from.index)) {
      track.sim = playEntry(rules, track.sim, entry);
      track.size += sizeOf(entry);
    }
    if (wasAssisted && !this.summary().assisted) track.aided = true;
    this.#state = undefined;
    return true;
  }

  redo(): boolean {
    const { cut } = this.#track;
    const entries = cut.pop();
    for (const entry of entries ?? []) this.#attempt(() => actionOf(this.rules, entry));
    this.#track.cut = cut;
    return !!entries;
  }

  fork(): Run<G> {
    const { sim, log, cut, checkpoints } = this.#track;
    const copies = { sim: copySim(this.rules, sim), log: [...log], cut: [...cut], checkpoints: [...checkpoints] };
    return new Run(this.#current, { ...this.#track, ...copies });
  }

  replay(): Replay<G['definition']> {
    return JSON.parse(this.save()) as Replay<G['definition']>;
  }

  /** `extra` holds fields that the shell keeps beside the replay's own. */
  save(extra?: object): string {
    const { rules, definition, log, aided } = this.#track;
    const { outcome, score } = this.summary();
    return JSON.stringify({
      format: FORMAT,
      game: rules.game,
      rules: rules.version,
      generator: rules.generator,
      options: this.options,
      definition,
      actions: aided ? [AID_MARK, ...log] : log,
      result: { outcome, score },
      ...extra,
    });
  }

  load(text: string): void {
    const recording = readRecording(this.#current, readEnvelope(text, 'save'), 'save');
    this.#track = finish(Run.from(recording)).#track;
    this.#state = this.#definition = undefined;
  }
}

/** A timeline on a definition from outside, which is copied and checked. It plays under the rules that made it. */
export function createTimeline<G extends GameTypes>(current: Rules<G>, definition: unknown): Run<G> {
  const copy = readJson(definition, 'definition', MAX_SAVE_MB);
  const versions = current.versionsOf?.(copy);
  const ownVersion = readRules(current, versions?.rules ?? current.version, 'definition');
  const rules = withGenerator(ownVersion, versions?.generator ?? ownVersion.generator);
  return Run.on(rules, rules.validate(copy), current);
}
