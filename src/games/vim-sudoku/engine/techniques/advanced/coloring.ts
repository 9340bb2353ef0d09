import { bitOf, CELLS, DIGITS, sees, UNITS_OF } from '../../puzzle/grid.js';
import { among, placesOf, without } from '../patterns.js';
import { stepOf, type Candidates, type Link, type Step } from '../step.js';
import { TENTHS } from './ratings.js';

interface Cluster {
  /** The digit is in all the cells of one colour, and in none of the other. */
  colors: [number[], number[]];
  links: Link[];
}

/** Colours outwards from a cell, changing colour across each unit where the digit has just two places. */
function clusterFrom(candidates: Candidates, start: number, digit: number): Cluster {
  const colorOf = new Map([[start, 0]]);
  const cluster: Cluster = { colors: [[], []], links: [] };
  // A map visits what is added to it on the way.
  for (const [cell, color] of colorOf) {
    cluster.colors[color].push(cell);
    for (const unit of UNITS_OF[cell]) {
      const others = without(placesOf(candidates, unit, digit), [cell]);
      if (others.length !== 1 || colorOf.has(others[0])) continue;
      colorOf.set(others[0], 1 - color);
      cluster.links.push({ from: { digit, cells: [cell] }, to: { digit, cells: others }, strong: true });
    }
  }
  return cluster;
}

/** Each cell of a cluster beyond this many adds a tenth to its rating. */
const PLAIN_CELLS = 8;

const clusterTenths = (cells: number) => TENTHS.coloring + Math.max(0, cells - PLAIN_CELLS);

/**
 * Simple colouring. In a wrap, two cells of one colour see each other, so that colour is false. In a trap, a cell sees
 * both colours. Groups: the two colours, in a wrap the false one first.
 */
export function* coloring(candidates: Candidates): Generator<Step> {
  for (const digit of DIGITS) {
    const places = CELLS.filter((cell) => candidates[cell] & bitOf(digit));
    let left = places;
    while (left.length) {
      const { colors, links } = clusterFrom(candidates, left[0], digit);
      const cells = colors.flat();
      left = without(left, cells);
      if (!links.length) continue;
      const seesAny = (cell: number, color: number[]) => color.some((other) => sees(cell, other));
      const wrapped = colors.find((color) => color.some((cell) => seesAny(cell, color)));
      const trapped = without(places, cells).filter((cell) => colors.every((color) => seesAny(cell, color)));
      const remove = among(candidates, wrapped ?? trapped, bitOf(digit));
      const technique = wrapped ? 'color_wrap' : 'color_trap';
      const groups = wrapped === colors[1] ? colors.toReversed() : colors;
      yield { ...stepOf(technique, clusterTenths(cells.length), [digit], cells, [], remove), groups, chains: [links] };
    }
  }
}
