// The numbers of the HUD and of the result screen.
import { html, nothing } from 'lit';
import { clockText, type Content, type Figure, type Stat, type Translate } from '../../../shell/index.js';
import {
  HINT_PENALTY,
  hintsLeft,
  KEYSTROKES_PER_POINT,
  MAX_SCORE,
  MULTIPLIER,
  SECONDS_PER_POINT,
} from '../engine/score.js';
import type { Tip } from '../engine/tips.js';
import type { Sim } from '../engine/types.js';
import { levelOf } from '../level.js';

/** The clock shows as urgent for this long before the time limit. */
const HURRY_MS = 30_000;

function clockStat({ definition, elapsedMs, finishing }: Sim): Stat {
  if (!definition.timeLimit || finishing) return { name: 'time', value: clockText(elapsedMs) };
  const left = definition.timeLimit * 1000 - elapsedMs;
  return { name: 'time', value: clockText(Math.ceil(left / 1000) * 1000), alert: left <= HURRY_MS };
}

export function statsOf(t: Translate, sim: Sim, score: Stat[]): Stat[] {
  const { definition, keystrokes } = sim;
  const level = definition.grade || !definition.generated ? [{ name: 'level', value: t(levelOf(definition)) }] : [];
  if (sim.finishing) return [clockStat(sim), ...level];
  const count = hintsLeft(sim);
  return [
    ...score,
    clockStat(sim),
    ...(definition.keys === 'plain' ? [] : [{ name: 'keystrokes', value: keystrokes }]),
    { name: 'hints', value: t('hints_left', { count }), alert: count <= 1 },
    ...level,
  ];
}

/** For a win, every term of the score's formula. Otherwise the bare counts. */
export function breakdownOf(t: Translate, sim: Sim): Figure[] {
  const { definition, elapsedMs, keystrokes, hints } = sim;
  const { difficulty, generated } = definition;
  const level = t(levelOf(definition));
  const costs = [
    { name: 'time', amount: clockText(elapsedMs), points: elapsedMs / 1000 / SECONDS_PER_POINT },
    { name: 'keystrokes', amount: keystrokes, points: keystrokes / KEYSTROKES_PER_POINT },
    { name: 'hints', amount: hints, points: hints * HINT_PENALTY[difficulty] },
  ].filter(({ name }) => name !== 'keystrokes' || definition.keys !== 'plain');
  if (sim.reason !== 'solved' || sim.finishing) {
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

export const tipList = (t: Translate, tips: Tip[]): Content =>
  tips.length
    ? html`<ul class="tips note" part="tips">
        ${tips.map(({ code, params }) => html`<li>${t(`tip_${code}`, params)}</li>`)}
      </ul>`
    : nothing;
