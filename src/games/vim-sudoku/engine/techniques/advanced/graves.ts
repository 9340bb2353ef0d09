import { bitOf, CELLS, DIGITS, digitsOf, UNITS, UNITS_OF } from '../../puzzle/grid.js';
import { among, closedSets, picked, placeMaskOf, seenByAll, sizeOf, without } from '../patterns.js';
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

/** The mask of a cell's candidates that keep the grid from being a grave: those with a third place in all its units. */
export function sparesOf(candidates: Candidates, cell: number): number {
  const isSpare = (digit: number) => UNITS_OF[cell].every((unit) => countIn(candidates, unit, digit) > 2);
  return digitsOf(candidates[cell]).reduce((mask, digit) => (isSpare(digit) ? mask | bitOf(digit) : mask), 0);
}

const MAX_SUBSET_DIGITS = 5;

/** Type 3: the cells act as one that holds only the spares, in a naked subset. Digits: the subset's. */
function* withSubset(candidates: Candidates, cells: number[], spares: number, unit: number): Generator<Step> {
  const others = without(UNITS[unit], cells);
  const masks = [spares, ...others.map((cell) => candidates[cell])];
  for (let size = 2; size <= MAX_SUBSET_DIGITS; size++) {
    for (const [chosen, digits] of closedSets(masks, size).filter(([some]) => some & 1)) {
      const subset = picked(others, chosen >> 1);
      const remove = among(candidates, without(others, subset), digits);
      const step = stepOf(
        'bug_3',
        TENTHS.bug_2 + subset.length,
        digitsOf(digits),
        [...cells, ...subset],
        [unit],
        remove,
      );
      yield { ...step, groups: [cells, subset] };
    }
  }
}

/** Type 4: one of two cells has a spare, and the other the digit that has no other place in their unit. Digits: that one. */
function* withPair(candidates: Candidates, grave: Candidates, cells: number[], unit: number): Generator<Step> {
  for (const digit of digitsOf(grave[cells[0]] & grave[cells[1]])) {
    const remove = cells.flatMap((cell) => among(grave, [cell], ~bitOf(digit)));
    if (countIn(candidates, unit, digit) === 2)
      yield { ...stepOf('bug_4', TENTHS.bug_2, [digit], cells, [unit], remove), groups: [cells] };
  }
}

/**
 * A bivalue universal grave, but for spare candidates in some cells. One of those must be true.
 * Cells: those. Digits: in types 1 and 2, the one spare digit.
 */
export function* graves(candidates: Candidates): Generator<Step> {
  const cells = CELLS.filter((cell) => sizeOf(candidates[cell]) > 2);
  if (!cells.length) return;
  const extras = cells.flatMap((cell) => among(candidates, [cell], sparesOf(candidates, cell)));
  const grave = applyStep(candidates, { remove: extras });
  if (!cells.every((cell) => grave[cell]) || !isGrave(grave)) return;
  const spares = extras.reduce((mask, { digit }) => mask | bitOf(digit), 0);
  const digits = digitsOf(spares);
  if (extras.length === 1) yield { ...stepOf('bug_1', TENTHS.bug_1, digits, cells, [], []), place: extras[0] };
  if (cells.length === 1) return;
  if (digits.length === 1) yield stepOf('bug_2', TENTHS.bug_2, digits, cells, [], seenByAll(candidates, cells, spares));
  for (const unit of UNITS_OF[cells[0]].filter((one) => cells.every((cell) => UNITS[one].includes(cell)))) {
    if (cells.length === 2) yield* withPair(candidates, grave, cells, unit);
    if (digits.length > 1) yield* withSubset(candidates, cells, spares, unit);
  }
}
