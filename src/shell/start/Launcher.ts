import type { InputError } from '../../core/InputError.js';
import type { Fields } from '../../core/json.js';
import { Run } from '../../core/Run.js';
import type { GameTypes, Replay } from '../../core/types.js';
import type { GameHooks } from '../hooks.js';
import { isRetryable, late, need } from '../late/late.js';
import type { StatusReason } from '../page/events.js';
import type { Screens } from '../screens/Screens.js';
import type { Change } from '../session/CallQueue.js';
import { ReplayDriver } from '../session/ReplayDriver.js';
import type { Opening, Session } from '../session/Session.js';
import type { ResultStore } from '../storage/ResultStore.js';
import { isRunInfo, tableOf } from '../storage/runInfo.js';
import type { RunStore } from '../storage/RunStore.js';
import type { SavedRun } from '../storage/savedRuns.js';
import type { Task } from '../time/Slicer.js';
import type { Ticker } from '../time/Ticker.js';
import { planWith, type BeforeStart } from './beforeStart.js';
import { asInputError } from './Inputs.js';
import type { NextRun } from './NextRun.js';
import type { Offers } from './Offers.js';
import { foreignInfo, type Plan } from './plan.js';
import type { Preparation, Preparer } from './Preparer.js';
import { fetchRecording } from './recordings.js';
import { freshId } from './seeds.js';

const viewer = late({ ReplayDriver });

export interface LauncherContext<G extends GameTypes> {
  hooks: GameHooks<G>;
  session: Session<G>;
  ticker: Ticker<G>;
  screens: Screens;
  next: NextRun<G>;
  offers: Offers;
  runs: RunStore;
  results: ResultStore;
  preparer: Pick<Preparer, 'run'>;
  autostart: { disarm(): void; rearm(): void };
  presence: { scrollIntoView(): void };
  /** The page's hook, if it has set one. */
  beforeStart?(): BeforeStart | undefined;
  reportError(error: InputError): void;
  requestUpdate(): void;
}

/** A new run, and what it will be known by. */
export interface Start<G extends GameTypes> {
  run: Run<G>;
  plan: Pick<Plan<G>, 'info' | 'repeatable'>;
}

/** The ways to begin a run or a replay: each gets it ready, and hands it to the session. It has no state of its own. */
export class Launcher<G extends GameTypes> {
  readonly #context: LauncherContext<G>;

  constructor(context: LauncherContext<G>) {
    this.#context = context;
  }

