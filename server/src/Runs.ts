import type { Fields } from '../../src/core/json.js';
import type { Board } from './Board.js';
import type { Limiter } from './Limiter.js';
import type { Player } from './players/Players.js';
import { deny, Refusal } from './refusals.js';
import type { Scores } from './Scores.js';
import type { Ticket, Tickets } from './Tickets.js';
import { hashOfLog } from './verifying/hash.js';
import type { Verifier } from './verifying/Verifier.js';

export interface Post {
  ticket: string;
  replay: Fields;
  /** From ticket to finish, pauses included. */
  elapsedMs?: number;
  /** The request's text. */
  body: string;
}

/** How long after its finish a run may arrive. */
const ACCEPTED_FOR_MS = 7 * 86_400_000;

/** Takes a run from its ticket to its row. */
export class Runs {
  readonly #tickets: Tickets;
  readonly #scores: Scores;
  readonly #verifier: Verifier;
  readonly #verifications: Limiter;

  constructor(tickets: Tickets, scores: Scores, verifier: Verifier, verifications: Limiter) {
    this.#tickets = tickets;
    this.#scores = scores;
    this.#verifier = verifier;
    this.#verifications = verifications;
  }

  /** Stores the run, or finds that it is stored, and returns its day. */
  async post(board: Board, player: Pick<Player, 'id'>, post: Post, now: number): Promise<Ticket['day']> {
    const ticket = await this.#tickets.check(board, player, post.ticket);
    if (ticket.postedHash)
      return ticket.postedHash === hashOfLog(post.replay.actions) ? ticket.day : deny('already-ranked');
    if (ticket.isForfeited) deny('forfeited');
    try {
      await this.#accept(board, player, ticket, post, now);
    } catch (error) {
      // The run has been verified as played on this ticket, so no other can have been the first.
      if (error instanceof Refusal && error.code === 'assisted') await this.#tickets.forfeit(ticket);
      throw error;
    }
    return ticket.day;
  }

  async #accept(
    board: Board,
    player: Pick<Player, 'id'>,
    ticket: Ticket,
    { body, elapsedMs }: Post,
    now: number,
  ): Promise<void> {
    const { day, issuedAt } = ticket;
    const ticketAgeMs = Math.max(0, now - issuedAt);
    const finishedAt = Math.min(now, issuedAt + (elapsedMs ?? ticketAgeMs));
    if (board.isOver(day.date, finishedAt)) deny('day-closed', { detail: 'the run finished after its day was over' });
    if (now - finishedAt > ACCEPTED_FOR_MS) deny('day-closed', { detail: 'the run finished over 7 days ago' });
    this.#verifications.spend(player.id, now);

    const terms = { game: day.game, options: JSON.parse(day.options) as Fields, rankBy: day.rank_by };
    const limits = { oldestRules: day.rules, maxSteps: board.maxSteps };
    const claim = { ...terms, ...limits, module: board.module, body, elapsedMs, ticketAgeMs };
    const run = await this.#verifier.verify(player.id, claim);
    await this.#scores.add(player, ticket, run, ticketAgeMs - run.timeMs);
  }
}
