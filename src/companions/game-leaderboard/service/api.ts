// The service's routes, as docs/leaderboard.md lists them.
import { isObject, type Fields, type Json } from '../../../core/json.js';
import type { Outcome } from '../../../core/types.js';

/** A player, as the service lets this reader see them. */
export interface Named {
  name: string;
  /** Tells two players of one name apart. */
  tag?: string;
  /** The name is a placeholder. */
  masked?: boolean;
  /** The name is the reader's own, and others see a placeholder. */
  pending?: boolean;
  you?: boolean;
}

export interface Placed extends Named {
  /** A row that the owner has hidden has none. */
  place: number | null;
}

export interface Row extends Placed {
  id: number;
  outcome: Outcome;
  score: number;
  timeMs: number;
  stats: Record<string, Json>;
}

export interface WeekRow extends Placed {
  points: number;
  /** Each day's points, from Monday. */
  days: number[];
}

export interface Table<Kind extends Placed> {
  rows: Kind[];
  next: number | null;
  around?: Kind[];
  over: boolean;
}

/** What a board is, as opposed to what has happened on it. */
export interface Terms {
  game: string;
  zone: string;
  timeBreaksTies: boolean;
  signUp: boolean;
  /** Until the day is over, without those that would give the game away. None for a past day that nobody played. */
  options?: Fields;
  /** The options that each player chooses. */
  open?: string[];
}

/** What has become of a player's one try at a day. */
export type TryState = 'open' | 'started' | 'finished' | 'forfeited' | 'deleted';

export interface Day extends Terms, Table<Row> {
  date: string;
  rankBy: 'score' | 'time';
  /** The versions of the game's rules that the day ranks. Release 0.2 did not say. */
  rules?: { oldest: number; newest: number };
  state?: TryState;
}

export interface Week extends Table<WeekRow> {
  from: string;
  to: string;
  /** How many the service has. */
  boards: number;
}

/** It has no more than `players` until there are enough of them. */
export interface Spread {
  players: number;
  /** From the worst results to the best. */
  bars?: number[];
  ownBar?: number;
  /** The percentage of the others who are behind the reader. */
  ahead?: number;
}

export interface Ticket {
  ticket: string;
  options: Fields;
  open: string[];
  game: string;
  date: string;
  state: TryState;
}

export interface League extends Named {
  id: string;
  invite: string;
  founder: boolean;
  members?: (Named & { id: number })[];
}

export type Invitation = Named & { id: string; size: number; joined: boolean };

/** The code for any failure that is not the service's own refusal. */
export const UNREACHABLE = 'unreachable';
const TOO_MANY_REQUESTS = 429;
const SERVER_ERROR = 500;
const NO_CONTENT = 204;
const DEFAULT_TIMEOUT_MS = 45_000;

export class Failure extends Error {
  constructor(
    readonly code: string,
    message = '',
    /** Whether the same request may succeed later. */
    readonly isTemporary = true,
    readonly retryAfterMs = 0,
  ) {
    super(message);
  }
}

export interface Call {
  method?: string;
  token?: string;
  body?: object;
}

/** Rejects with a `Failure` alone. */
export async function request<Answer>(url: string, { method, token, body }: Call): Promise<Answer> {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(url, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(DEFAULT_TIMEOUT_MS),
    });
    answer = response.status === NO_CONTENT ? {} : await response.json();
  } catch {
    throw new Failure(UNREACHABLE);
  }
  if (response.ok) return answer as Answer;
  // A proxy may answer in the service's place, and that is no reason to give up a score.
  if (!isObject(answer) || typeof answer.code !== 'string') throw new Failure(UNREACHABLE);
  const isTemporary = response.status === TOO_MANY_REQUESTS || response.status >= SERVER_ERROR;
  const retryAfterMs = Number(response.headers.get('retry-after')) * 1000 || 0;
  throw new Failure(answer.code, `${answer.message}`, isTemporary, retryAfterMs);
}

export const asFailure = (error: unknown): Failure => (error instanceof Failure ? error : new Failure(UNREACHABLE));
