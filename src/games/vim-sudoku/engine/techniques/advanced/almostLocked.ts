import { range } from '../../../../../core/math.js';
import { BAND_CELLS, cellBit } from '../../puzzle/boards.js';
import { bitOf, CELLS, digitsOf, lowestBit, PEERS, UNITS } from '../../puzzle/grid.js';
import { picked, seenByAll, sizeOf } from '../patterns.js';
import { stepOf, type Candidates, type Finder, type Step, type Technique } from '../step.js';
import { TENTHS } from './ratings.js';

// An almost locked set is some cells of a unit that have one digit more than there are cells. If it loses one digit, it
// holds all the others. Two sets are linked by a digit if all its places in one see all its places in the other.

const MAX_CELLS = 5;
/** Each cell of a pattern beyond this many adds a tenth to its rating. */
const PLAIN_CELLS = 5;

/** Cells as three masks, one for each band. */
type CellSet = readonly number[];

const setOf = (cells: readonly number[]): CellSet => {
  const bands = [0, 0, 0];
  for (const cell of cells) bands[Math.trunc(cell / BAND_CELLS)] |= cellBit(cell);
  return bands;
};
const common = (a: CellSet, b: CellSet): CellSet => [a[0] & b[0], a[1] & b[1], a[2] & b[2]];
const overlap = (a: CellSet, b: CellSet) => ((a[0] & b[0]) | (a[1] & b[1]) | (a[2] & b[2])) !== 0;
const isWithin = (a: CellSet, b: CellSet) => ((a[0] & ~b[0]) | (a[1] & ~b[1]) | (a[2] & ~b[2])) === 0;
const PEER_SETS = PEERS.map(setOf);

interface AlmostLocked {
  cells: number[];
  area: CellSet;
  digits: number;
  /** By digit, from 0: its places in the set, and the other places that see them all. */
  places: CellSet[];
  watchers: CellSet[];
}

function setsIn(candidates: Candidates): AlmostLocked[] {
  const holding = (cells: readonly number[], i: number) => cells.filter((cell) => candidates[cell] & (1 << i));
  const everywhere = range(9).map((i) => setOf(holding(CELLS, i)));
  const sets = new Map<string, AlmostLocked>();
  for (const unit of UNITS) {
    const blanks = unit.filter((cell) => candidates[cell]);
    const unions = [0];
    for (let choice = 1; choice < 1 << blanks.length; choice++) {
      const digits = unions[choice & (choice - 1)] | candidates[blanks[lowestBit(choice)]];
      unions.push(digits);
      if (sizeOf(choice) > MAX_CELLS || sizeOf(digits) !== sizeOf(choice) + 1) continue;
      const cells = picked(blanks, choice);
      const area = setOf(cells);
      const places = everywhere.map((all) => common(all, area));
      const watchers = everywhere.map((all, i) =>
        holding(cells, i).reduce((left, cell) => common(left, PEER_SETS[cell]), all),
      );
      sets.set(cells.join(), { cells, area, digits, places, watchers });
    }
  }
  return [...sets.values()].sort((a, b) => a.cells.length - b.cells.length);
}

/** The digits that link two sets, as a mask. */
function linksOf(a: AlmostLocked, b: AlmostLocked): number {
  if (overlap(a.area, b.area)) return 0;
  let links = 0;
  for (let left = a.digits & b.digits; left; left &= left - 1) {
    const i = lowestBit(left);
    if (isWithin(a.places[i], b.watchers[i])) links |= 1 << i;
  }
  return links;
}

/** Of `digits`, those that have a place that sees all their places in both sets. */
function removable(a: AlmostLocked, b: AlmostLocked, digits: number): number {
  let found = 0;
  for (let left = a.digits & b.digits & digits; left; left &= left - 1) {
    const i = lowestBit(left);
    if (overlap(a.watchers[i], b.watchers[i])) found |= 1 << i;
  }
  return found;
}

/** The last digit is in the first set or the second. */
function setStep(candidates: Candidates, kind: [Technique, number], sets: AlmostLocked[], digits: number[]): Step {
  const groups = sets.map(({ cells }) => cells);
  const bit = bitOf(digits.at(-1)!);
  const ends = [...groups[0], ...groups[1]].filter((cell) => candidates[cell] & bit);
  return { ...stepOf(...kind, digits, groups.flat(), [], seenByAll(candidates, ends, bit)), groups };
}

const sizeTenths = (sets: AlmostLocked[]) => Math.max(0, sets.flatMap(({ cells }) => cells).length - PLAIN_CELLS);

/** With a single cell for one of its sets, the pattern is a wing. */
function pairKind(small: AlmostLocked, large: AlmostLocked): [Technique, number] {
  if (small.cells.length > 1) return ['als_xz', TENTHS.als_xz + sizeTenths([small, large])];
  if (large.cells.length === 3) return ['wxyz_wing', TENTHS.wxyz_wing];
  return ['als_xz', large.cells.length === MAX_CELLS ? TENTHS.six_cell_wing : TENTHS.five_cell_wing];
}

/** Two sets linked by x cannot both hold it, so one of them holds z. Groups: the sets. Digits: x, z. */
export const linkedSets = (smallest: 'cell' | 'set'): Finder =>
  function* (candidates) {
    const sets = setsIn(candidates);
    for (const [i, a] of sets.entries()) {
      if ((a.cells.length === 1) !== (smallest === 'cell')) continue;
      for (const b of sets.slice(i + 1)) {
        const links = linksOf(a, b);
        if (!links) continue;
        for (const x of digitsOf(links)) {
          for (const z of digitsOf(removable(a, b, ~bitOf(x)))) {
            yield setStep(candidates, pairKind(a, b), [a, b], [x, z]);
          }
        }
      }
    }
  };

/**
 * A third set, linked to one set by x and to another by y, holds x or y. So one of those two holds z.
 * Groups: the two, then the third. Digits: x, y, z.
 */
export function* setWings(candidates: Candidates): Generator<Step> {
  const sets = setsIn(candidates);
  for (const pivot of sets) {
    const wings = sets.flatMap((set) => digitsOf(linksOf(pivot, set)).map((digit) => ({ set, digit })));
    for (const { set: a, digit: x } of wings) {
      for (const { set: b, digit: y } of wings) {
        if (x >= y || overlap(a.area, b.area)) continue;
        const found = removable(a, b, ~(bitOf(x) | bitOf(y)));
        if (!found) continue;
        const tenths = TENTHS.als_xy_wing + sizeTenths([a, b, pivot]);
        for (const z of digitsOf(found)) yield setStep(candidates, ['als_xy_wing', tenths], [a, b, pivot], [x, y, z]);
      }
    }
  }
}
