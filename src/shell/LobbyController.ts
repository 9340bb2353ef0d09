import type { InputError } from '../core/InputError.js';
import type { Job } from '../core/job.js';
import { isObject, type Fields } from '../core/json.js';
import { isDaily } from '../core/random.js';
import type { GameTypes } from '../core/types.js';
import { GuestController } from './GuestController.js';
import { asInputError } from './start/Inputs.js';
import { freshId, freshNumber, resolveSeed } from './start/seeds.js';
import { Slicer } from './time/Slicer.js';
import { readResults, streakOf, type GameResult } from './storage/results.js';
import { fingerprint, tableOf, type RunInfo } from './storage/runInfo.js';
import { savedRuns, type SavedRun } from './storage/savedRuns.js';
import type { Store } from './storage/Store.js';

/** A run that is about to be generated. */
export interface Plan<G extends GameTypes> {
  options: G['options'];
  info: RunInfo;
  /** Whether these options give the same puzzle again, so that a later try is a second attempt. */
  repeatable: boolean;
}

/** The second layer of a game's controller: what the next run will be, and what stands in its way. */
export abstract class LobbyController<G extends GameTypes> extends GuestController<G> {
  /** The sim that `preview` made, for behind the start screen. @internal */
  scene?: G['sim'];
  /** An unfinished run that suits the host's inputs. @internal */
  offer?: SavedRun;
  /** Days in a row, for a daily game. @internal */
  streak = 0;
  /** The inputs that define a run and that the host has changed since the last one began. @internal */
  readonly changedInputs = new Set<string>();

  readonly #choices: Fields = {};
  readonly #previews = new Slicer();
  #optionError?: InputError;
  #reported: string[] = [];
  #stale = true;
  #seenStore?: Store;

  /** This player's stored results, newest first. */
  get results(): GameResult[] {
    return readResults(this.store);
  }

  /** Whether a run has a result already, as it may if its save was opened elsewhere. @internal */
  protected hasFinished(id: string): boolean {
    return this.results.some((result) => result.run === id);
  }

  /** Why no run can start, if none can. @internal */
  get error(): InputError | undefined {
    return this.inputs.errors[0] ?? this.#optionError;
  }

  /** Whether the host has set this input, so that the player may not choose it. @internal */
  isFixed(name: string): boolean {
    return this.inputs.get(name) !== undefined;
  }

  /** What the next run will have for an option: the host's value, or else the player's choice. @internal */
  chosen(name: string): unknown {
    return this.inputs.values[name] ?? this.#choices[name];
  }

  /** A choice made on the start screen. It counts where the host has left the input unset. @internal */
  choose(name: string, value: unknown): void {
    this.#choices[name] = value;
    this.#replan();
  }

  /** Hook: a run is being continued, so what the player chose for it goes for the next one too. @internal */
  protected recallChoices({ difficulty }: Fields): void {
    if (!this.isFixed('difficulty')) this.choose('difficulty', difficulty);
  }

  /** Erases the unfinished runs whose options pass a test. @internal */
  forgetRuns(test: (options: Fields) => boolean): void {
    for (const { name, save } of savedRuns(this.store))
      if (isObject(save.options) && test(save.options)) this.store.remove(name);
    this.#replan();
  }

  #replan(): void {
    this.#stale = true;
    this.#optionError = undefined;
    this.host.requestUpdate();
  }

  /**
   * Hook: the definition to show behind the start screen. It runs in slices whenever the options change, and an
   * error that it throws is shown as bad input, so it is also the place for slow checks of a host's own design.
   * Unless the host set a seed, `options.seed` is a throwaway.
   * @internal
   */
  protected preview(_options: G['options']): Job<G['definition']> | undefined {
    return undefined;
  }

  /** Hook: whether these options give the same run whatever the seed, as a host's own puzzle does. @internal */
  protected ignoresSeed(_options: G['options']): boolean {
    return false;
  }

  /** @internal */
  protected override inputChanged(name: string): void {
    if (!(name in this.setup.rules.inputs)) return;
    this.changedInputs.add(name);
    this.#replan();
  }

  /** Throws an `InputError` if the options do not go together. @internal */
  protected plan(overrides: Fields = {}): Plan<G> {
    const { rules } = this.setup;
    const given = Object.fromEntries(Object.entries(this.inputs.values).filter(([name]) => name in rules.inputs));
    const hostSeed = this.inputs.values.seed;
    if (hostSeed !== undefined) given.seed = resolveSeed(hostSeed);
    const merged = { ...this.#choices, ...given, ...overrides };
    const seed = (merged.seed as RunInfo['seed'] | undefined) ?? freshNumber();
    const options = rules.options({ ...merged, seed });
    const seeded = merged.seed !== undefined;
    const ignored = this.ignoresSeed(options);
    const table = tableOf(rules, options, seeded && !ignored);
    const daily = isDaily(hostSeed) && seed === given.seed;
    // A run in which the player has overruled one of the host's inputs no longer suits that host.
    const host = fingerprint(Object.fromEntries(Object.keys(given).map((name) => [name, merged[name]])));
    const info = { id: freshId(), seed, daily, attempt: 1, table, host };
    return { options, info, repeatable: seeded || ignored };
  }

  /** Shows an error in place of the start button until an option changes. @internal */
  protected refuseOptions(error: unknown): void {
    this.#optionError = asInputError(error, 'options');
    this.reportErrors();
    this.host.requestUpdate();
  }

  /** Fires `game-error` once for each error that is new. @internal */
  protected reportErrors(): void {
    const errors = [...this.inputs.errors, ...(this.#optionError ? [this.#optionError] : [])];
    const known = this.#reported;
    this.#reported = errors.map((error) => error.message);
    for (const error of errors) if (!known.includes(error.message)) this.report(error);
  }

  /** Whether the preview's checks are still running. @internal */
  protected get previewing(): boolean {
    return this.#previews.busy;
  }

  override hostUpdate(): void {
    super.hostUpdate();
    if (this.host.isConnected && (this.#stale || this.#seenStore !== this.store)) this.#refresh();
  }

  override hostUpdated(): void {
    super.hostUpdated();
    this.reportErrors();
  }

  override hostDisconnected(): void {
    super.hostDisconnected();
    this.#stale ||= this.#previews.busy;
    this.#previews.cancel();
  }

  #refresh(): void {
    this.#stale = false;
    this.#seenStore = this.store;
    this.#previews.cancel();
    this.offer = undefined;
    this.streak = 0;
    const fail = (error: unknown) => {
      this.#optionError = asInputError(error, 'options');
      this.host.requestUpdate();
    };
    try {
      const { options, info } = this.plan();
      if (info.daily) this.streak = streakOf(this.results, `${info.seed}`);
      this.offer = savedRuns(this.store).find(
        ({ save: { run } }) =>
          run.id !== this.info?.id && (run.host === info.host || run.table === info.table) && !this.hasFinished(run.id),
      );
      const job = this.preview(options);
      const show = (definition: G['definition']) => {
        this.scene = this.setup.rules.start(definition);
        this.host.requestUpdate();
      };
      if (job) this.#previews.run(job, show, fail);
    } catch (error) {
      // Without a refused input, the others may well seem to clash.
      if (!this.inputs.errors.length) fail(error);
    }
  }
}
