import type { RecordKind } from '../../../shell/index.js';

/** The practice positions that have been solved, each as `<lesson>:<number>`. */
export interface Learned {
  done: string[];
}

export const LEARNED_NAME = 'learned';

export const LEARNED: RecordKind<Learned> = {
  format: 1,
  isValid: ({ done }) => Array.isArray(done) && done.every((id) => typeof id === 'string'),
  merge: (a, b) => ({ done: [...new Set([...a.done, ...b.done])].sort() }),
};
