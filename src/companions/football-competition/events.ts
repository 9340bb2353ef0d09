import type { Seed } from '../../core/random.js';
import type {
  CompetitionFormat,
  CompetitionMatch,
  CompetitionTable,
  Honour,
} from '../../games/football-sim/engine/competition/types.js';

export interface CompetitionDetail {
  game: 'football-sim';
  seed: Seed;
  format: CompetitionFormat;
  season: number;
  /** The visitor's, or `null` if they follow them all. */
  club: string | null;
  tables: CompetitionTable[];
}

export type CompetitionRoundEvent = CustomEvent<
  CompetitionDetail & { round: number; rounds: number; matches: CompetitionMatch[] }
>;
export type CompetitionEndEvent = CustomEvent<CompetitionDetail & Honour>;

export interface CompetitionEventMap {
  'competition-round': CompetitionRoundEvent;
  'competition-end': CompetitionEndEvent;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's
  interface GlobalEventHandlersEventMap extends CompetitionEventMap {}
}
