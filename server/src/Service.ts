import type { Fields } from '../../src/core/json.js';
import type { Board } from './Board.js';
import type { Config } from './config.js';
import type { Database } from './database/tables.js';
import { Limiter } from './Limiter.js';
import { Players, type Player } from './Players.js';
import { deny } from './refusals.js';
import { Scores } from './Scores.js';
import type { Secret } from './Secret.js';
import { Standings, type PlacedRow } from './Standings.js';
import { Tickets } from './Tickets.js';
import type { Verifier } from './verifying/Verifier.js';
import { hashOfLog } from './verifying/hash.js';

/** Who is reading: a player, the owner, or anybody. */
export interface Reader {
  player?: Player;
  isOwner?: boolean;
}

export interface Post {
  ticket: string;
  replay: Fields;
  /** The request's text. */
  body: string;
}

/** The options that would give the day's game away to somebody whose clock has not started. */
const SECRET_OPTIONS = ['seed', 'puzzle', 'levels', 'board'];

const withoutSecrets = (options: Fields) =>
  Object.fromEntries(Object.entries(options).filter(([name]) => !SECRET_OPTIONS.includes(name)));

function publicRow(row: PlacedRow, { player, isOwner }: Reader) {
  const { id, place, name, outcome, score } = row;
  return {
    id,
    place,
    name,
    outcome,
    score,
    timeMs: row.time_ms,
    stats: JSON.parse(row.stats) as Fields,
    ...(row.player_id === player?.id && { you: true }),
    ...(isOwner && { player: row.player_id }),
  };
}

/** What the routes of a board do, apart from HTTP. */
export class Service {
  readonly players: Players;
  readonly scores: Scores;
  readonly #tickets: Tickets;
  readonly #standings: Standings;
  readonly #verifier: Verifier;
  readonly #verifications: Limiter;
  readonly #signUp: boolean;

  constructor(config: Config, database: Database, secret: Secret, verifier: Verifier) {
    this.players = new Players(database, secret);
    this.scores = new Scores(database);
    this.#tickets = new Tickets(database, secret);
    this.#standings = new Standings(database);
    this.#verifier = verifier;
    this.#verifications = new Limiter(config.limits.scores);
    this.#signUp = config.signUp;
  }

  async issueTicket(board: Board, player: Player, now: number) {
    if (player.hasAccount) await this.players.save(player);
    const { id, day } = await this.#tickets.issue(board, player, now);
    const finished = !!(await this.scores.postedBy(player, day));
    return { ticket: id, options: JSON.parse(day.options) as Fields, game: day.game, date: day.date, finished };
  }

  async postScore(board: Board, player: Player, { ticket, replay, body }: Post, now: number) {
    const { day, issuedAt, postedHash } = await this.#tickets.check(board, player, ticket);
    if (postedHash && postedHash !== hashOfLog(replay.actions)) deny('already-ranked');
    if (!postedHash) {
      if (board.isOver(day.date, now)) deny('day-closed');
      this.#verifications.spend(player.id, now);
      const elapsedMs = Math.max(0, now - issuedAt);
      const options = JSON.parse(day.options) as Fields;
      const run = await this.#verifier.verify({ game: day.game, options, body, elapsedMs, maxSteps: board.maxSteps });
      await this.scores.add(player, day, run, elapsedMs);
    }
    const row = (await this.#standings.rowOf(day, player)) ?? deny('unknown-row');
    return { ...publicRow(row, { player }), date: day.date };
  }

  async readDay(board: Board, date: string, page: { offset: number; limit: number }, reader: Reader, now: number) {
    const day = await this.#tickets.findDay(board, date);
    // One more than was asked for tells whether there is a next page.
    const rows = day ? await this.#standings.page(day, page.offset, page.limit + 1) : [];
    const around = day && reader.player ? await this.#standings.around(day, reader.player) : [];
    const isToday = date === board.dateAt(now);
    const options = isToday && (day ? (JSON.parse(day.options) as Fields) : board.optionsOn(date, 0));
    return {
      game: day?.game ?? board.game.rules.game,
      zone: board.zone,
      timeBreaksTies: !!board.game.rules.timeBreaksTies,
      signUp: this.#signUp,
      date,
      over: board.isOver(date, now),
      ...(options && { options: withoutSecrets(options) }),
      rows: rows.slice(0, page.limit).map((row) => publicRow(row, reader)),
      next: rows.length > page.limit ? page.offset + page.limit : null,
      ...(reader.player && { around: around.map((row) => publicRow(row, reader)) }),
    };
  }

  /** The replay's JSON text. */
  async readReplay(board: Board, date: string, id: number, { player, isOwner }: Reader, now: number): Promise<string> {
    const day = (await this.#tickets.findDay(board, date)) ?? deny('unknown-row');
    const isOpen = isOwner || board.isOver(date, now) || (player && (await this.scores.postedBy(player, day)));
    return isOpen ? this.#standings.replayOf(day, id) : deny('replay-locked');
  }
}
