// What this game puts into its events, beyond what all games do.
import type { OwnDetails } from '../../events/details.js';
import type { Technique } from './engine/techniques/step.js';

export type { SudokuTypes as Types } from './engine/types.js';

export interface Details extends OwnDetails {
  stats: { keystrokes: number; hints: number };
  moment: { kind: 'hint'; hints: number; technique: Technique | null };
}
