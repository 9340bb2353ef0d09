// What this game puts into its events, beyond what all games do.
import type { OwnDetails } from '../../events/details.js';
import type { GuardType } from './engine/types.js';

export type { NinjaTypes as Types } from './engine/createRules.js';

type NinjaLevel = { mode: 'campaign' | 'endless'; chapter?: number; par: number; moves: number; stars: number };

export interface Details extends OwnDetails {
  stats: Record<'level' | 'levels' | 'stars' | 'moves' | 'par' | 'captures' | 'hints' | 'bestCombo', number>;
  level: NinjaLevel &
    ({ phase: 'start'; success: null } | { phase: 'end'; success: boolean; assisted?: boolean; carrot?: boolean });
  moment:
    | { kind: 'hint'; level: number }
    | { kind: 'stuck'; level: number }
    | { kind: 'capture'; level: number; guard: GuardType; index: number; lives: number };
}
