import type { FroggerBoard, FroggerRow } from '../boardTypes.js';

/** For a board whose crossings are quick. */
export const SIX_BAYS = [1.5, 3.5, 5.5, 7.5, 9.5, 11.5];

/** What sets one board of the tour apart. Its rows stop below home. */
export type Design = Pick<FroggerBoard, 'hazards'> & {
  name: string;
  rows: FroggerRow[];
  bays?: number[];
  /** Multiplies every speed. It is what the order of the boards is tuned with. */
  pace: number;
};
