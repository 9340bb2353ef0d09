import type { Sim } from '../../../games/football-sim/engine/simTypes.js';
import { Emitter } from '../../../shell/kernel/Emitter.js';
import { windowOf } from '../../../shell/kernel/page/host.js';
import type { GameShell } from '../../GameLink.js';
import type { Career } from './Career.js';
import { liveOf, resultOf, type MatchRun } from './runs.js';
import type { Live } from './saved.js';

const SAVE_EVERY_MS = 5000;

/** A match of a competition, and the run in the game that is it. */
export interface Held extends Pick<Live, 'id' | 'run' | 'choices'> {
  career: Career;
  edition: string;
  match: MatchRun;
}

interface LiveEvents {
  change: [];
  /** Its result is stored. */
  result: [held: Held];
  /** Another tab has taken it further, or ended it. */
  overtaken: [];
}

const goalsIn = (match: MatchRun): number => (match.sim as Sim).sides.reduce((sum, { goals }) => sum + goals, 0);

/** Stores the competition's match as the game plays it. Quitting and reloading leave it where it was, goals and all. */
export class LiveMatch extends Emitter<LiveEvents> {
  readonly #shell: GameShell;
  #held?: Held;
  #ended?: Held;
  #saved = { at: 0, goals: 0 };

  constructor(shell: GameShell, signal: AbortSignal) {
    super();
    this.#shell = shell;
    const { session, host } = shell;
    session.on('played', () => this.#onPlayed(), signal);
    for (const type of ['pause', 'resume', 'watch'] as const) session.on(type, () => this.save(), signal);
    session.on('leave', () => this.#release(), signal);
    session.on('open', () => this.#release(), signal);
    session.on('end', () => this.#release(), signal);
    session.on('ended', () => this.forgetCopies(this.#ended?.run), signal);
    windowOf(host).addEventListener('pagehide', () => this.save(), { signal });
    signal.addEventListener('abort', () => this.save());
  }

  /** While the game has it. */
  get held(): Held | undefined {
    return this.#held;
  }

  /** The last that the game played to its end. */
  get ended(): Held | undefined {
    return this.#ended;
  }

  /** Takes up the game's run, if it is the match in progress and is no older than what is stored. */
  recognise(career: Career): void {
    const { played } = this.#shell.session;
    const run = played && (played.info.continues ?? played.info.id);
    if (!played || this.#held || !career.isLive(run!, played.run.log)) return;
    const { id, choices } = career.saved.live!;
    this.#held = { career, edition: career.edition, id, run: run!, choices, match: played.run };
    if (played.run.ended) this.#release();
    this.emit('change');
  }

  save(): void {
    const held = this.#held;
    if (!held || held.match.ended) return;
    this.#saved = { at: performance.now(), goals: goalsIn(held.match) };
    if (!held.career.keep(liveOf(held.match, held))) this.#giveUp();
  }

  /** Something has changed in storage. */
  check(): void {
    const held = this.#held;
    if (held && !held.career.isLive(held.run, held.match.log)) this.#giveUp();
  }

  /** The competition keeps the log, so the game's own saves and replay of a match that is over only take room. */
  forgetCopies(run?: string): void {
    const { runs, replays, store } = this.#shell;
    if (!run) return;
    for (const saved of runs.saved) if (saved.record.run.id === run) runs.discard(saved);
    for (const { name, record } of replays.all) if (record.run.id === run) store.remove(name);
  }

  #onPlayed(): void {
    if (!this.#held) return;
    const { at, goals } = this.#saved;
    if (goalsIn(this.#held.match) !== goals || performance.now() - at >= SAVE_EVERY_MS) this.save();
  }

  #release(): void {
    const held = this.#held;
    if (!held) return;
    const { career, match, id } = held;
    const live = liveOf(match, held);
    this.#held = undefined;
    if (!match.ended) career.keep(live);
    else if (career.record(id, resultOf(match), live.rules, live)) {
      this.#ended = held;
      this.emit('result', held);
    }
    this.emit('change');
  }

  #giveUp(): void {
    this.#held = undefined;
    this.#shell.session.quit('api');
    this.emit('overtaken');
  }
}
