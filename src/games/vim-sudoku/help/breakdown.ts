import { clockText, type Figure, type Translate } from '../../../shell/index.js';
import { HINT_PENALTY, KEYSTROKES_PER_POINT, MAX_SCORE, MULTIPLIER, SECONDS_PER_POINT } from '../engine/score.js';
import type { Sim } from '../engine/types.js';
import { levelOf } from '../level.js';

/** For a win with Vim keys, every term of the score's formula. Otherwise the bare counts. */
export function breakdownOf(t: Translate, sim: Sim): Figure[] {
  const { definition, elapsedMs, keystrokes, hints } = sim;
  const { difficulty, generated } = definition;
  const level = t(levelOf(definition));
  const costs = [
    { name: 'time', amount: clockText(elapsedMs), points: elapsedMs / 1000 / SECONDS_PER_POINT },
    { name: 'keystrokes', amount: keystrokes, points: keystrokes / KEYSTROKES_PER_POINT },
    { name: 'hints', amount: hints, points: hints * HINT_PENALTY[difficulty] },
  ].filter(({ name }) => name !== 'keystrokes' || definition.keys !== 'plain');
  if (sim.reason !== 'solved' || sim.finishing || definition.keys === 'plain') {
    return [[t('level'), level], ...costs.map(({ name, amount }): Figure => [t(name), amount])];
  }

  const signed = (points: number) =>
    t.number(points, { signDisplay: 'exceptZero', maximumFractionDigits: 1 }).replace('-', '−');
  const multiplier = MULTIPLIER[difficulty];
  const total = costs.reduce((left, { points }) => left - points, MAX_SCORE) * multiplier;
  const figures: Figure[] = generated ? [] : [[t('level'), level]];
  figures.push([t('base'), MAX_SCORE]);
  for (const { name, amount, points } of costs) figures.push([`${t(name)} ${t.number(amount)}`, signed(-points)]);
  if (generated || multiplier !== 1) figures.push([generated ? level : t('multiplier'), `×${t.number(multiplier)}`]);
  if (total > MAX_SCORE) figures.push([t('cap', { score: MAX_SCORE }), signed(MAX_SCORE - total)]);
  if (total < 0) figures.push([t('floor'), signed(-total)]);
  return figures;
}
