import type { RunInfo } from '../../../shell/kernel/options/runInfo.js';
import type { Ending } from '../../../shell/kernel/session/Recorder.js';
import { standingOf } from '../../../shell/kernel/session/standing.js';
import type { GameShell } from '../../GameLink.js';
import type { Board } from '../service/Board.js';
import { stateOf, type Entry } from '../service/Entries.js';
import { adoptOldRuns } from './adoptOldRuns.js';

/** A run that was quit and gone back to is still the same try. */
export const firstIdOf = ({ id, continues }: Pick<RunInfo, 'id' | 'continues'>): string => continues ?? id;

/** Keeps a ticket and its run's standing in step, whichever falls first, and hands in the result. */
export class RankedRun {
  readonly #shell: GameShell;
  readonly #board: Board;
  /** The entry whose run is about to begin. */
  #reserved?: Entry;

  constructor(shell: GameShell, board: Board, signal: AbortSignal) {
    this.#shell = shell;
    this.#board = board;
    const { session } = shell;
    session.on('jump', (_, cause) => cause !== 'seek' && this.#onOpened(cause === 'start'), signal);
    session.on('standing', () => this.#forfeitIfAssisted(), signal);
    session.on('ended', (ending) => this.#handIn(ending), signal);
    board.on('change', () => adoptOldRuns(shell, board.client.entries), signal);
    board.on('change', () => this.#lowerLostRuns(), signal);
  }

  /** The ticket is used only once its run has really begun. */
  reserve(entry: Entry): void {
    this.#reserved = entry;
  }

  forfeit(entry: Entry): void {
    this.#board.client.entries.change(entry, { forfeit: 'due' });
    void this.#board.sync();
  }

  #entryOf(info: Pick<RunInfo, 'id' | 'continues'>): Entry | undefined {
    return this.#board.client.entries.ofRun(firstIdOf(info));
  }

  #holdsTicket(info: RunInfo): boolean {
    const entry = this.#entryOf(info);
    if (!entry || stateOf(entry) !== 'started') return false;
    return entry.holder !== this.#board.client.holder || this.#board.stateOn(entry.date) === 'started';
  }

  #onOpened(isNew: boolean): void {
    const { entries } = this.#board.client;
    const info = this.#shell.session.played?.info;
    const reserved = isNew && this.#reserved;
    this.#reserved = undefined;
    // Another tab may have begun since the ticket came.
    if (reserved && info?.board === 'ticket' && !info.continues && stateOf(entries.change(reserved)) === 'open') {
      entries.change(reserved, { run: info.id, startedAt: Date.now() });
    }
    this.#forfeitIfAssisted();
    this.#lowerLostRuns();
  }

  #forfeitIfAssisted(): void {
    const { played } = this.#shell.session;
    const entry = played?.standing.assisted && this.#entryOf(played.info);
    if (entry && stateOf(entry) === 'started') this.forfeit(entry);
  }

  /** A try may be finished, forfeited or deleted in another tab, or on another device. */
  #lowerLostRuns(): void {
    const { session, runs } = this.#shell;
    const isLost = (info: RunInfo) => info.board === 'ticket' && !this.#holdsTicket(info);
    const { played } = session;
    // An aid is the better reason to give for a run that has had one.
    if (played && !played.standing.assisted && isLost(played.info)) session.lowerStanding('spent');
    for (const saved of runs.saved) {
      const { run, assisted } = saved.record;
      const isThisBoards = run.daily && this.#board.stateOn(`${run.seed}`) !== 'open';
      if (run.id !== played?.info.id && !assisted && isThisBoards && isLost(run)) runs.setBoard(saved, 'spent');
    }
  }

  #handIn({ result, counts, info }: Ending): void {
    const entry = info && this.#entryOf(info);
    const run = this.#shell.session.played?.run;
    if (!entry || !run || !counts || standingOf(result).board !== 'ranked' || stateOf(entry) !== 'started') return;
    // Of the runs that are quit, the service takes those that have points.
    if (result.outcome === 'abandoned' && !result.score) return;
    this.#board.client.entries.change(entry, { unsent: run.replay(), elapsedMs: Date.now() - entry.startedAt! });
    void this.#board.sync();
  }
}
