import { copyJson } from '../../../core/json.js';
import { add, breakCombo, type ScoringConfig } from '../../../scoring/index.js';
import type { FroggerState, PointSource } from './types.js';

/** Spelt out in full, so that new defaults in the kit cannot change an old replay's score. */
export const comboRules = ({ course }: FroggerState): ScoringConfig => ({
  ...course.combo,
  maxMultiplier: 5,
  decay: 'reset',
  big: 0,
  remote: { rate: 0, burst: 0, maxAmount: 0 },
});

/** The scoring kit's clock: seconds since the run began. */
export const comboTime = (state: FroggerState): number => (state.earlier + state.time) / 1000;

/** Gives the state a copy of its combo. The kit changes a player in place, and earlier states still hold this one. */
function ownCombo(state: FroggerState): FroggerState['combo'] {
  if (state.combo) state.combo = copyJson(state.combo);
  return state.combo;
}

/** Pays `times` the rules' price. With a combo, a `hit` lengthens it and is multiplied by it. */
export function award(
  state: FroggerState,
  source: Exclude<PointSource, 'combo'>,
  { hit = false, times = 1 } = {},
): void {
  const { score, extraLife } = state.course.options.rules;
  const amount = score[source] * times;
  const player = ownCombo(state);
  const paid = player
    ? add(comboRules(state), player, amount, comboTime(state), { combo: hit, reason: source }).awarded
    : amount;
  const { points } = state;
  state.points = { ...points, [source]: points[source] + amount, combo: points.combo + paid - amount };
  state.score += paid;
  if (extraLife && state.score >= extraLife && !state.extraLife) {
    state.extraLife = true;
    state.lives++;
  }
}

export function loseCombo(state: FroggerState): void {
  const player = ownCombo(state);
  if (player) breakCombo(comboRules(state), player, comboTime(state), 'death');
}
