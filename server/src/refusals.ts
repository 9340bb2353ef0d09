import type { Context } from 'hono';

/** Every refusal: its stable code, its HTTP status, and a sentence for the player. */
export const REFUSALS = {
  'bad-request': [400, 'The request could not be read.'],
  'bad-name': [400, 'Use a name of 1 to 40 characters.'],
  'bad-token': [401, 'You are not signed in to this leaderboard.'],
  'not-owner': [403, 'Only the owner of this leaderboard may do that.'],
  'not-founder': [403, 'Only the league’s founder may do that.'],
  'sign-up-off': [403, 'Sign in to this site to be ranked.'],
  'wrong-ticket': [403, 'That ticket is not yours for this board.'],
  'replay-locked': [403, 'Finish this day’s game first, or come back when the day is over.'],
  'not-found': [404, 'There is no such page.'],
  'unknown-board': [404, 'There is no such board.'],
  'unknown-row': [404, 'That row is not on the board.'],
  'unknown-player': [404, 'There is no such player.'],
  'unknown-league': [404, 'There is no such league, or you are not in it.'],
  'unknown-invite': [404, 'That invitation is no longer valid.'],
  'unknown-code': [404, 'That code is wrong, or has expired.'],
  'already-ranked': [409, 'Your first run of the day is the one that counts.'],
  forfeited: [409, 'Today’s ranking was given up. You can be ranked again tomorrow.'],
  'league-full': [409, 'That league is full.'],
  'too-many-leagues': [409, 'You are in as many leagues as you can be. Leave one first.'],
  'ticket-deleted': [409, 'You deleted today’s run. You can be ranked again tomorrow.'],
  'day-closed': [410, 'That day’s board is closed.'],
  'too-large': [413, 'That is too large to send.'],
  'bad-replay': [422, 'That run could not be verified.'],
  'wrong-options': [422, 'That run was not played on this day’s game.'],
  'wrong-version': [422, 'That run was played on another version of the game. Reload the page.'],
  'too-costly': [422, 'That run is too long to verify.'],
  unfinished: [422, 'Only a finished run is ranked.'],
  assisted: [422, 'A run with hints or other aids is not ranked.'],
  'too-much-time': [422, 'That run claims more time than has passed since it began.'],
  'wrong-time': [422, 'That run’s time does not fit its replay.'],
  'too-fast': [422, 'That run is faster than a person could enter it.'],
  copied: [422, 'That run is a copy of another player’s.'],
  'rate-limited': [429, 'Too many requests. Try again in a moment.'],
  'server-error': [500, 'The leaderboard has failed. Try again later.'],
  busy: [503, 'The leaderboard is busy. Try again in a moment.'],
  unavailable: [503, 'The leaderboard cannot reach its database. Try again later.'],
} as const;

export type RefusalCode = keyof typeof REFUSALS;

export interface RefusalExtras {
  /** The cause, for the site's developer. */
  detail?: string;
  retryAfterSeconds?: number;
}

export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    readonly extras: RefusalExtras = {},
  ) {
    super(REFUSALS[code][1]);
  }

  toResponse(c: Context): Response {
    const { code, message } = this;
    const { detail, retryAfterSeconds } = this.extras;
    if (retryAfterSeconds) c.header('retry-after', `${retryAfterSeconds}`);
    if (code === 'bad-token') c.header('www-authenticate', 'Bearer');
    return c.json({ code, message, detail }, REFUSALS[code][0]);
  }
}

export function deny(code: RefusalCode, extras?: RefusalExtras): never {
  throw new Refusal(code, extras);
}
