import type { ReactiveController } from 'lit';
import type { Run } from '../core/Run.js';
import type { DispatchResult, GameTypes, Replay } from '../core/types.js';
import { createShell } from './createShell.js';
import type { WatchOptions } from './features/commands.js';
import type { Game, Play, Shell } from './game.js';
import { asInputError } from './kernel/options/Inputs.js';
import type { GameStatus, Standing } from './kernel/page/events.js';
import type { Host } from './kernel/page/host.js';
import type { GateAnswer } from './kernel/session/Launcher.js';
import { exportOf } from './kernel/store/gameRecords.js';
import type { GameResult } from './kernel/store/results.js';
import { daysOf, statisticsOf, type GameCalendar, type GameStatistics } from './kernel/store/statistics.js';

/** Resolves to all the options of the run that is about to start, to nothing for the game's own, or to `false` to stop it. */
export type BeforeStart = () => Promise<Record<string, unknown> | false | undefined>;

/** What every game's controller extends: the public face of the shell. */
export abstract class GameController<G extends GameTypes, Own extends Play<G> = Play<G>> implements ReactiveController {
  /** Awaited before each new run, which is then played with the options that it gives, such as a server's. */
  beforeStart?: BeforeStart | undefined;

  /** For the element, the game's own controller and the companions. @internal */
  readonly shell: Shell<G> & { readonly play: Own };

  /** @internal */
  constructor(host: Host, game: Game<G, Own>, inputs: object) {
    this.shell = createShell(host, game);
    const hook = () => this.beforeStart;
    this.shell.launcher.addGate({
      pass: ({ info, isOwn }) => (info.late || isOwn || !hook() ? undefined : this.#askForOptions()),
      hasSecrets: () => !!hook(),
    });
    this.configure(inputs);
    const attachLater = () => {
      host.addController(this);
      host.requestUpdate();
    };
    // A host that has already rendered calls back at once, which is before a subclass has its fields.
    if ('renderRoot' in host && host.renderRoot) queueMicrotask(attachLater);
    else host.addController(this);
  }

  get status(): GameStatus {
    return this.shell.status;
  }

  /** The current score. */
  get score(): number {
    return this.shell.session.score;
  }

  /** A snapshot of the engine's state; `null` while waiting. */
  get state(): G['state'] | null {
    const { session, run } = this.shell;
    return session.replay?.run.rules.snapshot(session.replay.sim) ?? run?.state ?? null;
  }

  /** The puzzle, course, levels or match; `null` while waiting. */
  get definition(): G['definition'] | null {
    return this.#runOnShow?.definition ?? null;
  }

  /** The run so far; `null` while waiting. */
  get replay(): Replay<G['definition']> | null {
    return this.#runOnShow?.replay() ?? null;
  }

  /** What the run counts as or, while there is none, what the next would; `null` if no run can start. */
  get standing(): Standing | null {
    return this.shell.session.played?.standing ?? this.shell.launcher.standing ?? null;
  }

  /** This player's stored results, newest first. */
  get results(): GameResult[] {
    return structuredClone(this.shell.results.all);
  }

  /** What this player's results add up to. */
  get statistics(): GameStatistics {
    const { results, calendar } = this.shell;
    return statisticsOf(results.history, results.all, calendar.today);
  }

  /** The days of a daily game, and how far the player has come with each; `null` for any other. */
  get calendar(): GameCalendar | null {
    const { results, offers, calendar } = this.shell;
    const { today, day } = calendar;
    return day ? { today, open: day, days: daysOf(results.history.results, offers.begunDays) } : null;
  }

  /** Sets inputs by their property names. Those left out keep their values; `null` unsets one. */
  configure(inputs: object): void {
    for (const [name, raw] of Object.entries(inputs)) this.shell.inputs.set(name, raw);
  }

  /** Starts a new run. The current one is abandoned only once the new one is ready. */
  start(): Promise<boolean> {
    return this.shell.launcher.start({ reason: 'api' });
  }

  pause(): void {
    this.shell.session.pause('api');
  }

  resume(): void {
    this.shell.session.resume('api');
  }

  /** Returns to `waiting` from any status. */
  quit(): void {
    this.shell.session.quit('api');
  }

  /** Plays one engine action, as a key would. */
  act(action: G['action']): DispatchResult {
    return this.shell.session.act(action);
  }

  /** The run as JSON text; `null` if there is none. */
  save(): string | null {
    const { played } = this.shell.session;
    return played?.run.save({ run: played.info }) ?? null;
  }

  /** Opens a save, paused. An invalid one fires `game-error` and leaves the current run as it was. */
  load(text: string): Promise<boolean> {
    return this.shell.launcher.open(this.shell.launcher.readSave(text), true);
  }

  /** Plays a replay back, keeping any run, paused, for afterwards. */
  watch(replay: Replay | string, options?: WatchOptions): Promise<boolean> {
    return this.shell.features.call('watch', replay, { ...options }, 'api');
  }

  /** Starts a run on a replay's puzzle, course or match, with that replay as a ghost called `name`. */
  race(replay: Replay | string, name?: string): Promise<boolean> {
    return this.shell.features.call('race', replay, name, 'api');
  }

  /** Closes a replay, and returns to the previous screen or run. */
  stopWatching(): void {
    this.shell.session.stopWatching('api');
  }

  /** Shows the start screen of a day's daily, keeping any run to be continued. A bad date fires `game-error`. */
  openDay(date: string): boolean {
    const { calendar, session, page } = this.shell;
    try {
      const day = calendar.check(date);
      session.quit('api', true);
      session.calls.after(() => calendar.open(day));
      return true;
    } catch (error) {
      page.reportError(asInputError(error, 'day'));
      return false;
    }
  }

  /** All of this game's stored data, as text. */
  exportData(): string {
    this.shell.autosave.flush();
    return JSON.stringify(exportOf(this.shell));
  }

  /** Merges text from `exportData` into this game's data. Invalid text fires `game-error` and changes nothing. */
  importData(text: string): Promise<boolean> {
    return this.shell.features.call('importData', text);
  }

  hostConnected(): void {
    this.shell.page.parts.hostConnected();
  }

  hostDisconnected(): void {
    this.shell.page.parts.hostDisconnected();
  }

  hostUpdate(): void {
    this.shell.page.parts.hostUpdate();
  }

  hostUpdated(): void {
    this.shell.page.parts.hostUpdated();
  }

  get #runOnShow(): Run<G> | undefined {
    return this.shell.session.replay?.run ?? this.shell.run;
  }

  async #askForOptions(): Promise<GateAnswer> {
    const options = await this.beforeStart!();
    return options !== false && { options: options || undefined };
  }
}
