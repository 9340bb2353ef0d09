// What this game puts into its events, beyond what all games do.
import type { OwnDetails } from '../../events/details.js';
import type { FroggerCause, FroggerPlace } from './engine/boardTypes.js';
import type { FroggerAction, FroggerTwist } from './engine/types.js';

export type { FroggerTypes as Types } from './engine/types.js';

export interface Details extends OwnDetails {
  stats: Record<'level' | 'bays' | 'deaths' | 'flies' | 'escorts' | 'bestCombo' | 'progress' | 'progressMs', number> & {
    lastCause: FroggerCause | '';
    /** Left out for `arcade`. */
    mode?: 'tour' | 'endless';
    /** On the tour. */
    cleared?: boolean;
    clean?: boolean;
    quick?: boolean;
    parMs?: number;
    /** On an endless road. */
    distances?: number[];
    twist?: FroggerTwist;
  };
  level: { phase: 'start'; success: null } | { phase: 'end'; success: boolean; durationMs?: number; score?: number };
  moment:
    | { kind: 'bay'; bay: number; level: number; filled: number; bays: number; points: number }
    | { kind: 'bonus'; bonus: 'fly' | 'lady' | 'extra-life'; level: number; points: number }
    | { kind: 'place'; place: FroggerPlace; row: number }
    | { kind: 'escort'; level: number }
    | { kind: 'hint'; action: FroggerAction | null; reason: string }
    | ({ kind: 'death'; cause: FroggerCause; piece: string | null; message: string } & Record<
        'lives' | 'level' | 'row' | 'x',
        number
      >);
}
