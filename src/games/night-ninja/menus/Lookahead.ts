import { Slicer, type Part, type Shell } from '../../../shell/index.js';
import { generateNextLevel } from '../nights.js';
import type { NinjaTypes } from '../engine/createRules.js';
import { hasListedNext, isFinal, type Sim } from '../engine/sim.js';
import { rememberWin } from '../engine/snapshot.js';
import { search, type Win } from '../engine/solver.js';
import type { NinjaLevel } from '../engine/types.js';
import { hintMark } from './hintMark.js';

export interface LookaheadListener {
  /** The solver has something new to say. */
  onAdvice(): void;
  onLevel(): void;
}

/** What is worked out in slices while the player thinks: the way on from here, and an endless run's next level. */
export class Lookahead implements Part {
  /** The next level of an endless run, once it is ready. */
  #level?: NinjaLevel;

  readonly #shell: Shell<NinjaTypes>;
  readonly #listener: LookaheadListener;
  readonly #solver = new Slicer();
  readonly #generator = new Slicer(() => this.#shell.host.requestUpdate());
  /** The sim that the work is for. */
  #sim?: Sim;
  /** The last win that was found on this level, which serves for as long as the player keeps to it. */
  #win?: Win;
  #advice?: number | null;
  #hasGivenUp = false;

  constructor(shell: Shell<NinjaTypes>, listener: LookaheadListener) {
    this.#shell = shell;
    this.#listener = listener;
    shell.page.parts.add(this);
  }

  /** The first move of a shortest win from here; `null` if there is none, and `undefined` while that is not known. */
  get advice(): number | null | undefined {
    return this.#sim?.trail === this.#shell.sim?.trail ? this.#advice : undefined;
  }

  /** That move, drawn for the board. */
  get mark(): unknown {
    const { advice } = this;
    return typeof advice === 'number' ? hintMark(this.#sim!.world, this.#sim!.trail.spot, advice) : undefined;
  }

  /** Whether the search from here went past its limit, so that there is no advice to come. */
  get hasGivenUp(): boolean {
    return this.#hasGivenUp && this.#sim?.trail === this.#shell.sim?.trail;
  }

  /** How far the next level has come. */
  get progress(): number {
    return this.#generator.progress ?? 0;
  }

  /** The next level, if it is ready and follows this sim's. */
  levelAfter(sim: Sim): NinjaLevel | undefined {
    return this.#sim?.world === sim.world ? this.#level : undefined;
  }

  /** After the render, so that a move is drawn first and a burst of moves costs one search. */
  hostUpdated(): void {
    const { status, takesInput, run, host } = this.#shell;
    const sim = host.isConnected && status !== 'waiting' ? this.#shell.sim : undefined;
    const before = this.#sim;
    if (sim?.world !== before?.world) this.hostDisconnected();
    this.#sim = sim;
    if (!sim) return;
    if (sim.trail !== before?.trail) this.#solve(sim, this.#advice === null);
    if (!takesInput || run!.ended) return this.#generator.cancel();
    if (this.#level || this.#generator.busy || !sim.definition.endless || hasListedNext(sim) || isFinal(sim)) return;
    const ready = (level: NinjaLevel) => {
      this.#level = level;
      this.#listener.onLevel();
    };
    this.#generator.run(generateNextLevel(sim), { onDone: ready, onError: reportError });
  }

  hostDisconnected(): void {
    this.#solver.cancel();
    this.#generator.cancel();
    this.#sim = undefined;
    this.#win = undefined;
    this.#advice = undefined;
    this.#level = undefined;
  }

  #solve(sim: Sim, wasStuck: boolean): void {
    const { world, trail, status } = sim;
    this.#solver.cancel();
    this.#advice = undefined;
    this.#hasGivenUp = false;
    if (status !== 'playing') return;
    const found = (win: Win | null | undefined) => {
      rememberWin(sim, win);
      this.#win = win ?? this.#win;
      this.#hasGivenUp = win === undefined;
      this.#advice = win && win.moves[win.spots.indexOf(trail.spot)];
      // Being stuck is news only once.
      if (wasStuck && win === null) this.#shell.host.requestUpdate();
      else this.#listener.onAdvice();
    };
    if (this.#win?.spots.includes(trail.spot)) found(this.#win);
    else this.#solver.run(search(world, trail.spot), { onDone: found, onError: reportError });
  }
}
