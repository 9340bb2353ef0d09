import { bitOf, DIGITS, FIRST_BOX, UNIT_COUNT, UNITS, UNITS_OF } from '../puzzle/grid.js';
import { among, placesOf, without } from './patterns.js';
import { TENTHS } from './ratings.js';
import { stepOf, type Finder } from './step.js';

/** All of a digit's places in one unit lie in a second, so the rest of the second loses it. Units: those two. */
const lockedCandidates = (technique: 'pointing' | 'claiming', firstUnit: number, endUnit: number): Finder =>
  function* (candidates) {
    for (let unit = firstUnit; unit < endUnit; unit++) {
      for (const digit of DIGITS) {
        const cells = placesOf(candidates, unit, digit);
        if (cells.length < 2) continue;
        for (const other of UNITS_OF[cells[0]]) {
          if (other === unit || !cells.every((cell) => UNITS_OF[cell].includes(other))) continue;
          const remove = among(candidates, without(UNITS[other], cells), bitOf(digit));
          yield stepOf(technique, TENTHS[technique], [digit], cells, [unit, other], remove);
        }
      }
    }
  };

export const pointing = lockedCandidates('pointing', FIRST_BOX, UNIT_COUNT);
export const claiming = lockedCandidates('claiming', 0, FIRST_BOX);
