import { readDate } from '../../../core/calendar.js';
import type { InputError } from '../../../core/InputError.js';
import type { Fields } from '../../../core/json.js';
import { checkSchedule, optionsOn, type Schedule } from '../../../core/schedule.js';
import type { GameTypes } from '../../../core/types.js';
import type { GameBasics } from '../game.js';
import { fetchRules, isRetryable } from '../page/Code.js';
import type { Part } from '../page/host.js';
import type { Page } from '../page/Page.js';
import { Slicer, type Task } from '../Slicer.js';
import type { Calendar } from './Calendar.js';
import { asInputError, type Inputs } from './Inputs.js';
import { planRun, type Plan, type Request } from './plan.js';
import type { RunInfo } from './runInfo.js';

/** What the next run will be, and what stands in its way. */
export class NextRun<G extends GameTypes> implements Part {
  /** The game's `completeOptions`. */
  complete?: (requested: Fields) => G['options'];

  readonly #game: GameBasics<G>;
  readonly #page: Page;
  readonly #inputs: Inputs;
  readonly #calendar: Calendar;
  readonly #choices: Fields = {};
  /** The inputs that define a run and that the host has changed since the last one began. */
  readonly #changedInputs = new Set<string>();
  readonly #previews = new Slicer();
  /** What `infoOf` has found, by what it was asked. */
  readonly #infos = new Map<string, RunInfo | undefined>();
  #scene?: G['sim'];
  #optionError?: InputError;
  #reportedErrors: string[] = [];
  #stale = true;

  constructor(game: GameBasics<G>, page: Page, inputs: Inputs, calendar: Calendar) {
    this.#game = game;
    this.#page = page;
    this.#inputs = inputs;
    this.#calendar = calendar;
    page.parts.add(this);
    inputs.on('change', (name) => this.#onInputChanged(name));
    calendar.on('change', () => this.#onInputChanged('seed'));
  }

  /** The sim that `preview` made, for behind the start screen. */
  get scene(): G['sim'] | undefined {
    return this.#scene;
  }

  /** Whether the rules' code, or the preview's checks, are still under way. */
  get previewing(): boolean {
    return this.#previews.busy;
  }

  /** Why no run can start, if none can. */
  get error(): InputError | undefined {
    return this.#inputs.errors[0] ?? this.#optionError;
  }

  /** What a run would be known by if it started now or, given a date, as that day's daily. Nothing if it is refused. */
  infoOf(date?: string, overrides?: Fields): RunInfo | undefined {
    const day = this.#calendar.day && (date ?? this.#calendar.day);
    const key = JSON.stringify([day, overrides]);
    if (this.#infos.has(key)) return this.#infos.get(key);
    try {
      this.#infos.set(key, planRun(this.#game, this.requestFor(day, overrides), this.complete).info);
    } catch {
      this.#infos.set(key, undefined);
    }
    return this.#infos.get(key);
  }

  /** The host's value for an input that defines a run, under its schedule. */
  fixed(name: string): unknown {
    return this.requestFor(this.#calendar.day).inputs[name];
  }

  /** Whether the host has set this input, so that the player may not choose it. */
  isFixed(name: string): boolean {
    return (this.fixed(name) ?? this.#inputs.refused(name)) !== undefined;
  }

  /** Whether the host has changed one of these inputs, or else any that defines a run, since the last run began. */
  hasChanged(...names: string[]): boolean {
    return names.length ? names.some((name) => this.#changedInputs.has(name)) : this.#changedInputs.size > 0;
  }

  /** What the next run will have for an option: the host's value, or else the player's choice. */
  chosen(name: string): unknown {
    return this.fixed(name) ?? this.#choices[name];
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

  /** What is asked of a day's run. The schedule's day is the daily's, or a seed that is a date, or else today. */
  requestFor(day: string | undefined, overrides: Fields = {}): Request {
    const { today } = this.#calendar;
    const given: Fields = { ...this.#given, ...(day && { seed: day }) };
    const inputs = this.#schedule ? optionsOn(this.#schedule, readDate(`${given.seed}`) ?? today, given) : given;
    return { choices: this.#choices, inputs, overrides, daily: day ? { late: day !== today } : undefined };
  }

  /** Inside a task: waits for the code that `plan` needs. */
  *fetchCode(overrides?: Fields): Task<void> {
    const { choices, inputs } = this.requestFor(this.#calendar.day);
    yield* fetchRules(this.#game.rules, { ...choices, ...inputs, ...overrides });
  }

  /** Throws an `InputError` if the options do not go together. */
  plan(overrides?: Fields): Plan<G> {
    return planRun(this.#game, this.requestFor(this.#calendar.day, overrides), this.complete);
  }

  /** A run has begun under the inputs as they are. */
  settle(): void {
    this.#changedInputs.clear();
  }

  /** Something has changed that the next run's options depend on. */
  replan(): void {
    this.#infos.clear();
    this.#stale = true;
    this.#optionError = undefined;
    this.#page.requestUpdate();
  }

  /** Reports any input that is refused, and returns whether all are valid. */
  checkInputs(): boolean {
    const errors = this.#optionError ? [...this.#inputs.errors, this.#optionError] : this.#inputs.errors;
    const known = this.#reportedErrors;
    this.#reportedErrors = errors.map((error) => error.message);
    for (const error of errors) if (!known.includes(error.message)) this.#page.reportError(error);
    return !this.#inputs.errors.length;
  }

  /** Shows an error in place of the start button until an option changes. A failed download can be tried again. */
  refuseOptions(error: unknown): void {
    if (isRetryable(error)) return this.#page.reportError(error as InputError);
    this.#optionError = asInputError(error, 'options');
    this.#page.requestUpdate();
  }

  hostUpdate(): void {
    if (!this.#stale || !this.#page.host.isConnected) return;
    this.#stale = false;
    const onError = (error: unknown) => {
      // Without a refused input, the others may well seem to clash.
      if (!this.#inputs.errors.length) this.refuseOptions(error);
    };
    this.#previews.run(this.#preview(), { onDone: this.#page.requestUpdate, onError });
  }

  hostUpdated(): void {
    this.checkInputs();
  }

  hostDisconnected(): void {
    this.#stale ||= this.#previews.busy;
    this.#previews.cancel();
  }

  get #schedule(): Schedule | undefined {
    return this.#inputs.values.schedule as Schedule | undefined;
  }

  /** The host's inputs that define a run. */
  get #given(): Fields {
    return Object.fromEntries(Object.entries(this.#inputs.values).filter(([name]) => name in this.#game.rules.inputs));
  }

  #onInputChanged(name: string): void {
    if (name !== 'schedule' && !(name in this.#game.rules.inputs)) return;
    this.#changedInputs.add(name);
    this.replan();
  }

  *#preview(): Task<void> {
    const { rules } = this.#game;
    for (const entry of Object.values(this.#schedule ?? {})) yield* fetchRules(rules, { ...this.#given, ...entry });
    yield* this.fetchCode();
    // What was asked while the code was missing has been refused.
    this.#infos.clear();
    this.#page.requestUpdate();
    if (this.#schedule) checkSchedule(rules, this.#schedule, this.#given);
    const { options } = this.plan();
    yield* fetchRules(rules, options);
    const job = this.#game.preview?.(options);
    if (job) this.#scene = rules.start(yield* job);
  }
}
