// What leaves the package: a competition's options and its state.
import type { Seed } from '../../../../core/random.js';
import type { Estimate } from '../forecast.js';
import type { Both, TeamId, TeamInput } from '../types.js';

export type CompetitionFormat = 'league' | 'cup' | 'groups';

/** What parts sides that are level on points. */
export type TieBreak = 'goal-difference' | 'head-to-head';

/** A match that has been played, or is to come. */
export interface Fixture {
  home: string;
  away: string;
  score: Both<number> | null;
  /** Penalty points for cards: the fewer the better. */
  fairPlay?: Both<number>;
  shootOut?: Both<number>;
  round?: number;
  group?: string;
}

export interface StandingRow {
  team: string;
  place: number;
  played: number;
  won: number;
  drawn: number;
  lost: number;
  goalsFor: number;
  goalsAgainst: number;
  points: number;
}

export interface CompetitionOptions {
  /** Unset, it is `league` with `fixtures`, and otherwise `cup`. */
  format?: CompetitionFormat;
  /** 2 to 64 sides, or their JSON text. Unset, they are those of `fixtures`, or else the built-in clubs. */
  teams?: readonly (TeamInput | string)[] | string;
  /** The schedule, with any results so far, or its JSON text. */
  fixtures?: readonly Fixture[] | string;
  /** Fixes the draw, and every match that the computer plays. */
  seed?: Seed;
  /** How often two sides meet. Setting it adds the meetings that `fixtures` lack. */
  legs?: 1 | 2;
  ties?: TieBreak;
  /** The length of a match. */
  minutes?: number;
}

/** A round of a knockout. */
export type Stage = 'final' | 'semi-final' | 'quarter-final' | `round-of-${number}`;

export type Verdict = 'won' | 'drawn' | 'lost';

export interface CompetitionMatch {
  id: number;
  /** From 1. */
  round: number;
  group: string | null;
  stage: Stage | null;
  /** In a tie of two legs. */
  leg: 1 | 2 | null;
  /** `null` until it is known who has come through. */
  home: string | null;
  away: string | null;
  score: Both<number> | null;
  shootOut: Both<number> | null;
  extraTime: boolean;
  /** Where its result comes from: `fixtures`, the engine alone, or a match that a person played or managed. */
  source: 'given' | 'computer' | 'person' | null;
  /** `team` is the side that a goal counts for. */
  goals: { team: TeamId; player: string | null; minute: number; ownGoal: boolean }[];
}

/** Home is the side that is at home first. */
export interface CompetitionTie extends Both<string | null> {
  stage: Stage;
  matches: number[];
  /** Where each side comes from: the index of an earlier tie, a place in a group, or the draw. */
  from: Both<{ tie: number } | { group: string; place: number } | null>;
  /** Over both legs. */
  score: Both<number> | null;
  shootOut: Both<number> | null;
  winner: string | null;
}

export interface Scorer {
  team: string;
  player: string;
  goals: number;
}

export interface Absence {
  team: string;
  player: string;
  reason: 'suspended' | 'injured';
  /** How many more he misses. */
  matches: number;
}

export interface Honour {
  season: number;
  champion: string;
  runnerUp: string;
  topScorer: Scorer | null;
}

export interface CompetitionTable {
  group: string | null;
  /** `form` has up to five results, the latest last. */
  rows: (StandingRow & { form: Verdict[] })[];
}

export interface CompetitionState {
  format: CompetitionFormat;
  season: number;
  /** The round that is being played, from 1; `null` once all are. */
  round: number | null;
  rounds: number;
  tables: CompetitionTable[];
  /** Each comes after those that lead to it, and the final last. */
  bracket: CompetitionTie[];
  /** By `id`. */
  matches: CompetitionMatch[];
  scorers: Scorer[];
  absences: Absence[];
  champion: string | null;
  /** One for each season that is over. */
  honours: Honour[];
}

export interface TeamOdds {
  team: string;
  /** Whether it was given any rating. Those that were not are rated alike. */
  rated: boolean;
  title: Estimate;
  /** Of each place in its league or group, from the first. */
  places: Estimate[];
  /** Of reaching each round of the knockout, or being spared it by a bye. */
  rounds: ({ round: Stage } & Estimate)[];
}
