import type { Json } from '../../../core/json.js';
import type { Seed } from '../../../core/random.js';
import type { Outcome, Replay } from '../../../core/types.js';

export type GameStatus = 'waiting' | 'started' | 'paused' | 'game-won' | 'game-over' | 'replaying';

export type StatusReason = 'player' | 'api' | 'autostart' | 'restore' | 'blur' | 'hidden' | 'detached' | 'rules';

export interface GameDetail {
  /** The tag. */
  game: string;
  /** The run's id; `null` before a run exists. */
  run: string | null;
  /** The seed as resolved at the start; `null` before a run exists. */
  seed: Seed | null;
  /** Set while an autostarted run has had no input. The `game-moment` `first-input` ends that. */
  untouched?: boolean;
}

export interface GameStatusDetail extends GameDetail {
  status: GameStatus;
  previous: GameStatus;
  reason: StatusReason;
}

export interface GameScoreDetail extends GameDetail {
  score: number;
  delta: number;
  reason: string;
  /** In `football-sim`. */
  goals?: { home: number; away: number };
}

/** What a run counts as. */
export interface Standing {
  /** The first try at its puzzle, a later one, a daily that was begun after its day, or a run with `practice`. */
  kind: 'first' | 'repeat' | 'past' | 'practice';
  assisted: boolean;
  /** Beside a leaderboard: `ranked`, or why not. */
  board: 'ranked' | 'assisted' | 'past' | 'practice' | 'spent' | 'no-ticket' | null;
}

export interface GameRating {
  stars: number;
  grade: string;
}

export interface GameOverDetail extends GameDetail {
  outcome: Outcome;
  /** A stable code. */
  reason: string;
  /** The reason in the player's language. */
  message: string;
  score: number;
  durationMs: number;
  stats: Record<string, Json>;
  rating: GameRating | null;
  assisted: boolean;
  /** This player's nth try at these options and this seed. */
  attempt: number;
  standing: Standing;
  replay: Replay;
  /** In `football-sim`. */
  goals?: { home: number; away: number };
}

export interface GameLevelDetail extends GameDetail {
  level: number;
  name: string;
  phase: 'start' | 'end';
  /** `null` at the start. */
  success: boolean | null;
  [figure: string]: unknown;
}

export interface GameMomentDetail extends GameDetail {
  kind: string;
  [field: string]: unknown;
}

export interface GameErrorDetail extends GameDetail {
  /** The attribute's name, or `save`, `replay`, `challenge`, `data`, `day` or `storage`. */
  field: string;
  message: string;
}

export type StartCause = 'play' | 'again' | 'archive' | 'challenge' | 'continue';

/** `run` and `seed` are `null`, unless a run is to be continued. */
export interface GameBeforeStartDetail extends GameDetail {
  cause: StartCause;
  /** The date of a daily, such as `2027-01-31`; `null` for any other run. */
  day: string | null;
}

/** `preventDefault()` stops the start. */
export interface GameBeforeStartEvent extends CustomEvent<GameBeforeStartDetail> {
  /** Holds the start until the promise settles. A rejection stops it, and shows the error's message. */
  waitUntil(promise: PromiseLike<unknown>): void;
}

export type GameStatusEvent = CustomEvent<GameStatusDetail>;
export type GameScoreEvent = CustomEvent<GameScoreDetail>;
export type GameOverEvent = CustomEvent<GameOverDetail>;
export type GameLevelEvent = CustomEvent<GameLevelDetail>;
export type GameMomentEvent = CustomEvent<GameMomentDetail>;
export type GameStoredEvent = CustomEvent<GameDetail>;
export type GameErrorEvent = CustomEvent<GameErrorDetail>;

export interface GameEventMap {
  'game-before-start': GameBeforeStartEvent;
  'game-status': GameStatusEvent;
  'game-score': GameScoreEvent;
  'game-over': GameOverEvent;
  'game-level': GameLevelEvent;
  'game-moment': GameMomentEvent;
  'game-stored': GameStoredEvent;
  'game-error': GameErrorEvent;
}
