// The package's public types. They import nothing, so that a user's compiler needs none of our dependencies.

export interface BoardConfig {
  /** The game's tag. */
  game: string;
  /** For a game made with the kit: the path or `file:` URL of a module whose default export is its rules. */
  module?: string;
  /** The game's options, by their property names, without `seed`. */
  options?: Record<string, unknown>;
  /** Options by date or weekday, as the elements' `schedule` takes them. */
  schedule?: Record<string, Record<string, unknown>>;
  /** The time zone in which the day turns over. UTC unless set. */
  zone?: string;
  /** The most work that verifying one replay may take. Each game has a default. */
  maxSteps?: number;
  /** `time` ranks a sudoku by time alone, and lets each player choose their `keys` unless `options` has them. */
  rankBy?: 'score' | 'time';
}

/** A token bucket: `burst` at once, and then `rate` a second. */
export interface Allowance {
  rate: number;
  burst: number;
}

export interface LeaderboardConfig {
  /** Without it, each game has a daily board. */
  boards?: Record<string, BoardConfig>;
  /** The origins of the pages that may call the service, or `*`. Without it, pages on loopback. */
  origins?: string[];
  /** `false` switches `POST /players` off. */
  signUp?: boolean;
  /** How many proxies of yours stand in front and add to `X-Forwarded-For`. Without it, one on loopback. */
  proxies?: number;
  names?: {
    /** A name that contains one of these waits for the owner's approval. */
    blocked?: string[];
  };
  /** How long after midnight yesterday's tickets are still good. */
  graceMinutes?: number;
  limits?: {
    /** For each address. */
    requests?: Allowance;
    /** For each address. */
    signUps?: Allowance;
    /** Replays to verify, for each player. */
    scores?: Allowance;
    bodyBytes?: number;
    workers?: number;
    /** Replays that may wait for a worker. */
    queue?: number;
    /** For one replay, its wait included. */
    verifySeconds?: number;
    /** How long a request waits for a lock or for an answer from the database. */
    databaseSeconds?: number;
    leagueMembers?: number;
    leaguesPerPlayer?: number;
  };
}

export interface LeaderboardSettings {
  /** `file:…` or `postgres://…`. Without it, `DATABASE_URL`, or else `file:leaderboard.db`. */
  databaseUrl?: string;
  /** Signs tokens and makes seeds. Without it, `LEADERBOARD_SECRET`, or else one that is made once and stored. */
  secret?: string;
  /** Opens the owner's page and routes. Without it, `LEADERBOARD_OWNER_KEY`, or else one that is made once and stored. */
  ownerKey?: string;
  /** What stands before every route, such as `/api`. */
  basePath?: string;
  /** The clock, in milliseconds since 1970. */
  now?: () => number;
  /** Takes a line for each error and refusal. Without it, they go to standard error. */
  log?: (line: string) => void;
}

export interface Leaderboard {
  /** Answers one request. `address` is the connection's, which the rate limits need. */
  fetch(this: void, request: Request, sender?: { address?: string }): Promise<Response>;
  /** Stops the workers and closes the database. */
  close(this: void): Promise<void>;
}
