import type { FroggerState, PointSource } from './types.js';

/** What keeps the combo of a run that has one. A search does without, since no route depends on points. */
export interface Combos {
  start(): FroggerState['combo'];
  /** What an amount comes to. A `hit` lengthens the combo and is multiplied by it. */
  pay(state: FroggerState, amount: number, source: PointSource, hit: boolean): number;
  lose(state: FroggerState): void;
}

/** Pays `times` the rules' price. */
export function award(
  state: FroggerState,
  combos: Combos | undefined,
  source: Exclude<PointSource, 'combo'>,
  { hit = false, times = 1 } = {},
): void {
  const { score, extraLife } = state.course.options.rules;
  const amount = score[source] * times;
  const paid = combos ? combos.pay(state, amount, source, hit) : amount;
  const { points } = state;
  state.points = { ...points, [source]: points[source] + amount, combo: points.combo + paid - amount };
  state.score += paid;
  if (extraLife && state.score >= extraLife && !state.extraLife) {
    state.extraLife = true;
    state.lives++;
  }
}
