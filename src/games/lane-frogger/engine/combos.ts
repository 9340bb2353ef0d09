// The `combo` option, by way of the scoring kit.
import { copyJson } from '../../../core/json.js';
import { add, breakCombo, newPlayer, type ScoringConfig } from '../../../scoring/index.js';
import type { Combos } from './score.js';
import type { FroggerState } from './types.js';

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
function ownCombo(state: FroggerState) {
  state.combo = copyJson(state.combo!);
  return state.combo;
}

export const combos: Combos = {
  start: newPlayer,
  pay: (state, amount, reason, hit) =>
    add(comboRules(state), ownCombo(state), amount, comboTime(state), { combo: hit, reason }).awarded,
  lose: (state) => breakCombo(comboRules(state), ownCombo(state), comboTime(state), 'death'),
};
