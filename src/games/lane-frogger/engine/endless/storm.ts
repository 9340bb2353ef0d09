// What closes in from behind.
import type { Goal } from '../search.js';
import type { Journey } from '../types.js';
import { stormPaceAt } from './road.js';

type Storm = Journey['storm'];

/** However early or late the frog reaches a verge, the storm is then this many rows behind it. The proofs rely on it. */
export const STORM_LEAD_ROWS = 4;

/** The storm as the frog reaches the verge of a stretch. */
export const stormBehind = ({ index, row }: { index: number; row: number }, time: number): Storm => ({
  row: row - STORM_LEAD_ROWS,
  since: time,
  pace: stormPaceAt(index),
});

/** The row that its edge has reached. */
export const stormRow = ({ row, since, pace }: Storm, time: number): number => row + (pace * (time - since)) / 1000;

/** When its edge reaches a row. */
export const stormDue = ({ row, since, pace }: Storm, target: number): number => since + ((target - row) * 1000) / pace;

/** Anywhere on a verge, ahead of the storm all the way. */
export const vergeGoal = (row: number, storm: Storm): Goal => ({
  row,
  columns: [],
  accepts: () => true,
  deadline: (from) => stormDue(storm, from),
});
