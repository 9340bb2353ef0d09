// From the press of Play to a run's first frame: ask the gates, settle the options, generate, begin.
import type { InputError } from '../../../core/InputError.js';
import type { Fields } from '../../../core/json.js';
import { Run } from '../../../core/Run.js';
import type { GameTypes } from '../../../core/types.js';
import { addUntil } from '../Emitter.js';
import type { GameBasics } from '../game.js';
import { asInputError, type Inputs } from '../options/Inputs.js';
import type { NextRun } from '../options/NextRun.js';
import { continuationOf, withOptions, type Plan } from '../options/plan.js';
import type { BoardEntry, RunInfo } from '../options/runInfo.js';
import { fetchRules, isRetryable, type Code } from '../page/Code.js';
import type { Standing, StartCause, StatusReason } from '../page/events.js';
import type { Part } from '../page/host.js';
import type { Page } from '../page/Page.js';
import { Slicer, waitFor, type Task } from '../Slicer.js';
import type { Records } from '../store/gameRecords.js';
import { wasQuit } from '../store/RunStore.js';
import type { SavedRun } from '../store/savedRuns.js';
import type { Clock } from './Clock.js';
import type { Offers } from './Offers.js';
import type { Opening } from './PlayedRun.js';
import type { Session } from './Session.js';
import { standingOf } from './standing.js';

const loadRecordings = () => import('./recordings.js');

/** What a gate is asked about. With `isOwn`, the puzzle is the player's or a rival's, and takes no options from a gate. */
export interface StartRequest {
  info: RunInfo;
  reason: StatusReason;
  cause: StartCause;
  isOwn: boolean;
}

/** `false` stops the start. `options` take the place of all of the run's own. */
export type GateAnswer = false | undefined | { options?: Fields; board?: BoardEntry };

/** Something that has a say before each new run. */
export interface Gate {
  pass?(request: StartRequest): GateAnswer | Promise<GateAnswer>;
  /** The same before a stored run goes on, where only `false` counts. */
  passSaved?(request: StartRequest): GateAnswer | Promise<GateAnswer>;
  /** For a leaderboard: what `pass` would most likely say of such a run, for the label of the button that starts it. */
  board?(info: RunInfo): BoardEntry | undefined;
  /** Whether it hands out seeds that must stay out of links. */
  hasSecrets?(): boolean;
  /** Whether `autostart` must wait. */
  holdsAutostart?(): boolean;
}

export interface StartOptions<G extends GameTypes> {
  reason?: StatusReason;
  /** They outrank the host's inputs, also in Play again. */
  overrides?: Fields;
  /** Makes the run, in the place of the next run's options. */
  course?: Task<{ run: Run<G>; plan: Plan<G> }>;
  /** More for the run to be known by, once its plan is settled. */
  more?(plan: Plan<G>): Partial<RunInfo>;
  /** Without it, a refusal is reported. */
  onRefused?(error: unknown): void;
}

function* answerOf(reply: GateAnswer | Promise<GateAnswer>): Task<GateAnswer> {
  return reply instanceof Promise ? yield* waitFor(reply) : reply;
}

/** The ways to begin a run. The slow part of each is done in slices, and each supersedes the one before. */
export class Launcher<G extends GameTypes> implements Part {
  /** The game's `recall`. */
  recall = (options: Fields): void => this.#next.recall('difficulty', options.difficulty);

  readonly #game: GameBasics<G>;
  readonly #page: Page;
  readonly #code: Code;
  readonly #inputs: Inputs;
  readonly #next: NextRun<G>;
  readonly #records: Records;
  readonly #session: Session<G>;
  readonly #clock: Clock<G>;
  readonly #offers: Offers<G>;
  readonly #slicer: Slicer;
  readonly #gates = new Set<Gate>();
  #lastOverrides?: Fields;
  #autostart: 'armed' | 'starting' | 'spent' = 'armed';

