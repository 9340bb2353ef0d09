import type { ReactiveController } from 'lit';
import type { DispatchResult, GameTypes, Replay } from '../core/types.js';
import type { GameHooks } from './hooks.js';
import type { GameModel, GameShell } from './model.js';
import type { GameStatus, StatusReason } from './page/events.js';
import type { Host } from './page/host.js';
import { Shell } from './Shell.js';
import type { BeforeStart } from './start/beforeStart.js';
import { asInputError } from './start/Inputs.js';
import type { GameResult } from './storage/results.js';
import type { GameCalendar, GameStatistics } from './storage/statistics.js';

/** A method that is handed to a listener as it is gets an event in place of a reason. */
const asReason = (reason: unknown): StatusReason => (typeof reason === 'string' ? (reason as StatusReason) : 'api');

/** What every game's controller extends: the public face of the shell. A game supplies `GameHooks` and no more. */
export abstract class GameController<G extends GameTypes> implements ReactiveController {
  /** Awaited before each new run, which is then played with the options that it gives, such as a server's. */
  beforeStart?: BeforeStart | undefined;

  readonly #shell: Shell<G>;

  constructor(host: Host, hooks: GameHooks<G>) {
    this.#shell = new Shell(host, hooks, () => this.beforeStart);
    const attachLater = () => {
      host.addController(this);
      host.requestUpdate();
    };
    // A host that has already rendered calls back at once, which is before a subclass has its fields.
    if ('renderRoot' in host && host.renderRoot) queueMicrotask(attachLater);
    else host.addController(this);
  }

  /** For the element and its views. @internal */
  get model(): GameModel<G> {
    return this.#shell;
  }

  /** For the game's controller and its helpers. @internal */
  protected get shell(): GameShell<G> {
    return this.#shell;
  }

  get status(): GameStatus {
    return this.#shell.status;
  }

  /** The current score. */
  get score(): number {
    return this.#shell.session.driver?.score ?? 0;
  }

  /** A snapshot of the engine's state; `null` while waiting. */
  get state(): G['state'] | null {
    return this.#shell.session.driver?.state ?? null;
  }

  /** The puzzle, course, levels or match; `null` while waiting. */
  get definition(): G['definition'] | null {
    return this.#shell.session.driver?.run.definition ?? null;
  }

  /** The run so far; `null` while waiting. */
  get replay(): Replay<G['definition']> | null {
    return this.#shell.session.driver?.run.replay() ?? null;
  }

  /** This player's stored results, newest first. */
  get results(): GameResult[] {
    return structuredClone(this.#shell.results.all);
  }

  /** What this player's results add up to. */
  get statistics(): GameStatistics {
    return this.#shell.record.statistics;
  }

  /** The days of a daily game, and how far the player has come with each; `null` for any other. */
  get calendar(): GameCalendar | null {
    return this.#shell.record.calendar;
  }

  /** Sets inputs by their property names. Those left out keep their values; `null` unsets one. */
  configure(inputs: object): void {
    for (const [name, raw] of Object.entries(inputs)) this.#shell.setInput(name, raw);
  }

  /** Starts a new run. The current one is abandoned only once the new one is ready. */
  start(): Promise<boolean> {
    return this.#shell.launcher.start(undefined, 'api');
  }

  pause(): void;
  /** @deprecated `reason` was published by accident. */
  pause(reason?: StatusReason): void;
  pause(reason?: StatusReason): void {
    this.#shell.commands.pause(asReason(reason));
  }

  resume(): void;
  /** @deprecated `reason` was published by accident. */
  resume(reason?: StatusReason): void;
  resume(reason?: StatusReason): void {
    this.#shell.commands.resume(asReason(reason));
  }

  /** Returns to `waiting` from any status. */
  quit(): void;
  /** @deprecated `reason` was published by accident. */
  quit(reason?: StatusReason): void;
  quit(reason?: StatusReason): void {
    this.#shell.commands.quit(asReason(reason));
  }

  /** Plays one engine action, as a key would. */
  act(action: G['action']): DispatchResult {
    return this.#shell.commands.act(action);
  }

  /** The run as JSON text; `null` if there is none. */
  save(): string | null {
    const { run, info } = this.#shell.session;
    return run?.save({ run: info }) ?? null;
  }

  /** Opens a save, paused. An invalid one fires `game-error` and leaves the current run as it was. */
  load(text: string): Promise<boolean> {
    return this.#shell.launcher.load(text);
  }

  /** Plays a replay back, keeping any run, paused, for afterwards. */
  watch(replay: Replay | string): Promise<boolean>;
  /** @deprecated `reason` was published by accident. */
  watch(replay: Replay | string, reason?: StatusReason): Promise<boolean>;
  watch(replay: Replay | string, reason?: StatusReason): Promise<boolean> {
    return this.#shell.launcher.watch(replay, asReason(reason));
  }

  /** Starts a run on a replay's puzzle, course or match, with that replay as a ghost called `name`. */
  race(replay: Replay | string, name?: string): Promise<boolean> {
    return this.#shell.races.race(replay, name, 'api');
  }

  /** Closes a replay, and returns to the previous screen or run. */
  stopWatching(): void;
  /** @deprecated `reason` was published by accident. */
  stopWatching(reason?: StatusReason): void;
  stopWatching(reason?: StatusReason): void {
    this.#shell.commands.stopWatching(asReason(reason));
  }

  /** Shows the start screen of a day's daily, keeping any run to be continued. A bad date fires `game-error`. */
  openDay(date: string): boolean {
    try {
      this.#shell.commands.openDay(date, 'api');
      return true;
    } catch (error) {
      this.#shell.reportError(asInputError(error, 'day'));
      return false;
    }
  }

  /** All of this game's stored data, as text. */
  exportData(): string {
    return this.#shell.record.export();
  }

  /** Merges text from `exportData` into this game's data. Invalid text fires `game-error` and changes nothing. */
  async importData(text: string): Promise<boolean> {
    return !(await this.#shell.record.import(text));
  }

  hostConnected(): void {
    this.#shell.parts.hostConnected();
  }

  hostDisconnected(): void {
    this.#shell.parts.hostDisconnected();
  }

  hostUpdate(): void {
    this.#shell.parts.hostUpdate();
  }

  hostUpdated(): void {
    this.#shell.parts.hostUpdated();
  }
}
