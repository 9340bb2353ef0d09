// Schema 2.
import { sql, type Kysely } from 'kysely';
import type { Engine } from '../tables.js';

const DAYS_CHILDREN = ['scores', 'tickets', 'bands'];

const CHANGES = [
  `alter table players add column review text not null default 'clean'`,
  `alter table days add column rank_by text not null default 'score'`,
  `alter table days add column rules integer not null default 1`,
  // The rules that these games had in the release of schema 1.
  `update days set rules = 2 where game in ('vim-sudoku', 'football-sim')`,
  `alter table tickets add column run text`,
  `alter table tickets add column forfeited integer not null default 0`,
  `alter table scores add column delay_ms bigint not null default 0`,
  `create index tickets_by_day on tickets (day_id)`,
  `create index players_reviewed on players (review, id) where review <> 'clean'`,
  `create index players_hidden on players (id) where hidden <> 0`,
  // With the player in it, a week's table is read from the index alone.
  `drop index scores_in_order`,
  `create index scores_in_order on scores (day_id, hidden, sort_key, id, player_id)`,
];

function newTables(engine: Engine): string[] {
  const key = engine === 'sqlite' ? 'text' : 'text collate "C"';
  const serial = engine === 'sqlite' ? 'integer primary key autoincrement' : 'bigserial primary key';
  return [
    `create table leagues (
      id ${key} not null primary key,
      name text not null,
      review text not null,
      founder_id ${key} not null references players (id),
      invite ${key} not null unique)`,
    `create index leagues_by_founder on leagues (founder_id)`,
    `create table members (
      id ${serial},
      league_id ${key} not null references leagues (id) on delete cascade,
      player_id ${key} not null references players (id) on delete cascade,
      unique (league_id, player_id))`,
    `create index members_by_player on members (player_id)`,
    `create table weeks (
      monday text not null,
      boards text not null,
      fingerprint text not null,
      tallied_at bigint not null,
      tally text not null,
      primary key (monday, boards))`,
    `create table device_codes (
      player_id ${key} not null primary key references players (id) on delete cascade,
      hash ${key} not null unique,
      expires_at bigint not null)`,
  ];
}

/** The `sqlite3` shell ignores foreign keys, so a day that was deleted there left its rows behind. */
const SQLITE_CASCADE = [
  ...DAYS_CHILDREN.map((table) => `delete from ${table} where day_id not in (select id from days)`),
  `create trigger days_before_delete before delete on days for each row begin
    ${DAYS_CHILDREN.map((table) => `delete from ${table} where day_id = old.id;`).join(' ')}
  end`,
];

export async function addReviewsAndLeagues(database: Kysely<unknown>, engine: Engine): Promise<void> {
  const statements = [...CHANGES, ...newTables(engine), ...(engine === 'sqlite' ? SQLITE_CASCADE : [])];
  for (const statement of statements) await sql.raw(statement).execute(database);
}
