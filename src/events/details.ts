// What each game puts into its events, beyond what all of them do.
import type { Both, MatchEvent, TeamId, TeamStats } from '../games/football-sim/engine/types.js';
import type { FroggerCause } from '../games/lane-frogger/engine/boardTypes.js';
import type { FroggerAction } from '../games/lane-frogger/engine/types.js';
import type { GuardType } from '../games/night-ninja/engine/types.js';
import type { Technique } from '../games/vim-sudoku/engine/techniques/step.js';

/** The moments of every game. */
export type SharedMoment =
  | { kind: 'first-input' }
  | { kind: 'screen'; screen: string }
  | { kind: 'share'; method: 'sheet' | 'clipboard' | 'text'; link: 'run' | 'score' | 'none'; score: number }
  | { kind: 'challenge-open'; rivalScore: number; verified: boolean }
  | { kind: 'challenge-refused'; reason: 'damaged' | 'other-options' | 'unsupported' }
  | { kind: 'challenge-end'; outcome: 'won' | 'lost' | 'draw' | 'abandoned'; score: number; rivalScore: number };

/** The `stats` of `game-over`, and the further fields of each event. `unknown` adds none. */
interface Details {
  stats: object;
  score: unknown;
  over: unknown;
  level: unknown;
  moment: { kind: string };
}

interface SudokuDetails extends Details {
  stats: { keystrokes: number; hints: number };
  moment: { kind: 'hint'; hints: number; technique: Technique | null };
}

interface FroggerDetails extends Details {
  stats: Record<'level' | 'bays' | 'deaths' | 'flies' | 'escorts' | 'bestCombo', number> & {
    lastCause: FroggerCause | '';
  };
  level: { phase: 'start'; success: null } | { phase: 'end'; success: boolean; durationMs?: number; score?: number };
  moment:
    | { kind: 'bay'; bay: number; level: number; filled: number; bays: number; points: number }
    | { kind: 'bonus'; bonus: 'fly' | 'lady' | 'extra-life'; level: number; points: number }
    | { kind: 'escort'; level: number }
    | { kind: 'hint'; action: FroggerAction | null; reason: string }
    | ({ kind: 'death'; cause: FroggerCause; piece: string | null; message: string } & Record<
        'lives' | 'level' | 'row' | 'x',
        number
      >);
}

type NinjaLevel = { mode: 'campaign' | 'endless'; par: number; moves: number; stars: number };

interface NinjaDetails extends Details {
  stats: Record<'level' | 'levels' | 'stars' | 'moves' | 'par' | 'captures' | 'hints' | 'bestCombo', number>;
  level: NinjaLevel & ({ phase: 'start'; success: null } | { phase: 'end'; success: boolean; assisted?: boolean });
  moment:
    | { kind: 'hint'; level: number }
    | { kind: 'stuck'; level: number }
    | { kind: 'capture'; level: number; guard: GuardType; index: number; lives: number };
}

type MatchTime = Pick<MatchEvent, 'minute' | 'added' | 'half'>;
type Interval = MatchTime & { team: null; player: null };
type ByPlayer = MatchTime & Pick<MatchEvent, 'number'> & { team: TeamId; player: string };
type Verdict = { winner: TeamId | null; shootOut: Both<number> | null };
type Having<Field extends keyof MatchEvent> = Required<Pick<MatchEvent, Field>>;

interface FootballDetails extends Details {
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

export interface GameDetails {
  'vim-sudoku': SudokuDetails;
  'lane-frogger': FroggerDetails;
  'night-ninja': NinjaDetails;
  'football-sim': FootballDetails;
}
