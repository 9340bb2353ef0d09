import type { GameEventMap } from '../page/events.js';

export interface Level {
  level: number;
  name: string;
  [figure: string]: unknown;
}

/** Where a game tells the page what has happened. A replay's reporter is silent, so a game need never ask. */
export interface Reporter {
  /** Fires `game-moment`. */
  moment(kind: string, fields?: object): void;
  /** Opens a level, first closing as unsuccessful any that is open. */
  startLevel(level: Level): void;
  /** Closes the open level, if there is one. The shell does so as unsuccessful when a run ends. */
  endLevel(success: boolean, figures?: object): void;
  /** Fires `game-score` if the score has changed. The shell does so after each step, with a vaguer reason. */
  score(reason: string): void;
  /** Fires `game-score` with this score, even if it is the same as before. */
  exactScore(reason: string, score: number): void;
  /** Tells a screen reader what only somebody who is playing needs to hear. */
  narrate(text: string): void;
}

const ignore = () => {};

export const SILENT_REPORTER: Reporter = {
  moment: ignore,
  startLevel: ignore,
  endLevel: ignore,
  score: ignore,
  exactScore: ignore,
  narrate: ignore,
};

export interface ReporterContext {
  emit(type: keyof GameEventMap, fields: object): void;
  announce(text: string): void;
  currentScore(): number;
  /** The game's own fields for `game-score`. */
  scoreDetail(): object | undefined;
}

/** Fires the events of play. It remembers the score and the level that the page last heard of. */
export class LiveReporter implements Reporter {
  #reportedScore = 0;
  #openLevel?: Level;
  readonly #context: ReporterContext;

  constructor(context: ReporterContext) {
    this.#context = context;
  }

  moment(kind: string, fields?: object): void {
    this.#context.emit('game-moment', { kind, ...fields });
  }

  startLevel(level: Level): void {
    this.endLevel(false);
    this.#openLevel = level;
    this.#context.emit('game-level', { ...level, phase: 'start', success: null });
  }

  endLevel(success: boolean, figures?: object): void {
    const level = this.#openLevel;
    if (!level) return;
    this.#openLevel = undefined;
    this.#context.emit('game-level', { ...level, ...figures, phase: 'end', success });
  }

  score(reason: string, score = this.#context.currentScore()): void {
    if (score !== this.#reportedScore) this.exactScore(reason, score);
  }

  exactScore(reason: string, score: number): void {
    const delta = score - this.#reportedScore;
    this.#reportedScore = score;
    this.#context.emit('game-score', { score, delta, reason, ...this.#context.scoreDetail() });
  }

  narrate(text: string): void {
    this.#context.announce(text);
  }
}
