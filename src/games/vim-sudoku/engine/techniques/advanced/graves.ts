import { bitOf, CELLS, DIGITS, UNITS, UNITS_OF } from '../../puzzle/grid.js';
import { among, placeMaskOf, seenByAll, sizeOf } from '../patterns.js';
import { applyStep, stepOf, type Candidates, type Step } from '../step.js';
import { TENTHS } from './ratings.js';

const countIn = (candidates: Candidates, unit: number, digit: number) => sizeOf(placeMaskOf(candidates, unit, digit));

/** Every blank has two candidates, and every digit two places in a unit. That has no solution or several. */
function isGrave(candidates: Candidates): boolean {
  const isPairOrNone = (count: number) => count === 0 || count === 2;
  return (
    candidates.every((mask) => isPairOrNone(sizeOf(mask))) &&
    UNITS.every((_, unit) => DIGITS.every((digit) => isPairOrNone(countIn(candidates, unit, digit))))
  );
}

/**
 * A bivalue universal grave, but for one digit in some cells. One of those must hold it.
 * Cells: those. Digits: that one.
 */
export function* graves(candidates: Candidates): Generator<Step> {
  const cells = CELLS.filter((cell) => sizeOf(candidates[cell]) > 2);
  if (!cells.length) return;
  for (const digit of DIGITS) {
    const isExtra = (cell: number) =>
      sizeOf(candidates[cell]) === 3 && UNITS_OF[cell].every((unit) => countIn(candidates, unit, digit) > 2);
    if (!cells.every(isExtra)) continue;
    const extras = among(candidates, cells, bitOf(digit));
    if (!isGrave(applyStep(candidates, { remove: extras }))) continue;
    if (cells.length === 1) yield { ...stepOf('bug_1', TENTHS.bug_1, [digit], cells, [], []), place: extras[0] };
    else yield stepOf('bug_2', TENTHS.bug_2, [digit], cells, [], seenByAll(candidates, cells, bitOf(digit)));
  }
}
