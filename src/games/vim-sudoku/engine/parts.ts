import type { Job } from '../../../core/job.js';
import type { Candidates, Step } from './techniques/step.js';

/** The code that not every first move needs. The engine has it all, and an element fetches each when it is asked for. */
export interface Parts {
  vim?: typeof import('./keys/vim.js');
  plain?: Pick<typeof import('./keys/plain.js'), 'isPlainKey' | 'pressPlain'>;
  tools?: typeof import('./tools.js');
  /** Reads the `puzzle` option. */
  reader?: typeof import('./puzzle/parse.js');
  /** Generates by grade. */
  bands?: Pick<typeof import('./techniques/bands.js'), 'gradedPuzzle'>;
  /** Grades, generates by first family, explains the usual steps, and reads any from a log. */
  basics?: typeof import('./techniques/index.js');
  advanced?: typeof import('./techniques/advanced/index.js');
}

export class MissingPart extends Error {}

export function need<Name extends keyof Parts>(parts: Parts, name: Name): NonNullable<Parts[Name]> {
  const part = parts[name];
  if (!part) throw new MissingPart(`sudoku's ${name} code is not loaded`);
  return part;
}

/** The next step, or `null` if the techniques have run out. The advanced part is needed only if no easy step is left. */
export function* findStep(candidates: Candidates, parts: Parts): Job<Step | null> {
  const easy = need(parts, 'basics').easyStep(candidates);
  return easy ?? (yield* need(parts, 'advanced').bestStep(candidates))?.[0] ?? null;
}
