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
  return {
    merit: [bays, rows, -ms],
    text:
      stats.mode === 'endless'
        ? t('rows', { count: score })
        : t(bays ? 'race_measure' : 'race_rows', { count: bays || rows, time: clockText(ms) }),
  };
}

export const racing: Racing<FroggerTypes> = {
  ghostText: (t, ghost, state) => late.engine?.ghostText(t, ghost, state) ?? '',
  generateLevel,
  measure,
};
