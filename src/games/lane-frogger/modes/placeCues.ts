// What a step sounds like in a place.
import type { Tone } from '../../../shell/index.js';
import { stormRow } from '../engine/endless/storm.js';
import type { FroggerState } from '../engine/types.js';
import { flowOf, isTrainDue, lightOf } from '../engine/warnings.js';
import { laneOn } from '../view/places/backdrop.js';
import { CROSSING_PIPS, ICE_CREAK, THUNDER, TIDE_WASH, TRAIN_BELL } from '../view/places/placeSounds.js';

/** The storm is heard from this many rows away, and ice once it has held for this share of its time. */
const THUNDER_ROWS = 1.5;
const CREAK_PART = 0.55;

/** The warnings that hold now on the frog's row and the next. Each is sounded as it begins. */
export function warningsIn({ course, frog, time, journey }: FroggerState): Tone[][] {
  const { width } = course.field;
  const row = Math.round(frog.row);
  const lanes = [laneOn(course, row), laneOn(course, row + 1)].filter((lane) => !!lane);
  const holds = laneOn(course, row)?.holds ?? Infinity;
  const warnings = [
    lanes.some((lane) => lane.signal && isTrainDue(lane, width, time)) && TRAIN_BELL,
    lanes.some((lane) => lightOf(lane, width, time) === 'red') && CROSSING_PIPS,
    lanes.some((lane) => flowOf(lane, time).turning) && TIDE_WASH,
    (frog.stood ?? 0) > holds * CREAK_PART && ICE_CREAK,
    !!journey && frog.row - stormRow(journey.storm, time) < THUNDER_ROWS && THUNDER,
  ];
  return warnings.filter((warning) => !!warning);
}