  /** `overrides` outrank the host's inputs, also in Play again. A refused one is reported, not shown. */
  start(overrides?: Fields, reason: StatusReason = 'player'): Promise<boolean> {
    const { hooks, next, reportError } = this.#context;
    const beforeStart = this.#context.beforeStart?.();
    return this.#launch({
      task: this.generate(overrides),
      onReady: (change, start) => this.#begin(change, start, reason, overrides),
      onError: (error) => {
        if (!overrides && !beforeStart) next.refuseOptions(error);
        else if (overrides && hooks.onRefused) hooks.onRefused(error);
        else reportError(asInputError(error, 'options'));
      },
    });
  }

  /** Makes the next run, or nothing if an input is refused. */
  *generate(overrides?: Fields): Task<Start<G> | undefined> {
    const { hooks, next } = this.#context;
    if (!next.checkInputs()) return undefined;
    const plan = yield* planWith(this.#context.beforeStart?.(), hooks.rules, next, overrides);
    return { plan, run: Run.on(hooks.rules, yield* hooks.rules.generate(plan.options)) };
  }

  /** Starts a run against a rival, once `task` has made it. */
  startOn(task: Task<Start<G> | undefined>, reason: StatusReason): Promise<boolean> {
    return this.#launch({
      task,
      onReady: (change, start) => this.#begin(change, start, reason),
      onError: (error) => this.#context.reportError(asInputError(error, 'replay')),
    });
  }

  #begin(change: Change, { run, plan }: Start<G>, reason: StatusReason, overrides?: Fields): void {
    const { next, offers, results } = this.#context;
    const { info, repeatable } = plan;
    const attempt = repeatable ? results.nextAttempt(info.table) : 1;
    next.onStarted(overrides);
    this.#play(change, { run, info: { ...info, attempt }, cause: 'start', countsAsAttempt: repeatable }, reason);
    if (reason !== 'autostart') offers.replaceAll();
  }

  /** Starts a run like the last one, unless the host has changed an input since. */
  playAgain(): Promise<boolean> {
    return this.start(this.#context.next.lastOverrides);
  }

  startOrContinue(reason: StatusReason): Promise<boolean> {
    const { next, offers } = this.#context;
    const { leading } = offers;
    return leading && !next.error ? this.continue(leading, reason) : this.start(undefined, reason);
  }

  /** Goes on with a stored run. */
  continue(listed: SavedRun, reason: StatusReason = 'player'): Promise<boolean> {
    return this.#reopen(listed, (change, opening) => this.#play(change, opening, reason));
  }

  /** Plays on from where a run was quit. The page has heard of that run's end, so this is a new one. */
  takeBack(listed: SavedRun): Promise<boolean> {
    const { hooks, runs, next } = this.#context;
    return this.#reopen(listed, (change, { run, info }) => {
      const isAid = !!hooks.takingBackIsAnAid;
      if (isAid) run.markAssisted();
      const countsAsAttempt = isAid && (next.isFixed('seed') || !!hooks.ignoresSeed?.(run.options));
      const attempt = isAid ? info.attempt + 1 : info.attempt;
      this.#play(change, { run, info: { ...info, id: freshId(), attempt }, cause: 'start', countsAsAttempt }, 'player');
      runs.discard(listed);
    });
  }

  #reopen(listed: SavedRun, play: (change: Change, opening: Opening<G>) => void): Promise<boolean> {
    const { next, runs, autostart, reportError, requestUpdate } = this.#context;
    const saved = runs.latest(listed);
    if (!saved) {
      requestUpdate();
      return Promise.resolve(false);
    }
    return this.#launch({
      task: this.#openSave(saved.record),
      onReady: (change, opening) => {
        next.onContinued(opening.run.options);
        play(change, opening);
      },
      onError: (error) => {
        const fault = asInputError(error, 'save');
        if (isRetryable(fault)) return reportError(fault);
        const isNewer = fault.code === 'future-format';
        if (isNewer) reportError(fault);
        runs.reject(saved, isNewer);
        autostart.rearm();
      },
    });
  }

  /** Replaces the current run by one that the game has made from it. Under the same options, that is a new attempt. */
  playOn(run: Run<G>): void {
    const { hooks, session, runs } = this.#context;
    session.calls.after((change) => {
      const old = session.info;
      if (!old) return;
      const seedCounts = old.table === tableOf(hooks.rules, session.run!.options, true);
      const table = tableOf(hooks.rules, run.options, seedCounts);
      const countsAsAttempt = seedCounts || !!hooks.ignoresSeed?.(run.options);
      const info = { ...old, id: freshId(), table, attempt: table === old.table ? old.attempt + 1 : old.attempt };
      this.#play(change, { run, info, cause: 'start', countsAsAttempt }, 'player');
      // The old run lives on in the new one, so there is nothing to go back to.
      for (const saved of runs.saved) if (saved.record.run.id === old.id) runs.discard(saved);
    });
  }

  /** Opens a save, paused. */
  load(text: string): Promise<boolean> {
    const { session, screens, reportError } = this.#context;
    return this.#launch({
      task: this.#openSave(text),
      onReady: (change, opening) => {
        screens.closeAll();
        session.open(change, { ...opening, paused: true }, 'restore');
      },
      onError: (error) => reportError(asInputError(error, 'save')),
    });
  }

  /** Plays a replay back, keeping any run, paused, for afterwards. */
  watch(replay: Replay | string, reason: StatusReason = 'player'): Promise<boolean> {
    const { hooks, session, screens, ticker, presence, reportError } = this.#context;
    function* open() {
      const recording = yield* fetchRecording(hooks.rules, replay, 'replay');
      const { ReplayDriver } = yield* need(viewer);
      return yield* ReplayDriver.open(recording, hooks);
    }
    return this.#launch({
      task: open(),
      onReady: (change, driver) => {
        if (reason === 'player') presence.scrollIntoView();
        ticker.catchUp(change);
        screens.hideForReplay();
        session.watch(change, driver, reason);
      },
      onError: (error) => reportError(asInputError(error, 'replay')),
    });
  }

  *#openSave(save: unknown): Task<Opening<G>> {
    const { hooks, results } = this.#context;
    const recording = yield* fetchRecording(hooks.rules, save, 'save');
    const { envelope } = recording;
    const run = yield* Run.from(recording);
    if (isRunInfo(envelope.run)) {
      const attempt = run.ended ? envelope.run.attempt : results.attemptOf(envelope.run);
      return { run, info: { ...envelope.run, attempt }, cause: 'load' };
    }
    // An engine's own save knows nothing of the shell.
    return { run, info: foreignInfo(hooks.rules, run.options), cause: 'load' };
  }

  #play(change: Change, opening: Opening<G>, reason: StatusReason): void {
    const { session, screens, ticker, presence } = this.#context;
    if (reason === 'player') presence.scrollIntoView();
    const automatic = reason === 'autostart';
    const isNew = opening.cause === 'start';
    screens.closeAll();
    ticker.reset(change);
    session.open(change, { ...opening, untouched: automatic && isNew }, isNew ? reason : 'restore');
    if (automatic) ticker.holdIfUnfocused(change);
  }

  #launch<Ready>(preparation: Preparation<Ready>): Promise<boolean> {
    const { preparer, autostart } = this.#context;
    const onReady = (change: Change, ready: Ready) => {
      autostart.disarm();
      preparation.onReady(change, ready);
    };
    return preparer.run({ ...preparation, onReady });
  }
}
