import type { Job } from '../../core/job.js';
import type { Ghost, Racing, Translate } from '../../shell/index.js';
import { generateNextLevel } from './nights.js';
import type { NinjaTypes } from './engine/createRules.js';
import { hasListedNext, type Sim } from './engine/sim.js';
import type { NinjaAction } from './engine/types.js';

const GRAIN_MS = 500;

/** Nothing depends on when a move is made. */
const roundTime = (ms: number): number => ms - (ms % GRAIN_MS);

/** The rival as they cleared the level that the player is on, if they did. */
export const rivalClearing = (ghost: Ghost<NinjaTypes> | undefined, { level }: Sim): Sim | undefined =>
  ghost?.levelEnds.find((rival) => rival.level === level && rival.stars > 0);

function ghostText(t: Translate, ghost: Ghost<NinjaTypes>, sim: Sim): string {
  const rival = rivalClearing(ghost, sim);
  return rival ? t('ghost_moves', { count: rival.trail.moves }) : t('ghost_stopped');
}

function* generateLevel(sim: Sim): Job<NinjaAction> {
  const kind = 'next-level';
  return hasListedNext(sim) ? { kind } : { kind, level: yield* generateNextLevel(sim) };
}

export const racing: Racing<NinjaTypes> = { ghostText, roundTime, generateLevel };
