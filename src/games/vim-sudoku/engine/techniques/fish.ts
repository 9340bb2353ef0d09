import { range } from '../../../../core/math.js';
import { bitOf, DIGITS, UNITS } from '../puzzle/grid.js';
import { among, closedSets, picked, placesOf, spotsOf, without } from './patterns.js';
import { stepOf, type Finder, type Technique } from './step.js';

const ROWS = range(9);
const COLUMNS = ROWS.map((row) => row + 9);

/**
 * In some rows a digit fits only as many columns, so the rest of those columns loses it; or the other way round.
 * Units: the lines that confine the digit, then the lines that lose it.
 */
const fish = (technique: Technique, tenths: number, size: number): Finder =>
  function* (candidates) {
    for (const digit of DIGITS) {
      for (const lines of [ROWS, COLUMNS]) {
        const masks = lines.map((line) => spotsOf(candidates, line, digit));
        for (const [chosen, crossed] of closedSets(masks, size)) {
          const base = picked(lines, chosen);
          const cover = picked(lines === ROWS ? COLUMNS : ROWS, crossed);
          const cells = base.flatMap((line) => placesOf(candidates, line, digit));
          const rest = cover.flatMap((line) => without(UNITS[line], cells));
          yield stepOf(technique, tenths, [digit], cells, [...base, ...cover], among(candidates, rest, bitOf(digit)));
        }
      }
    }
  };

export const xWings = fish('x_wing', 32, 2);
export const swordfish = fish('swordfish', 38, 3);
