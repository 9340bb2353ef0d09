import type { Shell } from '../../shell/index.js';
import { isQuick } from './engine/readings.js';
import type { FootballTypes, Sim } from './engine/simTypes.js';

/** The most match time in one frame: a few milliseconds of work, and less than any stoppage that a person must see. */
const MAX_FRAME_MS = { quick: 2200, full: 15_000 };
/** That limit starts low and grows with the match, because the first steps run before the browser has compiled them. */
const FIRST_FRAME_MS = 1100;
const WARM_UP_RATE = 1 / 20;

export const longestFrameMs = (sim: Sim): number =>
  Math.min(
    MAX_FRAME_MS[isQuick(sim) || sim.definition.manage ? 'quick' : 'full'],
    FIRST_FRAME_MS + sim.ms * WARM_UP_RATE,
  );

export const speedInput = ({ inputs }: Shell<FootballTypes>): number =>
  (inputs.values.speed as number | undefined) ?? 1;

/** Nobody plays it, though somebody may manage. */
export const isWatched = (sim?: Sim): boolean => sim?.definition.control === 'none';
