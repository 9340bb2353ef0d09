import { copyJson } from '../../../core/json.js';
import { layOut, type LayLane } from './layout.js';
import type { FroggerDefinition, FroggerSettings } from './types.js';

export const ATTEMPTS = 8;

export const TUNING = { respawnMs: 1000, combo: { window: 3, steps: [3, 6, 10, 15] } };

/** One formation of a board, neither checked nor proven. */
export function formationOf(options: FroggerSettings, attempt: number, lay?: LayLane): FroggerDefinition {
  const { hopSeconds, radius } = options.rules;
  const hopMs = Math.round(hopSeconds * 1000);
  return copyJson({ ...TUNING, attempt, options, ...layOut(options, attempt, lay), hopMs, radius });
}
