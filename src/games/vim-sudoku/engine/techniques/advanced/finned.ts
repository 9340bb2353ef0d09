import { range } from '../../../../../core/math.js';
import { ALL_DIGITS, bitOf, boxOf, DIGITS, FIRST_BOX, FIRST_COLUMN, UNITS } from '../../puzzle/grid.js';
import { among, picked, placeMaskOf, placesOf, sizeOf, without } from '../patterns.js';
import { stepOf, type Candidates, type Finder, type Step } from '../step.js';
import { ONE_DIGIT_TENTHS } from './ratings.js';

const ROWS = range(9);
const COLUMNS = range(9).map((col) => FIRST_COLUMN + col);
/** The three lines that pass through each third of the board, as masks. */
const THIRDS = [0b111, 0b111_000, 0b111_000_000];
const SIZES = { x_wing: 2, swordfish: 3, jellyfish: 4 };
type Shape = keyof typeof SIZES;

const subsetsOf = (mask: number) => range(ALL_DIGITS + 1).filter((subset) => (subset & mask) === subset);
const SUBSETS_OF_THIRDS = THIRDS.map(subsetsOf);

/** The ways to cover some lines' places with as many crossing lines, but for places in one box that has a target. */
function* coversOf(masks: number[], base: number): Generator<number> {
  for (const band of THIRDS) {
    if (!(band & base)) continue;
    let inBand = 0;
    let outside = 0;
    let targets = 0;
    for (let line = 0; line < 9; line++) {
      if (base & band & (1 << line)) inBand |= masks[line];
      else if (base & (1 << line)) outside |= masks[line];
      else if (band & (1 << line)) targets |= masks[line];
    }
    for (const [third, stack] of THIRDS.entries()) {
      const needed = outside | (inBand & ~stack);
      if (sizeOf(needed) > sizeOf(base)) continue;
      for (const added of SUBSETS_OF_THIRDS[third]) {
        const cover = needed | added;
        const isFinned = !(needed & added) && sizeOf(cover) === sizeOf(base) && inBand & ~cover;
        if (isFinned && targets & stack & cover) yield cover;
      }
    }
  }
}

function finnedStep(candidates: Candidates, shape: Shape, digit: number, base: number[], cover: number[]): Step {
  const places = base.map((line) => placesOf(candidates, line, digit));
  const cells = places.flat();
  const covered = cover.flatMap((line) => UNITS[line]);
  const fins = without(cells, covered);
  const targets = without(UNITS[FIRST_BOX + boxOf(fins[0])], cells).filter((cell) => covered.includes(cell));
  // Without its fins, a sashimi fish has a line with one place, and so is no fish at all.
  const kind = places.some((line) => without(line, fins).length < 2) ? 'sashimi' : 'finned';
  const remove = among(candidates, targets, bitOf(digit));
  const step = stepOf(`${kind}_${shape}`, ONE_DIGIT_TENTHS[SIZES[shape]]!, [digit], cells, [...base, ...cover], remove);
  return { ...step, groups: [fins] };
}

/**
 * A fish but for some places in one box, the fins. Either a fin holds the digit or the fish does, so it goes from the
 * fish's crossing lines within that box. Units: as for a fish. Groups: the fins.
 */
export function finnedFish(shape: Shape): Finder {
  const bases = range(ALL_DIGITS + 1).filter((lines) => sizeOf(lines) === SIZES[shape]);
  return function* (candidates) {
    for (const digit of DIGITS) {
      for (const [lines, crossing] of [
        [ROWS, COLUMNS],
        [COLUMNS, ROWS],
      ]) {
        const masks = lines.map((line) => placeMaskOf(candidates, line, digit));
        const open = masks.reduce((all, mask, line) => (mask ? all | (1 << line) : all), 0);
        for (const base of bases) {
          if (base & ~open) continue;
          for (const cover of coversOf(masks, base)) {
            yield finnedStep(candidates, shape, digit, picked(lines, base), picked(crossing, cover));
          }
        }
      }
    }
  };
}
