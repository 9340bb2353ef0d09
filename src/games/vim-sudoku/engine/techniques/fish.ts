import { range } from '../../../../core/math.js';
import { bitOf, DIGITS, FIRST_COLUMN, UNITS } from '../puzzle/grid.js';
import { among, closedSets, picked, placeMaskOf, placesOf, without } from './patterns.js';
import { TENTHS } from './ratings.js';
import { stepOf, type Finder } from './step.js';

const ROWS = range(9);
const COLUMNS = range(9).map((col) => FIRST_COLUMN + col);

/**
 * In some rows a digit fits only as many columns, so the rest of those columns loses it; or the other way round.
 * Units: the lines that confine the digit, then the lines that lose it.
 */
export const fish = (technique: 'x_wing' | 'swordfish' | 'jellyfish', size: number, tenths: number): Finder =>
  function* (candidates) {
    for (const digit of DIGITS) {
      for (const lines of [ROWS, COLUMNS]) {
        const masks = lines.map((line) => placeMaskOf(candidates, line, digit));
        for (const [chosen, crossed] of closedSets(masks, size)) {
          const base = picked(lines, chosen);
          const cover = picked(lines === ROWS ? COLUMNS : ROWS, crossed);
          const cells = base.flatMap((line) => placesOf(candidates, line, digit));
          const rest = cover.flatMap((line) => without(UNITS[line], cells));
          const remove = among(candidates, rest, bitOf(digit));
          yield stepOf(technique, tenths, [digit], cells, [...base, ...cover], remove);
        }
      }
    }
  };

export const xWings = fish('x_wing', 2, TENTHS.x_wing);
export const swordfish = fish('swordfish', 3, TENTHS.swordfish);
