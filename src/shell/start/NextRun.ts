import type { InputError } from '../../core/InputError.js';
import type { Fields } from '../../core/json.js';
import type { GameTypes } from '../../core/types.js';
import type { GameHooks } from '../hooks.js';
import type { Part } from '../page/host.js';
import type { ResultStore } from '../storage/ResultStore.js';
import type { RunInfo } from '../storage/runInfo.js';
import type { RunStore, SavedRun } from '../storage/RunStore.js';
import { Slicer } from '../time/Slicer.js';
import { asInputError, type InputValues } from './Inputs.js';
import { planRun, type Plan } from './plan.js';

export interface NextRunContext<G extends GameTypes> {
  hooks: GameHooks<G>;
  inputs: InputValues;
  runs: Pick<RunStore<G>, 'saved' | 'quitRun'>;
  results: Pick<ResultStore, 'has' | 'streakOn'>;
  isConnected(): boolean;
  reportError(error: InputError): void;
  requestUpdate(): void;
}

/** What the next run will be, what stands in its way, and which stored runs could be continued in its place. */
export class NextRun<G extends GameTypes> implements Part {
  readonly #context: NextRunContext<G>;
  readonly #choices: Fields = {};
  /** The inputs that define a run and that the host has changed since the last one began. */
  readonly #changedInputs = new Set<string>();
  readonly #previews = new Slicer();
  #overrides?: Fields;
  /** What a run would be known by if it started now; nothing while the options are refused. */
  #info?: RunInfo;
  #scene?: G['sim'];
  #optionError?: InputError;
  #reportedErrors: string[] = [];
  #stale = true;

  constructor(context: NextRunContext<G>) {
    this.#context = context;
  }

  /** The sim that `preview` made, for behind the start screen. */
  get scene(): G['sim'] | undefined {
    return this.#scene;
  }

  /** Whether the preview's checks are still running. */
  get previewing(): boolean {
    return this.#previews.busy;
  }

  /** Why no run can start, if none can. */
  get error(): InputError | undefined {
    return this.#context.inputs.errors[0] ?? this.#optionError;
  }

  /** The newest unfinished run that suits the host's inputs. */
  get resumableRun(): SavedRun | undefined {
    const { runs, results } = this.#context;
    const info = this.#info;
    if (!info) return undefined;
    const suits = (run: RunInfo) => run.host === info.host || run.table === info.table;
    return runs.saved.find(({ save }) => suits(save.run) && !results.has(save.run.id));
  }

  /** Whether there is a run that was quit and can be gone back to. */
  get canTakeBack(): boolean {
    return !!this.#context.hooks.takingBackIsAnAid && !!this.#context.runs.quitRun;
  }

  /** Days in a row, for a daily game. */
  get streak(): number {
    return this.#info?.daily ? this.#context.results.streakOn(`${this.#info.seed}`) : 0;
  }

  /** What the player asked of the last run, unless the host has changed an input since. */
  get lastOverrides(): Fields | undefined {
    return this.#changedInputs.size ? undefined : this.#overrides;
  }

  /** Whether the host has set this input, so that the player may not choose it. */
  isFixed(name: string): boolean {
    return this.#context.inputs.get(name) !== undefined;
  }

  /** Whether the host has changed this input since the last run began. */
  hasChanged(name: string): boolean {
    return this.#changedInputs.has(name);
  }

  /** What the next run will have for an option: the host's value, or else the player's choice. */
  chosen(name: string): unknown {
    return this.#context.inputs.values[name] ?? this.#choices[name];
  }

  /** What an option is when nobody has chosen it. */
  defaultOf(name: string): unknown {
    const defaults: Fields = this.#context.hooks.rules.options({ seed: 0 });
    return defaults[name];
  }

  /** A choice made on the start screen. It counts where the host has left the input unset. */
  choose(name: string, value: unknown): void {
    this.#choices[name] = value;
    this.replan();
  }

  /** Chooses again what the player chose for an earlier run, unless the host has fixed it since. */
  recall(name: string, value: unknown): void {
    if (!this.isFixed(name)) this.choose(name, value);
  }

  /** Throws an `InputError` if the options do not go together. */
  plan(overrides: Fields = {}, completeOptions = this.#context.hooks.completeOptions): Plan<G> {
    const { hooks, inputs } = this.#context;
    const given = Object.entries(inputs.values).filter(([name]) => name in hooks.rules.inputs);
    const request = { choices: this.#choices, inputs: Object.fromEntries(given), overrides };
    return planRun({ ...hooks, completeOptions }, request);
  }

  onInputChanged(name: string): void {
    if (!(name in this.#context.hooks.rules.inputs)) return;
    this.#changedInputs.add(name);
    this.replan();
  }

  onStarted(overrides?: Fields): void {
    this.#overrides = overrides;
    this.#changedInputs.clear();
  }

  /** What the player chose for a run that is continued goes for the next one too. */
  onContinued(options: Fields): void {
    const { hooks } = this.#context;
    this.onStarted();
    if (hooks.recallChoices) hooks.recallChoices(options);
    else this.recall('difficulty', options.difficulty);
  }

  /** Reports any input that is refused, and returns whether all are valid. */
  checkInputs(): boolean {
    this.#reportNewErrors();
    return !this.#context.inputs.errors.length;
  }

  /** Shows an error in place of the start button until an option changes. */
  refuseOptions(error: unknown): void {
    this.#showError(error);
    this.#reportNewErrors();
  }

  hostUpdate(): void {
    if (this.#stale && this.#context.isConnected()) this.#refresh();
  }

  hostUpdated(): void {
    this.#reportNewErrors();
  }

  hostDisconnected(): void {
    this.#stale ||= this.#previews.busy;
    this.#previews.cancel();
  }

  /** Something has changed that the next run's options depend on. */
  replan(): void {
    this.#stale = true;
    this.#optionError = undefined;
    this.#context.requestUpdate();
  }

  #showError(error: unknown): void {
    this.#optionError = asInputError(error, 'options');
    this.#context.requestUpdate();
  }

  #reportNewErrors(): void {
    const { inputs, reportError } = this.#context;
    const errors = this.#optionError ? [...inputs.errors, this.#optionError] : inputs.errors;
    const known = this.#reportedErrors;
    this.#reportedErrors = errors.map((error) => error.message);
    for (const error of errors) if (!known.includes(error.message)) reportError(error);
  }

  #refresh(): void {
    const { hooks, inputs, requestUpdate } = this.#context;
    this.#stale = false;
    this.#info = undefined;
    this.#previews.cancel();
    const show = (definition: G['definition']) => {
      this.#scene = hooks.rules.start(definition);
      requestUpdate();
    };
    try {
      const { options, info } = this.plan();
      this.#info = info;
      const job = hooks.preview?.(options);
      if (job) this.#previews.run(job, { onDone: show, onError: (error) => this.#showError(error) });
    } catch (error) {
      // Without a refused input, the others may well seem to clash.
      if (!inputs.errors.length) this.#showError(error);
    }
  }
}
