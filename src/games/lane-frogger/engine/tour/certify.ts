import type { Job } from '../../../../core/job.js';
import { courseOf } from '../definition.js';
import { certify, type Certified } from '../generate.js';
import type { FroggerSettings } from '../types.js';

/** The time to beat is the solver's, and this much thought for each of its hops, rounded up. */
const THOUGHT_PER_HOP_MS = 600;
const PAR_STEP_MS = 5000;

export function* certifyTourBoard(settings: FroggerSettings): Job<Certified> {
  const { definition, certificate } = yield* certify(settings, courseOf);
  const ms = certificate.reduce((sum, action) => sum + (action.kind === 'advance' ? action.ms : THOUGHT_PER_HOP_MS), 0);
  return { definition: { ...definition, parMs: Math.ceil(ms / PAR_STEP_MS) * PAR_STEP_MS }, certificate };
}
