import type { GameTypes } from '../../../core/types.js';
import { freshId } from '../options/seeds.js';
import type { StatusReason } from '../page/events.js';
import { windowOf, type Part } from '../page/host.js';
import type { Page } from '../page/Page.js';
import type { Records } from '../store/gameRecords.js';
import { reachOf, reachOfLog, SAVED_RUN, type SavedRun } from '../store/savedRuns.js';
import type { Place } from './Place.js';
import type { PlayedRun } from './PlayedRun.js';
import type { Recorder } from './Recorder.js';
import type { Session } from './Session.js';

/** The time between two saves of a run that is only ticking, or moving in real time. */
const SAVE_EVERY_MS = 3000;

/** What another tab has done with the current run: finished it, or taken a copy of it further. */
export type Elsewhere = { finished: true } | { finished: false; copy: SavedRun; hasMoreMoves: boolean };

/** Keeps the current run stored. It writes only what has changed, so an idle tab never passes for the newest. */
export class Autosave<G extends GameTypes> implements Part {
  readonly #page: Page;
  readonly #records: Records;
  readonly #recorder: Recorder<G>;
  readonly #session: Session<G>;
  readonly #place: Place;
  #current?: { played: PlayedRun<G>; prefix: string | null; name: string; since: number };
  /** When it was last saved for the time that had passed, by the game's clock and by the real one. */
  #savedAt = { gameMs: 0, realMs: -Infinity };
  #changed = false;
  #due = false;

  constructor(
    realTime: boolean,
    page: Page,
    records: Records,
    recorder: Recorder<G>,
    session: Session<G>,
    place: Place,
  ) {
    this.#page = page;
    this.#records = records;
    this.#recorder = recorder;
    this.#session = session;
    this.#place = place;
    page.parts.add(this);
    session.on('open', () => this.#drop());
    session.on('claim', () => this.#track(session.played!));
    session.on('played', (_, { kind }) => this.#noteChange(kind !== 'advance' && !realTime));
    session.on('jump', (_, cause) => cause === 'seek' && session.status === 'started' && this.#noteChange(!realTime));
    session.on('standing', () => this.#noteChange(true));
    session.on('pause', () => this.flush());
    session.on('watch', () => this.flush());
    session.on('leave', (keepsRun) => keepsRun && this.#leave());
    session.on('end', (_, run, reason) => this.#end(reason));
  }

  get elsewhere(): Elsewhere | undefined {
    if (!this.#current) return undefined;
    const { runs, results } = this.#records;
    const { played, name, since } = this.#current;
    const reach = reachOfLog(played.run.log);
    const copy = runs.aheadOf(played.info.id, reach);
    // This sitting's own copy is ahead after a rewind, and an older copy after the host has loaded an earlier save.
    if (copy && copy.name !== name && copy.record.savedAt > since) {
      return { finished: false, copy, hasMoreMoves: reachOf(copy).moves !== reach.moves };
    }
    return results.ofRun(played.info.id).some(({ finishedAt }) => finishedAt > since) ? { finished: true } : undefined;
  }

  /** Another tab may have played. A run in which it has made moves pauses, so that the player is told before making others. */
  yieldToOtherTab(): void {
    this.#session.lowerStanding();
    const elsewhere = this.#session.status === 'started' ? this.elsewhere : undefined;
    if (elsewhere && !elsewhere.finished && elsewhere.hasMoreMoves) this.#session.pause('blur');
    this.#page.requestUpdate();
  }

  /** Stores the run now, if it has changed. */
  flush(): void {
    this.#due = false;
    if (!this.#current) return;
    const { played, prefix, name } = this.#current;
    // The host may have changed the namespace, or turned storage off.
    if (prefix !== this.#records.store.prefix) {
      this.#drop();
      this.#track(played);
    } else if (this.#changed) {
      this.#changed = !this.#write(name, played);
      this.#recorder.recordScoreSoFar(played.run, played.info);
    }
  }

  hostConnected(signal: AbortSignal): void {
    const saveNow = () => {
      this.#session.catchUp();
      this.flush();
    };
    windowOf(this.#page.host).addEventListener('pagehide', saveNow, { signal });
  }

  hostUpdated(): void {
    if (this.#due) this.flush();
  }

  #track(played: PlayedRun<G>): void {
    const { store, runs } = this.#records;
    const name = `run:${freshId()}`;
    this.#current = { played, prefix: store.prefix, name, since: Date.now() };
    this.#savedAt = { gameMs: played.run.rules.clock(played.run.sim), realMs: -Infinity };
    this.#changed = true;
    this.flush();
    this.#place.rememberRun(played.info.id);
    runs.prune(name);
  }

  /** What is urgent is saved after the next render, and anything else in time. */
  #noteChange(isUrgent: boolean): void {
    const run = this.#current?.played.run;
    if (!run) return;
    const now = { gameMs: run.rules.clock(run.sim), realMs: performance.now() };
    const isOverdue = Math.min(now.gameMs - this.#savedAt.gameMs, now.realMs - this.#savedAt.realMs) >= SAVE_EVERY_MS;
    if (isOverdue) this.#savedAt = now;
    this.#changed = true;
    this.#due ||= isOverdue || isUrgent;
  }

  #write(name: string, { run, info, standing }: PlayedRun<G>): boolean {
    const extra = { place: this.#place.claim(), ...(standing.assisted && { assisted: true }) };
    return this.#records.store.write(SAVED_RUN, name, this.#recorder.textOf(run, info, extra));
  }

  /** Stops storing the run, and leaves it stored as it is now. */
  #leave(): void {
    this.flush();
    this.#current = undefined;
  }

  #drop(): void {
    const current = this.#current;
    this.#current = undefined;
    // What was in memory has moved with the store.
    if (current) this.#records.store.remove(current.name, current.prefix ?? undefined);
  }

  /** The run is over, so its copies go. One that was quit is kept apart, in case that was a slip. */
  #end(reason: StatusReason): void {
    const played = this.#current?.played;
    if (!played) return;
    const { run, info } = played;
    this.#drop();
    this.#records.runs.discardUpTo(info.id, reachOfLog(run.log));
    // A page that quits a run without a move in it has taken nothing from the player.
    const isWorthKeeping = reason === 'player' || played.hasMoves || played.isAtStake;
    if (run.ended || !isWorthKeeping) return;
    const name = `quit:${freshId()}`;
    this.#write(name, played);
    this.#records.runs.prune(name);
  }
}