  constructor(
    game: GameBasics<G>,
    page: Page,
    code: Code,
    inputs: Inputs,
    next: NextRun<G>,
    records: Records,
    session: Session<G>,
    clock: Clock<G>,
    offers: Offers<G>,
  ) {
    this.#game = game;
    this.#page = page;
    this.#code = code;
    this.#inputs = inputs;
    this.#next = next;
    this.#records = records;
    this.#session = session;
    this.#clock = clock;
    this.#offers = offers;
    this.#slicer = new Slicer(page.requestUpdate);
    page.parts.add(this);
    session.on('leave', () => this.#slicer.cancel());
  }

  get busy(): boolean {
    return this.#slicer.busy;
  }

  /** From 0 to 1, once the work has taken long enough to deserve a bar. */
  get progress(): number | null {
    return this.#slicer.progress;
  }

  /** What the next run would count as. Nothing if it is refused. */
  get standing(): Standing | undefined {
    return this.standingWith();
  }

  /** The same, for a run that is started with these overrides. */
  standingWith(overrides?: Fields): Standing | undefined {
    const info = this.#next.infoOf(undefined, overrides);
    if (!info) return undefined;
    const attempt = this.#records.results.nextAttempt({ info, repeatable: info.daily });
    const board = [...this.#gates].map((gate) => gate.board?.(info)).find(Boolean);
    return standingOf({ ...info, attempt, board });
  }

  get hasSecrets(): boolean {
    return [...this.#gates].some((gate) => gate.hasSecrets?.());
  }

  /** Whether the start screen is about to give way by itself. */
  get autostarting(): boolean {
    if (this.#session.status !== 'waiting' || !this.#inputs.values.autostart || this.#next.error) return false;
    const isHeld = [...this.#gates].some((gate) => gate.holdsAutostart?.());
    return this.#autostart === 'starting' || (this.#autostart === 'armed' && !isHeld);
  }

  /** Gates are asked in the order in which they were added. */
  addGate(gate: Gate, signal?: AbortSignal): void {
    addUntil(this.#gates, gate, signal);
  }

  /** Has `autostart` start one more run, as on a new day, or none. */
  armAutostart(armed: boolean): void {
    this.#autostart = armed ? 'armed' : 'spent';
  }

  /** The one path to a new run. The current one is abandoned only once the new one is ready. */
  start(options: StartOptions<G> = {}): Promise<boolean> {
    const { reason = 'player', overrides, course, onRefused } = options;
    const begin = (opening: Opening<G>) => {
      this.#lastOverrides = overrides;
      this.#begin(opening, reason);
      if (reason !== 'autostart') this.#offers.replaceAll();
    };
    return this.prepare(this.#newRun(options, reason), begin, (error) => {
      if (onRefused && !isRetryable(error)) onRefused(error);
      else if (overrides || course || this.hasSecrets) this.#report(error, course ? 'replay' : 'options');
      else this.#refuse(error);
    });
  }

  /** Starts a run like the last one, unless the host has changed an input since. */
  playAgain(): Promise<boolean> {
    return this.start({ overrides: this.#next.hasChanged() ? undefined : this.#lastOverrides });
  }

  startOrContinue(reason: StatusReason): Promise<boolean> {
    const saved = this.#offers.runToContinue;
    return saved && !this.#next.error ? this.continue(saved, reason) : this.start({ reason });
  }

  /** Goes on with a stored run. The page has heard of the end of one that was quit, so that gets a new id. */
  continue(listed: SavedRun, reason: StatusReason = 'player'): Promise<boolean> {
    const { runs } = this.#records;
    const saved = runs.latest(listed);
    this.#page.requestUpdate();
    if (!saved) return Promise.resolve(false);
    const begin = (opening: Opening<G>) => {
      this.#lastOverrides = undefined;
      this.recall(opening.run.options);
      if (!wasQuit(saved)) return this.#begin(opening, reason);
      this.#begin({ ...opening, info: continuationOf(opening.info), cause: 'start' }, reason);
      runs.discard(saved);
    };
    return this.prepare(this.#savedRun(saved, reason), begin, (error) => {
      const isNewer = (error as InputError).code === 'future-format';
      if (isNewer || isRetryable(error)) this.#report(error, 'save');
      if (isRetryable(error)) return;
      runs.reject(saved, isNewer);
      this.armAutostart(true);
    });
  }

  /** Begins a run that is no new try, and so passes no gate: a save, paused, or one that the game has made from another. */
  open(task: Task<Opening<G> | undefined>, paused = false): Promise<boolean> {
    const begin = (opening: Opening<G>) =>
      paused ? this.#session.open({ ...opening, paused }, 'restore') : this.#begin(opening, 'player');
    return this.prepare(task, begin, (error) => this.#report(error, 'save'));
  }

  *readSave(save: unknown): Task<Opening<G>> {
    const { openSave } = yield* this.#code.need(loadRecordings);
    return yield* openSave(this.#game, this.#records.results, save);
  }

  /** Inside a task: whether the gates let a run go on that was begun before. */
  *mayContinue(info: RunInfo, reason: StatusReason): Task<boolean> {
    for (const gate of this.#gates) {
      if ((yield* answerOf(gate.passSaved?.({ info, reason, cause: 'continue', isOwn: true }))) === false) return false;
    }
    return true;
  }

  /** Does slow work in slices, and then `onReady` as one change. Resolves to `false` if it is refused or superseded. */
  prepare<Ready>(
    task: Task<Ready | undefined>,
    onReady: (ready: Ready) => void,
    onError: (error: unknown) => void,
  ): Promise<boolean> {
    const { calls } = this.#session;
    return new Promise((resolve) => {
      const conclude = (ok: boolean, work: () => void) =>
        calls.during(() => {
          resolve(ok);
          if (ok) this.armAutostart(false);
          work();
          this.#page.requestUpdate();
        });
      const onDone = (ready: Ready | undefined) => conclude(!!ready, () => ready && onReady(ready));
      const listener = {
        onDone,
        onError: (error: unknown) => conclude(false, () => onError(error)),
        onCancel: () => resolve(false),
      };
      calls.after(() => (this.#page.parts.signal.aborted ? resolve(false) : this.#slicer.run(task, listener)));
    });
  }

  hostUpdated(): void {
    if (!this.#inputs.values.autostart) return this.armAutostart(true);
    const canStart = this.#autostart === 'armed' && !this.#next.previewing && !this.busy && this.#page.visible;
    if (!canStart || !this.autostarting) return;
    this.#autostart = 'starting';
    void this.startOrContinue('autostart').then(() => this.#autostart === 'starting' && this.armAutostart(false));
  }

  /** Another tab may play on, or finish it, while a gate is waited for. */
  *#savedRun(saved: SavedRun, reason: StatusReason): Task<Opening<G> | undefined> {
    const latest = (yield* this.mayContinue(saved.record.run, reason)) && this.#records.runs.latest(saved);
    return latest ? yield* this.readSave(latest.record) : undefined;
  }

  #causeOf({ late, daily }: RunInfo): StartCause {
    if (late) return 'archive';
    return this.#session.played || (daily && this.standing?.kind === 'repeat') ? 'again' : 'play';
  }

  *#newRun({ overrides, course, more }: StartOptions<G>, reason: StatusReason): Task<Opening<G> | undefined> {
    const { rules } = this.#game;
    const given = course && (yield* course);
    if (!given && !this.#next.checkInputs()) return undefined;
    if (!given) yield* this.#next.fetchCode(overrides);
    // The inputs, or the day, may change while a gate is waited for.
    const planNow = () => given?.plan ?? this.#next.plan(overrides);
    const isOwn = !!given || 'seed' in (overrides ?? {});
    const cause = course || more ? 'challenge' : this.#causeOf(planNow().info);
    const answers: Exclude<GateAnswer, false> = {};
    for (const gate of this.#gates) {
      const answer = yield* answerOf(gate.pass?.({ info: planNow().info, reason, cause, isOwn }));
      if (answer === false) return undefined;
      Object.assign(answers, answer, { options: answer?.options ?? answers.options });
    }

    if (!given) yield* this.#next.fetchCode(overrides);
    let plan = planNow();
    if (answers.options && !isOwn) {
      yield* fetchRules(rules, answers.options);
      plan = withOptions(this.#game, plan, rules.options(answers.options));
    }
    // The game may have added options of its own, such as a grade that the player chose.
    yield* fetchRules(rules, plan.options);
    const run = given?.run ?? Run.on(rules, yield* rules.generate(plan.options));
    const attempt = Math.max(plan.info.attempt, this.#records.results.nextAttempt(plan));
    const info = { ...plan.info, attempt, ...(answers.board && { board: answers.board }), ...more?.(plan) };
    return { run, info, cause: 'start', countsAsAttempt: plan.repeatable };
  }

  #begin(opening: Opening<G>, reason: StatusReason): void {
    const isNew = opening.cause === 'start';
    if (reason === 'player') this.#page.scrollIntoView();
    this.#next.settle();
    this.#session.open({ ...opening, untouched: isNew && reason === 'autostart' }, isNew ? reason : 'restore');
    if (reason === 'autostart') this.#clock.holdIfUnfocused();
  }

  #report(error: unknown, field: string): void {
    this.#page.reportError(asInputError(error, field));
  }

  #refuse(error: unknown): void {
    this.#next.refuseOptions(error);
    this.#next.checkInputs();
  }
}
