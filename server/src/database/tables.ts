import type { Generated, Kysely, Selectable } from 'kysely';

/** Times are milliseconds since 1970. */
export interface Tables {
  settings: { name: string; value: string };
  /** A deleted player's name is empty, and only a hidden one's row stays. */
  players: { id: string; name: string; hidden: Generated<number>; review: Generated<Review> };
  /** A day's first ticket fixes its terms, so that everybody plays the same game whatever happens to the config. */
  days: {
    id: Generated<number>;
    board: string;
    date: string;
    game: string;
    options: string;
    rank_by: RankBy;
    /** The version of the game's rules then. An upgrade adds a later one, and a run under either is ranked. */
    rules: number;
  };
  /** A deleted player's tickets stay, without the player, so that deleting is no way to a second try. */
  tickets: {
    id: string;
    day_id: number;
    player_id: string | null;
    issued_at: number;
    /** The name that the first request gave its run. */
    run: string | null;
    forfeited: Generated<number>;
  };
  /** How many rows are shown in each band of a day, so that a place is a short sum. Triggers on `scores` write it. */
  bands: { day_id: number; band: string; size: number };
  scores: {
    id: Generated<number>;
    day_id: number;
    player_id: string;
    /** The sum of the reasons in `HIDDEN`. */
    hidden: number;
    /** The better result sorts first, and true ties are equal. */
    sort_key: string;
    /** The start of `sort_key`, which results that are close share. */
    band: string;
    outcome: string;
    score: number;
    /** From ticket to finish. */
    time_ms: number;
    /** From finish to arrival. */
    delay_ms: Generated<number>;
    stats: string;
    /** Of the whole log, to know a run that is sent again. */
    log_hash: string;
    /** Of the log without its pauses. */
    inputs_hash: string;
    /** Counts the day's runs with these inputs. It is unique, so two that arrive together cannot miss each other. */
    inputs_number: number | null;
    pauses: string;
    replay: string;
  };
  /** A crowded week's table, as JSON. `fingerprint` tells which rows it was worked out from. */
  weeks: { monday: string; boards: string; fingerprint: string; tallied_at: number; tally: string };
  leagues: { id: string; name: string; review: Review; founder_id: string; invite: string };
  /** `id` is what a founder knows a member by, and gives the order in which they joined. */
  members: { id: Generated<number>; league_id: string; player_id: string };
  /** A player's one code for another device, by its hash. */
  device_codes: { player_id: string; hash: string; expires_at: number };
}

/** What has been decided about a name. Others see it only while it is `clean` or `approved`. */
export type Review = 'clean' | 'flagged' | 'approved' | 'rejected';
export type RankBy = 'score' | 'time';

export const HIDDEN = { row: 1, player: 2 };

export type Engine = 'sqlite' | 'postgres';
export type Database = Kysely<Tables>;
export type Day = Selectable<Tables['days']>;
