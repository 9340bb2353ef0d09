// The service's routes, as docs/leaderboard.md lists them.
import { isObject, type Fields, type Json } from '../../core/json.js';
import type { Outcome } from '../../core/types.js';

export interface Row {
  id: number;
  /** A row that the owner has hidden has none. */
  place: number | null;
  name: string;
  outcome: Outcome;
  score: number;
  timeMs: number;
  stats: Record<string, Json>;
  you?: boolean;
}

/** What a board is, as opposed to what has happened on it. */
export interface Terms {
  game: string;
  zone: string;
  timeBreaksTies: boolean;
  signUp: boolean;
  /** Today's, without those that would give the game away. */
  options?: Fields;
}

export interface Day extends Terms {
  date: string;
  over: boolean;
  rows: Row[];
  next: number | null;
  around?: Row[];
}

export interface Ticket {
  ticket: string;
  options: Fields;
  game: string;
  date: string;
  finished: boolean;
}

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
  signal?: AbortSignal;
}

/** Rejects with a `Failure` alone. */
export async function request<Answer>(url: string, { method, token, body, signal }: Call): Promise<Answer> {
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
      signal: signal ?? AbortSignal.timeout(DEFAULT_TIMEOUT_MS),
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
