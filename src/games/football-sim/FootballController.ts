import { GameController, type GameStatus, type Host } from '../../shell/index.js';
import type { FootballTypes } from './engine/simTypes.js';
import type { Both, MatchState } from './engine/types.js';
import type { FootballPlay } from './FootballPlay.js';
import { football } from './game.js';

/** The match's state, if there is a match, with the controller's own. */
export interface FootballState extends Partial<MatchState> {
  score: Both<number>;
  paused: boolean;
  status: GameStatus;
}

/** Plays football in any Lit host. `inputs` are those of `<football-sim>`, by their property names. */
export class FootballController extends GameController<FootballTypes, FootballPlay> {
  readonly #subscriptions = new AbortController();

  constructor(host: Host, inputs: object = {}) {
    super(host, football, inputs);
  }

  /** Abandons the match and returns to `waiting`. */
  stop(): void {
    this.quit();
  }

  togglePause(): void {
    if (this.getState().paused) this.resume();
    else this.pause();
  }

  /** Goes back to 0–0 and the kick-off, watched or played as before. A paused match stays paused. */
  resetGame(): Promise<boolean> {
    const { run, session, play } = this.shell;
    if (!run) return Promise.resolve(false);
    const restarting = new AbortController();
    if (this.status === 'paused') session.on('claim', () => this.pause(), restarting.signal);
    return play.restart('api').finally(() => restarting.abort());
  }

  getState(): FootballState {
    const { status, session } = this.shell;
    const paused = session.replay ? !session.replay.playing : status === 'paused';
    return { score: { home: 0, away: 0 }, ...this.state, paused, status };
  }

  /** Calls back after each goal and each change of status. Returns a function that ends this. */
  onStateChange(callback: (state: FootballState) => void): () => void {
    const { host } = this.shell;
    const types = ['game-status', 'game-score'];
    const listener = (event: Event) => {
      if (event.composedPath()[0] === host) callback(this.getState());
    };
    for (const type of types) host.addEventListener(type, listener, { signal: this.#subscriptions.signal });
    return () => types.forEach((type) => host.removeEventListener(type, listener));
  }

  /** Stops for good: drops the callbacks, abandons the match and leaves the host. */
  destroy(): void {
    this.#subscriptions.abort();
    this.quit();
    this.shell.page.parts.close();
    this.shell.host.removeController(this);
  }
}
