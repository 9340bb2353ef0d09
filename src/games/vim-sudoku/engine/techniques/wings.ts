import { bitOf, CELLS, digitsOf, sees, UNIT_COUNT } from '../puzzle/grid.js';
import { pairCells, placesOf, seenByAll, sizeOf } from './patterns.js';
import { TENTHS } from './ratings.js';
import { stepOf, type Candidates, type Finder, type Step } from './step.js';

/**
 * A pivot of xy or xyz sees one cell of xz and one of yz, so one of the cells with z holds it.
 * Cells: the pivot, then those two. Digits: x, y, z.
 */
const pivotWings = (technique: 'xy_wing' | 'xyz_wing', pivotSize: number): Finder =>
  function* (candidates) {
    const pairs = pairCells(candidates);
    for (const pivot of CELLS) {
      if (sizeOf(candidates[pivot]) !== pivotSize) continue;
      const wings = pairs.filter((cell) => sees(cell, pivot));
      for (const a of wings) {
        for (const b of wings) {
          const z = candidates[a] & candidates[b];
          if (a > b || sizeOf(z) !== 1 || (candidates[pivot] & ~z) !== (candidates[a] ^ candidates[b])) continue;
          const cells = [pivot, a, b];
          const digits = [candidates[a] ^ z, candidates[b] ^ z, z].flatMap(digitsOf);
          const withZ = technique === 'xyz_wing' ? cells : [a, b];
          yield stepOf(technique, TENTHS[technique], digits, cells, [], seenByAll(candidates, withZ, z));
        }
      }
    }
  };

export const xyWings = pivotWings('xy_wing', 2);
export const xyzWings = pivotWings('xyz_wing', 3);

/**
 * Two cells of xz cannot both be x, or a unit would have no place for x, so one of them is z.
 * Cells: those two, then the unit's places. Digits: x, z.
 */
export function* wWings(candidates: Candidates): Generator<Step> {
  const pairs = pairCells(candidates);
  for (const a of pairs) {
    for (const b of pairs) {
      if (a >= b || candidates[a] !== candidates[b]) continue;
      const seesEither = (cell: number) => cell !== a && cell !== b && (sees(cell, a) || sees(cell, b));
      for (const x of digitsOf(candidates[a])) {
        const z = candidates[a] ^ bitOf(x);
        const remove = seenByAll(candidates, [a, b], z);
        if (!remove.length) continue;
        for (let unit = 0; unit < UNIT_COUNT; unit++) {
          const link = placesOf(candidates, unit, x);
          if (link.length !== 2 || !link.every(seesEither)) continue;
          yield stepOf('w_wing', TENTHS.w_wing, [x, ...digitsOf(z)], [a, b, ...link], [unit], remove);
        }
      }
    }
  }
}
