import { bitOf, digitsOf, highestBit, UNITS, UNITS_OF } from '../puzzle/grid.js';
import { among, closedSets, pairCells, picked, placesOf, seenByAll, sizeOf, without } from './patterns.js';
import { TENTHS } from './ratings.js';
import { stepOf, type Candidate, type Candidates, type Step } from './step.js';

// A loop has two cells in each unit that it touches. If it held only two digits they could swap all along it, and the
// puzzle would have two solutions. So one of its cells holds some other digit, an extra. A rectangle is a loop of four.
// The roof is those of a loop's cells that have extras.

const RECTANGLE_CELLS = 4;
const LONGEST_LOOP_CELLS = 10;
/** The most digits in the subset of a type 3. */
const MAX_SUBSET_DIGITS = 6;
/** Each cell of that subset adds a tenth to the rating, up to this many. */
const MAX_SUBSET_TENTHS = 3;

const unitMask = (cell: number) => UNITS_OF[cell].reduce((mask, unit) => mask | (1 << unit), 0);

function loopTenths({ length }: number[]): number {
  if (length === LONGEST_LOOP_CELLS) return TENTHS.long_unique_loop;
  return TENTHS.unique_rectangle + (length - RECTANGLE_CELLS) / 2;
}

/** The loops through `start` in which every cell may hold both of its digits, and the extras allow a deduction. */
function loopsFrom(candidates: Candidates, start: number): number[][] {
  const pair = candidates[start];
  const loops: number[][] = [];
  // `odd` and `even` are masks of the units touched by alternate cells: a loop is closed when they agree.
  const grow = (path: number[], odd: number, even: number, extras: number, roofSize: number) => {
    const open = odd ^ even;
    if (!open) loops.push(path);
    if (!open || path.length === LONGEST_LOOP_CELLS) return;
    const unit = highestBit(open);
    const nextIsOdd = (even & (1 << unit)) !== 0;
    for (const cell of UNITS[unit]) {
      if (pair & ~candidates[cell] || path.includes(cell)) continue;
      const units = unitMask(cell);
      if (units & (nextIsOdd ? odd : even)) continue;
      const extra = candidates[cell] ^ pair;
      const nextRoofSize = extra ? roofSize + 1 : roofSize;
      // A roof of more than two cells allows a deduction only if they have one extra between them.
      if (nextRoofSize > 2 && sizeOf(extras | extra) > 1) continue;
      if (nextIsOdd) grow([...path, cell], odd | units, even, extras | extra, nextRoofSize);
      else grow([...path, cell], odd, even | units, extras | extra, nextRoofSize);
    }
  };
  grow([start], unitMask(start), 0, 0, 0);
  return loops;
}

/**
 * Cells: the loop, then in type 3 the rest of the subset. Digits: the pair, then the extra in type 2, the subset's in
 * type 3, and in type 4 the one of the pair that is confined. Units: in types 3 and 4, where the extras meet.
 */
export function uniqueLoops(candidates: Candidates): Step[] {
  const steps: Step[] = [];
  for (const start of pairCells(candidates)) {
    const pair = candidates[start];
    for (const loop of loopsFrom(candidates, start)) {
      const roof = loop.filter((cell) => candidates[cell] !== pair);
      const extras = roof.reduce((mask, cell) => mask | candidates[cell], 0) & ~pair;
      const add = (
        type: 1 | 2 | 3 | 4,
        remove: Candidate[],
        digits = 0,
        units: number[] = [],
        subset: number[] = [],
      ) => {
        const shape = loop.length > RECTANGLE_CELLS ? 'loop' : 'rectangle';
        const tenths = loopTenths(loop) + Math.min(subset.length, MAX_SUBSET_TENTHS);
        const cells = [...loop, ...subset];
        steps.push(stepOf(`unique_${shape}_${type}`, tenths, [pair, digits].flatMap(digitsOf), cells, units, remove));
      };
      if (roof.length === 1) add(1, among(candidates, roof, pair));
      else if (sizeOf(extras) === 1) add(2, seenByAll(candidates, roof, extras), extras);
      if (roof.length !== 2) continue;
      for (const unit of UNITS_OF[roof[0]]) {
        if (!UNITS[unit].includes(roof[1])) continue;
        for (const digit of digitsOf(pair)) {
          if (placesOf(candidates, unit, digit).length > 2) continue;
          add(4, among(candidates, roof, pair ^ bitOf(digit)), bitOf(digit), [unit]);
        }
        // The two cells with extras act as one cell that holds only the extras.
        const others = without(UNITS[unit], roof);
        const masks = [extras, ...others.map((cell) => candidates[cell])];
        for (let size = 2; size <= MAX_SUBSET_DIGITS; size++) {
          for (const [chosen, digits] of closedSets(masks, size)) {
            const includesRoof = (chosen & 1) !== 0;
            if (!includesRoof) continue;
            const subset = picked(others, chosen >> 1);
            add(3, among(candidates, without(others, subset), digits), digits, [unit], subset);
          }
        }
      }
    }
  }
  return steps;
}
