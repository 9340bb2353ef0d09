import type { Entry } from './entries.js';
import { AID_MARK, FORMAT } from './format.js';
import { History } from './History.js';
import { messageOf } from './InputError.js';
import { copyJson, isObject } from './json.js';
import type { DispatchResult, GameTypes, Replay, Rules, Summary } from './types.js';

/** Reading a malformed action may throw, which is a refusal like any other. */
export function refusalOf(play: () => string | undefined): string | undefined {
  try {
    return play();
  } catch (error) {
    return messageOf(error);
  }
}

/** A history, as callers see it and as it is saved. Reading a save is in timeline.ts, which a first move does not need. */
export class Run<G extends GameTypes> {
  /** The game's current rules, through which a save finds those of its version. */
  readonly current: Rules<G>;
  #history: History<G>;
  /** There was an aid that the log does not show: it was undone, or the rules never saw it. */
  #aided = false;
  /** The copies that were handed out, kept until they are stale. */
  #state?: G['state'];
  #definition?: G['definition'];

  private constructor(current: Rules<G>, history: History<G>) {
    this.current = current;
    this.#history = history;
  }

  /** Starts on a definition that is known to be valid, and that nobody else will change. */
  static on<G extends GameTypes>(rules: Rules<G>, definition: G['definition'], current = rules): Run<G> {
    return new Run(current, History.start(rules, definition));
  }

  /** Goes on from a history that has been played already. */
  static after<G extends GameTypes>(history: History<G>, current: Rules<G>, aided: boolean): Run<G> {
    const run = new Run(current, history);
    run.#aided = aided;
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
    return Run.after(this.#history.fork(), this.current, this.#aided);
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

  /** Becomes that run, which nobody else may play on. */
  replaceWith(loaded: Run<G>): void {
    this.#history = loaded.#history;
    this.#aided = loaded.#aided;
    this.#state = undefined;
    this.#definition = undefined;
  }
}
