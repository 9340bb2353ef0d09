import type { GameEventMap } from '../page/events.js';
import type { Page } from '../page/Page.js';

export interface Level {
  level: number;
  name: string;
  [figure: string]: unknown;
}

/** Where a game tells the page what has happened. It is silent during a replay, so a game need never ask. */
export class Reporter {
  /** Set by the session. */
  muted = false;

  readonly #fire: (type: keyof GameEventMap, fields: object) => void;
  readonly #page: Page;
  readonly #currentScore: () => number;
  #reportedScore = 0;
  #openLevel?: Level;
  #detail: object = {};

  constructor(page: Page, fire: (type: keyof GameEventMap, fields: object) => void, currentScore: () => number) {
    this.#page = page;
    this.#fire = fire;
    this.#currentScore = currentScore;
  }

  /** The game's own fields for `game-score` and `game-over`. */
  get detail(): object {
    return this.#detail;
  }

  set detail(fields: object) {
    if (!this.muted) this.#detail = fields;
  }

  /** Fires `game-moment`. */
  moment(kind: string, fields?: object): void {
    if (!this.muted) this.#fire('game-moment', { kind, ...fields });
  }

  /** Opens a level, first closing as unsuccessful any that is open. */
  startLevel(level: Level): void {
    if (this.muted) return;
    this.endLevel(false);
    this.#openLevel = level;
    this.#fire('game-level', { ...level, phase: 'start', success: null });
  }

  /** Closes the open level, if there is one. The shell does so as unsuccessful when a run ends. */
  endLevel(success: boolean, figures?: object): void {
    const level = this.#openLevel;
    if (!level || this.muted) return;
    this.#openLevel = undefined;
    this.#fire('game-level', { ...level, ...figures, phase: 'end', success });
  }

  /** Fires `game-score` if the score has changed. The shell does so after each step, with a vaguer reason. */
  score(reason: string, score = this.#currentScore()): void {
    if (score !== this.#reportedScore) this.exactScore(reason, score);
  }

  /** Fires `game-score` with this score, even if it is the same as before. */
  exactScore(reason: string, score: number): void {
    if (this.muted) return;
    const delta = score - this.#reportedScore;
    this.#reportedScore = score;
    this.#fire('game-score', { score, delta, reason, ...this.#detail });
  }

  /** Tells a screen reader what only somebody who is playing needs to hear. */
  narrate(text: string): void {
    if (!this.muted) this.#page.announce(text);
  }
}
