import type { Job } from '../../core/job.js';
import { clockText, type Racing, type RivalResult, type Translate } from '../../shell/index.js';
import { nextCourse } from './engine/generate.js';
import type { FroggerAction, FroggerState, FroggerTypes } from './engine/types.js';
import { elementRules, late } from './lateCode.js';

function* generateLevel(state: FroggerState): Job<FroggerAction> {
  const course = yield* nextCourse(state, elementRules.generate);
  return { kind: 'next-level', definition: course instanceof Error ? null : course };
}

/** A race goes to whoever gets further, and then sooner. Points would go to whoever hops about on the kerb. */
function measure({ stats, score, durationMs }: RivalResult, t: Translate): { merit: number[]; text: string } {
  const bays = Number(stats.bays);
  const rows = Number(stats.progress ?? 0);
  const ms = Number(stats.progressMs ?? durationMs);
  const merit = [bays, rows, -ms];
  const time = clockText(ms);
  if (stats.mode === 'endless') return { merit, text: t('rows', { count: score }) };
  if (bays) return { merit, text: t('race_measure', { count: bays, time }) };
  return { merit, text: t('race_rows', { rows: t('rows', { count: rows }), time }) };
}

export const racing: Racing<FroggerTypes> = {
  ghostText: (t, ghost, state) => late.engine?.ghostText(t, ghost, state) ?? '',
  choices: ['mode'],
  generateLevel,
  measure,
};
