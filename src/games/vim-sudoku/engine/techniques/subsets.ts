import { digitsOf, DIGITS, UNITS } from '../puzzle/grid.js';
import { among, closedSets, picked, placeMaskOf, without } from './patterns.js';
import { TENTHS } from './ratings.js';
import { stepOf, type Finder } from './step.js';

const SIZES = { pair: 2, triple: 3, quad: 4 };
type Subset = keyof typeof SIZES;

/** Some cells of a unit hold only as many digits, so the unit's other cells lose those digits. */
export const nakedSubsets = (subset: Subset): Finder =>
  function* (candidates) {
    const technique = `naked_${subset}` as const;
    for (const [unit, all] of UNITS.entries()) {
      const masks = all.map((cell) => candidates[cell]);
      for (const [places, digits] of closedSets(masks, SIZES[subset])) {
        const cells = picked(all, places);
        const remove = among(candidates, without(all, cells), digits);
        yield stepOf(technique, TENTHS[technique], digitsOf(digits), cells, [unit], remove);
      }
    }
  };

/** Some digits fit only as many cells of a unit, so those cells lose their other digits. */
export const hiddenSubsets = (subset: Subset): Finder =>
  function* (candidates) {
    const technique = `hidden_${subset}` as const;
    for (const [unit, all] of UNITS.entries()) {
      const masks = DIGITS.map((digit) => placeMaskOf(candidates, unit, digit));
      for (const [digits, places] of closedSets(masks, SIZES[subset])) {
        const cells = picked(all, places);
        const remove = among(candidates, cells, ~digits);
        yield stepOf(technique, TENTHS[technique], digitsOf(digits), cells, [unit], remove);
      }
    }
  };
