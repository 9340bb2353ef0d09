import { digitsOf, kindOfUnit, UNITS } from '../puzzle/grid.js';
import { sizeOf } from './patterns.js';
import { TENTHS } from './ratings.js';
import { stepOf, type Candidates, type Step, type Technique } from './step.js';

function single(technique: Technique, tenths: number, cell: number, digit: number, units: number[]): Step {
  const step = stepOf(technique, tenths, [digit], [cell], units, []);
  step.place = { cell, digit };
  return step;
}

/** A unit's last digit is the easiest to see, and a box is easier to scan than a line. */
function hiddenSingleTenths(unit: number, missingDigits: number): number {
  if (sizeOf(missingDigits) === 1) return TENTHS.last_in_unit;
  return kindOfUnit(unit) === 'box' ? TENTHS.hidden_single_in_box : TENTHS.hidden_single_in_line;
}

/** A digit has one place left in a unit. */
export function hiddenSingles(candidates: Candidates): Step[] {
  const steps: Step[] = [];
  UNITS.forEach((cells, unit) => {
    let once = 0;
    let twice = 0;
    for (const cell of cells) {
      twice |= once & candidates[cell];
      once |= candidates[cell];
    }
    if (once === twice) return;
    const tenths = hiddenSingleTenths(unit, once);
    for (const cell of cells) {
      const lone = candidates[cell] & ~twice;
      if (lone) steps.push(single('hidden_single', tenths, cell, digitsOf(lone)[0], [unit]));
    }
  });
  return steps;
}

/** A cell has one digit left. */
export function* nakedSingles(candidates: Candidates): Generator<Step> {
  for (let cell = 0; cell < 81; cell++) {
    if (sizeOf(candidates[cell]) !== 1) continue;
    yield single('naked_single', TENTHS.naked_single, cell, digitsOf(candidates[cell])[0], []);
  }
}
