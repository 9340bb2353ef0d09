import { digitsOf, DIGITS, UNITS } from '../puzzle/grid.js';
import { among, closedSets, picked, spotsOf, without } from './patterns.js';
import { stepOf, type Finder } from './step.js';

const NAMES = ['pair', 'triple', 'quad'] as const;

/** Some cells of a unit hold only as many digits, so the unit's other cells lose those digits. */
export const nakedSubsets = (size: number, tenths: number): Finder =>
  function* (candidates) {
    for (const [unit, all] of UNITS.entries()) {
      const masks = all.map((cell) => candidates[cell]);
      for (const [spots, digits] of closedSets(masks, size)) {
        const cells = picked(all, spots);
        const remove = among(candidates, without(all, cells), digits);
        yield stepOf(`naked_${NAMES[size - 2]}`, tenths, digitsOf(digits), cells, [unit], remove);
      }
    }
  };

/** Some digits fit only as many cells of a unit, so those cells lose their other digits. */
export const hiddenSubsets = (size: number, tenths: number): Finder =>
  function* (candidates) {
    for (const [unit, all] of UNITS.entries()) {
      const masks = DIGITS.map((digit) => spotsOf(candidates, unit, digit));
      for (const [digits, spots] of closedSets(masks, size)) {
        const cells = picked(all, spots);
        const remove = among(candidates, cells, ~digits);
        yield stepOf(`hidden_${NAMES[size - 2]}`, tenths, digitsOf(digits), cells, [unit], remove);
      }
    }
  };
