// The numbers of the HUD.
import { clockText, type Stat, type Translate } from '../../../shell/index.js';
import { hintsLeft } from '../engine/score.js';
import type { Sim } from '../engine/types.js';
import { levelOf } from '../level.js';

/** The clock shows as urgent for this long before the time limit. */
const HURRY_MS = 30_000;

function clockStat({ definition, elapsedMs, finishing }: Sim): Stat {
  if (!definition.timeLimit || finishing) return { name: 'time', value: clockText(elapsedMs) };
  const left = definition.timeLimit * 1000 - elapsedMs;
  return { name: 'time', value: clockText(Math.ceil(left / 1000) * 1000), alert: left <= HURRY_MS };
}

export function statsOf(t: Translate, sim: Sim, score: Stat): Stat[] {
  const { definition, keystrokes } = sim;
  const level = definition.grade || !definition.generated ? [{ name: 'level', value: t(levelOf(definition)) }] : [];
  if (sim.finishing) return [clockStat(sim), ...level];
  const count = hintsLeft(sim);
  const hints = {
    name: 'hints',
    value: Number.isFinite(count) ? t('hints_left', { count }) : sim.hints,
    alert: count <= 1,
  };
  if (definition.keys === 'plain') return [clockStat(sim), ...level, ...(sim.hints ? [hints] : [])];
  return [score, clockStat(sim), { name: 'keystrokes', value: keystrokes }, hints, ...level];
}
