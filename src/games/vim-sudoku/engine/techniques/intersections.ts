import { bitOf, DIGITS, UNITS, UNITS_OF } from '../puzzle/grid.js';
import { among, placesOf, without } from './patterns.js';
import { stepOf, type Finder, type Technique } from './step.js';

/** All of a digit's places in one unit lie in a second, so the rest of the second loses it. Units: those two. */
const locked = (technique: Technique, tenths: number, from: number, to: number): Finder =>
  function* (candidates) {
    for (let unit = from; unit < to; unit++) {
      for (const digit of DIGITS) {
        const cells = placesOf(candidates, unit, digit);
        for (const other of cells.length > 1 ? UNITS_OF[cells[0]] : []) {
          if (other === unit || !cells.every((cell) => UNITS_OF[cell].includes(other))) continue;
          const remove = among(candidates, without(UNITS[other], cells), bitOf(digit));
          yield stepOf(technique, tenths, [digit], cells, [unit, other], remove);
        }
      }
    }
  };

export const pointing = locked('pointing', 26, 18, 27);
export const claiming = locked('claiming', 28, 0, 18);
