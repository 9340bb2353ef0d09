import { actionOf, costOf, SLICE_STEPS, slicesOf, type Entry } from './entries.js';
import { History } from './History.js';
import { messageOf, refuse } from './InputError.js';
import { finish, type Job } from './job.js';
import { copyJson, isObject, readJson } from './json.js';
import { MAX_SAVE_MB } from './limits.js';
import { AID_MARK, checkResult, FORMAT, readEnvelope, readRecording, readRules, type Recording } from './replay.js';
import type { DispatchResult, GameTypes, Replay, Rules, Summary, Timeline } from './types.js';
import { withGenerator } from './versions.js';

/** Reading a malformed action may throw, which is a refusal like any other. */
function refusalOf(play: () => string | undefined): string | undefined {
  try {
    return play();
  } catch (error) {
    return messageOf(error);
  }
}

/** The one implementation of `Timeline`: a history, as callers see it and as it is saved. */
export class Run<G extends GameTypes> implements Timeline<G['definition'], G['state'], G['action']> {
  /** The game's current rules, through which `load` finds those of any version. */
  readonly #current: Rules<G>;
  #history: History<G>;
  /** There was an aid that the log does not show: it was undone, or the rules never saw it. */
  #aided = false;
  /** The copies that were handed out, kept until they are stale. */
  #state?: G['state'];
  #definition?: G['definition'];

  private constructor(current: Rules<G>, history: History<G>) {
    this.#current = current;
    this.#history = history;
  }

  /** Starts on a definition that is known to be valid, and that nobody else will change. */
  static on<G extends GameTypes>(rules: Rules<G>, definition: G['definition'], current = rules): Run<G> {
    return new Run(current, History.start(rules, definition));
  }

  /** Plays a recording again, and checks that it comes to the result that it claims. */
  static *from<G extends GameTypes>(
    recording: Recording<G>,
    inspect?: (sim: G['sim'], entry: Entry) => void,
  ): Job<Run<G>> {
    const { field, rules, definition, entries } = recording;
    const history = History.start(rules, definition);
    let work = 0;
    for (const [i, entry] of entries.entries()) {
      inspect?.(history.sim, entry);
      for (const slice of slicesOf(rules, definition, entry)) {
        const refusal = refusalOf(() => history.play(actionOf(rules, slice)));
        if (refusal) refuse(field, `action ${i + 1} is refused by the rules (${refusal})`, 'action-refused');
        work += costOf(rules, definition, slice);
        if (work < SLICE_STEPS) continue;
        work = 0;
        yield i / entries.length;
      }
    }
    const run = new Run(recording.current, history);
    run.#aided = recording.aided;
    checkResult(recording, run.summary());
    return run;
  }

  /** The rules that this run plays under, with its own version and generator. */
  get rules(): Rules<G> {
    return this.#history.rules;
  }

  get definition(): G['definition'] {
    this.#definition ??= copyJson(this.#history.definition);
    return this.#definition;
  }

  get state(): G['state'] {
    this.#state ??= this.#snapshot();
    return this.#state;
  }

  #snapshot(): G['state'] {
    const state = this.rules.snapshot(this.sim);
    return this.#aided && 'assisted' in state ? { ...state, assisted: true } : state;
  }

  /** The live sim, for reading. */
  get sim(): G['sim'] {
    return this.#history.sim;
  }

  get options(): G['options'] {
    return this.rules.optionsOf(this.#history.definition);
  }

  get log(): readonly Entry[] {
    return this.#history.log;
  }

  get ended(): boolean {
    return this.#history.ended;
  }

  summary(): Summary {
    const { rules, sim } = this;
    const summary = { ...rules.summary(sim), durationMs: rules.clock(sim) };
    summary.assisted ||= this.#aided;
    const reachedLimit = this.ended && !rules.ended(sim);
    return reachedLimit ? { ...summary, outcome: 'lost', reason: 'limit' } : summary;
  }

  /** Logs an aid that the rules do not see, such as slow motion. */
  markAssisted(): void {
    if (!this.#aided) this.#state = undefined;
    this.#aided = true;
  }

  dispatch(action: G['action']): DispatchResult {
    const reason = refusalOf(() => this.#play(action));
    return reason ? { ok: false, reason } : { ok: true };
  }

  #play(given: G['action']): string | undefined {
    if (!isObject(given)) return 'bad-action';
    const { prepare } = this.rules;
    const action = prepare && given.kind !== 'advance' && !this.ended ? prepare(this.sim, given) : given;
    if (action === null) return undefined;
    const refusal = this.#history.play(action);
    if (!refusal) this.#state = undefined;
    return refusal;
  }

  undo(): boolean {
    const wasAssisted = this.summary().assisted;
    if (!this.#history.undo()) return false;
    if (wasAssisted && !this.summary().assisted) this.#aided = true;
    this.#state = undefined;
    return true;
  }

  redo(): boolean {
    if (!this.#history.redo()) return false;
    this.#state = undefined;
    return true;
  }

  fork(): Run<G> {
    const fork = new Run(this.#current, this.#history.fork());
    fork.#aided = this.#aided;
    return fork;
  }

  replay(): Replay<G['definition']> {
    return JSON.parse(this.save()) as Replay<G['definition']>;
  }

  /** `extra` holds fields that the shell keeps beside the replay's own. */
  save(extra?: object): string {
    const { rules, definition, log } = this.#history;
    const { outcome, score } = this.summary();
    return JSON.stringify({
      format: FORMAT,
      game: rules.game,
      rules: rules.version,
      generator: rules.generator,
      options: this.options,
      definition,
      actions: this.#aided ? [AID_MARK, ...log] : log,
      result: { outcome, score },
      ...extra,
    });
  }

  load(text: string): void {
    const recording = readRecording(this.#current, readEnvelope(text, 'save'), 'save');
    const loaded = finish(Run.from(recording));
    this.#history = loaded.#history;
    this.#aided = loaded.#aided;
    this.#state = undefined;
    this.#definition = undefined;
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
