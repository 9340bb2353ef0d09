import { readDate } from '../../core/calendar.js';
import type { InputError } from '../../core/InputError.js';
import { sameJson, type Fields } from '../../core/json.js';
import { checkSchedule, optionsOn, type Schedule } from '../../core/schedule.js';
import type { GameTypes } from '../../core/types.js';
import type { GameHooks } from '../hooks.js';
import type { Part } from '../page/host.js';
import type { RunInfo } from '../storage/runInfo.js';
import { Slicer } from '../time/Slicer.js';
import { asInputError, type InputValues } from './Inputs.js';
import { planRun, type Plan } from './plan.js';

export interface NextRunContext<G extends GameTypes> {
  hooks: GameHooks<G>;
  inputs: InputValues;
  calendar: { readonly today: string; readonly day: string | undefined };
  isConnected(): boolean;
  reportError(error: InputError): void;
  requestUpdate(): void;
}

/** What the next run will be, and what stands in its way. */
export class NextRun<G extends GameTypes> implements Part {
  readonly #context: NextRunContext<G>;
  readonly #choices: Fields = {};
  /** The inputs that define a run and that the host has changed since the last one began. */
  readonly #changedInputs = new Set<string>();
  readonly #previews = new Slicer();
  #overrides?: Fields;
  /** What `infoOf` has found, by day. */
  readonly #infos = new Map<string | undefined, RunInfo | undefined>();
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

  /** What a run would be known by if it started now or, given a date, as that day's daily. Nothing if it is refused. */
  infoOf(date?: string): RunInfo | undefined {
    const { calendar } = this.#context;
    const day = calendar.day && (date ?? calendar.day);
    if (this.#infos.has(day)) return this.#infos.get(day);
    try {
      this.#infos.set(day, this.#planFor(day, {}).info);
    } catch {
      this.#infos.set(day, undefined);
    }
    return this.#infos.get(day);
  }

  /** What the player asked of the last run, unless the host has changed an input since. */
  get lastOverrides(): Fields | undefined {
    return this.#changedInputs.size ? undefined : this.#overrides;
  }

  /** The host's value for an input that defines a run, under its schedule. */
  fixed(name: string): unknown {
    return this.#fixedOn(this.#context.calendar.day)[name];
  }

  /** Whether the host has set this input, so that the player may not choose it. */
  isFixed(name: string): boolean {
    return (this.fixed(name) ?? this.#context.inputs.refused(name)) !== undefined;
  }

  /** Whether the host has changed this input since the last run began. */
  hasChanged(name: string): boolean {
    return this.#changedInputs.has(name);
  }

  /** What the next run will have for an option: the host's value, or else the player's choice. */
  chosen(name: string): unknown {
    return this.fixed(name) ?? this.#choices[name];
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
  plan(overrides: Fields = {}, completeOptions?: GameHooks<G>['completeOptions']): Plan<G> {
    return this.#planFor(this.#context.calendar.day, overrides, completeOptions);
  }

  /**
   * The plan for somebody else's inputs, unless the host has fixed something that gives other options. A daily may be
   * an earlier day's, and never a later one's.
   */
  planLike(theirs: Fields): Plan<G> | undefined {
    const { rules, startingPoints = [] } = this.#context.hooks;
    try {
      const options: Fields = rules.options(theirs);
      const { calendar } = this.#context;
      const day = calendar.day && readDate(`${options.seed}`);
      if (calendar.day && (!day || day > calendar.today)) return undefined;
      const overrides = Object.fromEntries(startingPoints.map((name) => [name, options[name]]));
      const plan = this.#planFor(day, overrides, rules.options, theirs);
      return sameJson(plan.options, options) ? plan : undefined;
    } catch {
      return undefined;
    }
  }

  #planFor(
    day: string | undefined,
    overrides: Fields,
    completeOptions = this.#context.hooks.completeOptions,
    choices = this.#choices,
  ): Plan<G> {
    const { hooks, calendar } = this.#context;
    const inputs = this.#fixedOn(day);
    const daily = day ? { late: day !== calendar.today } : undefined;
    return planRun({ ...hooks, completeOptions }, { choices, inputs, overrides, daily });
  }

  get #schedule(): Schedule | undefined {
    return this.#context.inputs.values.schedule as Schedule | undefined;
  }

  /** The host's inputs that define a run. */
  get #given(): Fields {
    const { hooks, inputs } = this.#context;
    return Object.fromEntries(Object.entries(inputs.values).filter(([name]) => name in hooks.rules.inputs));
  }

  /** Those inputs under the schedule. Its day is the daily's, or a seed that is a date, or else today. */
  #fixedOn(day: string | undefined): Fields {
    const given: Fields = { ...this.#given, ...(day && { seed: day }) };
    const schedule = this.#schedule;
    return schedule ? optionsOn(schedule, readDate(`${given.seed}`) ?? this.#context.calendar.today, given) : given;
  }

  onInputChanged(name: string): void {
    if (name !== 'schedule' && !(name in this.#context.hooks.rules.inputs)) return;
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
    this.#infos.clear();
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
    this.#previews.cancel();
    const show = (definition: G['definition']) => {
      this.#scene = hooks.rules.start(definition);
      requestUpdate();
    };
    try {
      if (this.#schedule) checkSchedule(hooks.rules, this.#schedule, this.#given);
      const { options } = this.plan();
      const job = hooks.preview?.(options);
      if (job) this.#previews.run(job, { onDone: show, onError: (error) => this.#showError(error) });
    } catch (error) {
      // Without a refused input, the others may well seem to clash.
      if (!inputs.errors.length) this.#showError(error);
    }
  }
}
