// What this game puts into its events, beyond what all games do.
import type { OwnDetails } from '../../events/details.js';
import type { Both, MatchEvent, TeamId, TeamStats } from './engine/types.js';

export type { FootballTypes as Types } from './engine/simTypes.js';

type MatchTime = Pick<MatchEvent, 'minute' | 'added' | 'half'>;
type Interval = MatchTime & { team: null; player: null };
type ByPlayer = MatchTime & Pick<MatchEvent, 'number'> & { team: TeamId; player: string };
type Verdict = { winner: TeamId | null; shootOut: Both<number> | null };
type Having<Field extends keyof MatchEvent> = Required<Pick<MatchEvent, Field>>;

export interface Details extends OwnDetails {
  /** A match that was saved under rules 1 has no verdict in its `stats`. */
  stats: Both<Pick<TeamStats, keyof TeamStats>> & { goals: Both<number> } & Partial<Verdict>;
  score: { goals: Both<number> };
  over: { goals: Both<number> } & Verdict;
  moment:
    | ({ kind: 'shot' } & ByPlayer & Having<'outcome' | 'how' | 'xg' | 'x' | 'y'>)
    | ({ kind: 'goal' } & ByPlayer & Having<'how'> & Pick<MatchEvent, 'x' | 'y'>)
    | ({ kind: 'card' } & ByPlayer & Having<'card'>)
    | ({ kind: 'shoot-out' } & ByPlayer & Having<'outcome'>)
    | ({ kind: 'half-time' } & Interval)
    | ({ kind: 'extra-time' } & Interval)
    | ({ kind: 'full-time' } & Interval);
}
