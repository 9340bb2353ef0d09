import { bitOf, CELLS, digitsOf, sees } from '../puzzle/grid.js';
import { pairCells, placesOf, seenByAll, sizeOf } from './patterns.js';
import { stepOf, type Candidates, type Finder, type Step, type Technique } from './step.js';

/**
 * A pivot of xy or xyz sees one cell of xz and one of yz, so one of the cells with z holds it.
 * Cells: the pivot, then those two. Digits: x, y, z.
 */
const bent = (technique: Technique, tenths: number, pivotSize: number): Finder =>
  function* (candidates) {
    const pairs = pairCells(candidates);
    for (const pivot of CELLS) {
      const wings = sizeOf(candidates[pivot]) === pivotSize ? pairs.filter((cell) => sees(cell, pivot)) : [];
      for (const a of wings) {
        for (const b of wings) {
          const z = candidates[a] & candidates[b];
          if (a > b || sizeOf(z) !== 1 || (candidates[pivot] & ~z) !== (candidates[a] ^ candidates[b])) continue;
          const cells = [pivot, a, b];
          const digits = [candidates[a] ^ z, candidates[b] ^ z, z].flatMap(digitsOf);
          yield stepOf(technique, tenths, digits, cells, [], seenByAll(candidates, cells.slice(3 - pivotSize), z));
        }
      }
    }
  };

export const xyWings = bent('xy_wing', 42, 2);
export const xyzWings = bent('xyz_wing', 44, 3);

/**
 * Two cells of xz cannot both be x, or a unit would have no place for x, so one of them is z.
 * Cells: those two, then the unit's places. Digits: x, z.
 */
export function* wWings(candidates: Candidates): Generator<Step> {
  const pairs = pairCells(candidates);
  for (const a of pairs) {
    for (const b of pairs) {
      for (const x of a < b && candidates[a] === candidates[b] ? digitsOf(candidates[a]) : []) {
        const z = candidates[a] ^ bitOf(x);
        const remove = seenByAll(candidates, [a, b], z);
        for (let unit = 0; remove.length && unit < 27; unit++) {
          const link = placesOf(candidates, unit, x);
          if (link.length !== 2 || !link.every((cell) => cell !== a && cell !== b && (sees(cell, a) || sees(cell, b))))
            continue;
          yield stepOf('w_wing', 55, [x, ...digitsOf(z)], [a, b, ...link], [unit], remove);
        }
      }
    }
  }
}
