import { isObject } from '../../../core/json.js';
import type { DispatchResult, GameTypes } from '../../../core/types.js';
import { Emitter } from '../Emitter.js';
import { wordsOf, type GameBasics } from '../game.js';
import type { NextRun } from '../options/NextRun.js';
import type { BoardEntry } from '../options/runInfo.js';
import type { GameEventMap, GameStatus, StatusReason } from '../page/events.js';
import type { Page } from '../page/Page.js';
import type { Translate } from '../texts/text.js';
import { CallQueue } from './CallQueue.js';
import { PlayedRun, type Opening } from './PlayedRun.js';
import type { Ending, Recorder } from './Recorder.js';
import { Reporter } from './Reporter.js';
import type { SessionEvents } from './sessionEvents.js';
import type { Showing } from './Showing.js';
import { standingOf } from './standing.js';
import { restingTrigger, statusAfter, type Trigger } from './transitions.js';

export const NOT_RUNNING = { ok: false, reason: 'not-running' } as const;

/** The run, any replay that lies over it, and the status. Each command is one change, and waits for any under way. */
export class Session<G extends GameTypes> extends Emitter<SessionEvents<G>> {
  readonly calls = new CallQueue(() => this.#settle());
  readonly report: Reporter;
  /** The game's `steps`. */
  steps = (action: G['action']): Iterable<G['action']> => [action];

  readonly #game: GameBasics<G>;
  readonly #page: Page;
  readonly #t: Translate;
  readonly #next: NextRun<G>;
  readonly #recorder: Recorder<G>;
  #status: GameStatus = 'waiting';
  #played?: PlayedRun<G>;
  /** The run that the events name, which outlasts a quit by its last events. */
  #named?: PlayedRun<G>;
  #replay?: Showing<G>;
  #ending?: Ending;

  constructor(game: GameBasics<G>, page: Page, t: Translate, next: NextRun<G>, recorder: Recorder<G>) {
    super();
    this.#game = game;
    this.#page = page;
    this.#t = t;
    this.#next = next;
    this.#recorder = recorder;
    this.report = new Reporter(page, this.fire, () => this.score);
    page.on('error', ({ field, message }) => {
      const fire = () => this.fire('game-error', { field, message });
      const { ownerDocument } = page.host;
      // The script that listens may stand below the tag.
      if (ownerDocument.readyState === 'loading')
        ownerDocument.addEventListener('DOMContentLoaded', fire, { once: true });
      else fire();
    });
  }

  get status(): GameStatus {
    return this.#status;
  }

  /** The player's run, also while a replay lies over it. */
  get played(): PlayedRun<G> | undefined {
    return this.#played;
  }

  get replay(): Showing<G> | undefined {
    return this.#replay;
  }

  /** The last run's ending. It outlives a quit, until the next run. */
  get ending(): Ending | undefined {
    return this.#ending;
  }

  /** The sim to draw: the replay's, the run's or the start screen's. Never change it. */
  get sim(): G['sim'] | undefined {
    return this.#replay?.sim ?? this.#played?.run.sim ?? this.#next.scene;
  }

  get score(): number {
    const { run } = this.#replay ?? this.#played ?? {};
    if (!run) return 0;
    if (run.ended && this.#replay?.isAtEndOfRun !== false) return run.summary().score;
    return this.#game.liveScore?.(this.sim!) ?? run.rules.summary(this.sim!).score;
  }

  /** Whether the run would be given a result if it were quit now. */
  get wouldCount(): boolean {
    return !!this.#played && this.#recorder.endingOf(this.#played.run, this.#played.info).counts;
  }

  /** Whether time should pass. */
  get running(): boolean {
    return this.#replay?.playing ?? this.#status === 'started';
  }

  /** Fires a DOM event that names the current run. A call from its listeners waits for the change to end. */
  readonly fire = (type: keyof GameEventMap, fields: object = {}): void => {
    const { info, untouched } = this.#named ?? {};
    const identity = { game: this.#game.rules.game, run: info?.id ?? null, seed: info?.seed ?? null };
    const detail = { ...identity, ...(untouched && { untouched }), ...fields };
    this.calls.during(() =>
      this.#page.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
    );
  };

  /** Inside a change: makes a run the current one, abandoning any other. */
  open(opening: Opening<G>, reason: StatusReason): void {
    const { run, info, cause, paused, untouched } = opening;
    this.#show(undefined);
    if (info.id !== this.#played?.info.id) this.#abandon(reason);
    this.emit('open');
    this.#played = new PlayedRun(opening);
    this.#named = this.#played;
    this.#ending = run.ended ? this.#recorder.endingOf(run, info) : undefined;
    if (!run.ended && !untouched) this.#claim();
    this.#move(run.ended || paused ? restingTrigger(run) : 'start', reason);
    this.emit('jump', run.sim, run.ended ? 'seek' : cause);
    this.report.score(cause);
  }

  /** The player has done something, which starts a clock that waits, and makes a run that began by itself theirs. */
  touch(): void {
    this.calls.during(() => {
      this.emit('touch');
      if (!this.#played?.untouched || this.#played.run.ended) return;
      this.#claim();
      this.fire('game-moment', { kind: 'first-input' });
    });
  }

  /** Brings the run up to this moment. */
  catchUp(): void {
    this.calls.during(() => this.emit('catch-up'));
  }

  /** Plays one engine action. */
  act(action: G['action']): DispatchResult {
    if (this.#status !== 'started') return NOT_RUNNING;
    // From a listener the action waits its turn, so a copy of the run says now what will become of it.
    let result = this.calls.busy ? this.#played!.predict(action) : NOT_RUNNING;
    this.calls.after(() => {
      this.touch();
      this.catchUp();
      result = this.play(action);
    });
    return result;
  }

  /** Inside a change: plays an action at once, as no input of the player's. */
  play(action: G['action']): DispatchResult {
    if (this.#status !== 'started') return NOT_RUNNING;
    const { run } = this.#played!;
    let result: DispatchResult = { ok: true };
    for (const step of isObject(action) ? this.steps(action) : [action]) {
      const stepped = run.dispatch(step);
      if (stepped.ok) this.#tellStep(run.sim, step);
      else if (step === action || step.kind === action.kind) result = stepped;
      if (run.ended || !result.ok) break;
    }
    this.#afterPlay();
    return result;
  }

  /** Inside a change: passes whole milliseconds of game time, in the replay or the run. */
  advance(ms: number): void {
    const replay = this.#replay;
    if (replay) replay.advance(ms, (action) => this.emit('step', replay.sim, action));
    else if (ms) this.play({ kind: 'advance', ms } as G['action']);
    this.#page.requestUpdate();
  }

  /** Changes the sim on show by other means than a step, such as a seek or a rewind. `work` returns whether it did. */
  jump(work: () => boolean): void {
    this.calls.after(() => {
      if (!work()) return;
      this.emit('jump', this.sim!, 'seek');
      this.#afterPlay();
    });
  }

  /** Lowers the run's standing for an aid that the rules do not see, such as slow motion. */
  markAssisted(): void {
    this.#played?.run.markAssisted();
    this.lowerStanding();
  }

  /** Looks at the run's standing again. `board` is a leaderboard's news of the run's ticket. */
  lowerStanding(board?: BoardEntry): void {
    const played = this.#played;
    if (!played || this.#ending) return;
    if (!played.lower({ attempt: this.#recorder.results.attemptOf(played.info), board })) return;
    this.emit('standing', played.standing);
    if (played.info.board) this.fire('game-moment', { kind: 'standing', standing: played.standing });
    this.#page.requestUpdate();
  }

  pause(reason: StatusReason): void {
    this.calls.after(() => {
      this.catchUp();
      this.emit('pause', reason);
      if (this.#replay) this.#replay.playing = false;
      this.#move('pause', reason);
    });
  }

  /** After a replay's end, this goes back to the run that was kept. */
  resume(reason: StatusReason): void {
    this.calls.after(() => {
      if (this.#replay?.finished) this.#closeReplay(reason);
      if (this.#replay) this.#replay.playing = true;
      if (this.#status === 'paused') this.emit('resume', reason);
      this.#move('resume', reason);
    });
  }

  /** Inside a change: lays a replay over the run, if there is one. */
  watch(replay: Showing<G>, reason: StatusReason): void {
    this.catchUp();
    this.#show(replay);
    this.emit('watch', true);
    this.emit('jump', replay.sim, 'seek');
    this.#move('watch', reason);
  }

  /** Leaves a replay for whatever was there before it. */
  stopWatching(reason: StatusReason): void {
    this.calls.after(() => this.#closeReplay(reason));
  }

  /** Returns to `waiting` from any status. With `keepsRun`, a run that the player has touched is not ended. */
  quit(reason: StatusReason, keepsRun = false): void {
    this.calls.after(() => {
      this.catchUp();
      this.#show(undefined);
      const keeps = keepsRun && !this.#played?.untouched;
      this.emit('leave', keeps);
      if (keeps) this.report.endLevel(false);
      else this.#abandon(reason);
      this.#played = undefined;
      this.#move('quit', reason);
      this.#named = undefined;
    });
  }

  #claim(): void {
    this.#played!.claim(this.#recorder.results);
    this.emit('claim');
  }

  #tellStep(sim: G['sim'], action: G['action']): void {
    const byPlayer = action.kind !== 'advance';
    const played = this.#played!;
    if (byPlayer && !played.standing.assisted && played.run.summary().assisted) this.lowerStanding();
    this.emit('step', sim, action);
    this.emit('played', sim, action);
    this.report.score(byPlayer ? 'play' : 'time');
  }

  #afterPlay(): void {
    if (this.#status === 'started' && this.#played!.run.ended) this.#end('rules');
    this.#page.requestUpdate();
  }

  #show(replay: Showing<G> | undefined): void {
    this.#replay = replay;
    this.report.muted = !!replay;
  }

  #closeReplay(reason: StatusReason): void {
    if (!this.#replay) return;
    this.#show(undefined);
    this.emit('watch', false);
    if (this.sim) this.emit('jump', this.sim, 'seek');
    this.#move(restingTrigger(this.#played?.run), reason);
  }

  #move(trigger: Trigger, reason: StatusReason): void {
    const previous = this.#status;
    this.#status = statusAfter(previous, trigger);
    this.#page.requestUpdate();
    if (this.#status !== previous) this.fire('game-status', { status: this.#status, previous, reason });
  }

  #abandon(reason: StatusReason): void {
    if (this.#played && !this.#played.run.ended) this.#end(reason);
  }

  #end(reason: StatusReason): void {
    const played = this.#played!;
    const { run } = played;
    const summary = run.summary();
    played.lower({ attempt: this.#recorder.results.attemptOf(played.info) });
    this.report.score(summary.reason, summary.score);
    this.emit('end', summary, run, reason);
    this.report.endLevel(false);

    const ending = this.#recorder.endingOf(run, played.info);
    if (played.untouched) ending.counts = false;
    else this.#recorder.record(run, played.info, ending);
    this.#ending = ending;
    const { result } = ending;
    const { title: message, shared } = wordsOf(this.#game, this.#t, result);
    this.#page.announce(`${message} ${shared}`);
    this.emit('ended', ending);

    if (!run.ended) this.#played = undefined;
    this.#move(restingTrigger(this.#played?.run), reason);
    const account = { rating: result.rating, attempt: result.attempt, standing: standingOf(result) };
    this.fire('game-over', { ...summary, ...account, message, replay: run.replay(), ...this.report.detail });
    this.#named = this.#played;
  }

  #settle(): void {
    this.#played?.forgetPredictions();
    this.emit('idle');
  }
}
