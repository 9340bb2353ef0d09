// What an explanation points at on the board.
import { boxOf, FIRST_BOX, UNITS, UNITS_OF } from '../engine/puzzle/grid.js';
import { sizeOf } from '../engine/techniques/patterns.js';
import type { Candidate, Candidates, Link, Step, Technique } from '../engine/techniques/step.js';

export interface Explanation {
  step: Step;
  /** What the step reasoned from. */
  candidates: Candidates;
}

/** Techniques that one sentence explains, which is `see_<kind>` in the locales. The first that matches counts. */
const KINDS = {
  hidden_single: /^hidden_single/,
  naked_single: /^naked_single/,
  hidden: /^hidden/,
  naked: /^naked/,
  pointing: /^pointing/,
  claiming: /^claiming/,
  finned: /^(finned|sashimi)/,
  turbot: /^(skyscraper|two_string_kite|turbot)/,
  fish: /^(x_wing|swordfish|jellyfish)/,
  xy_wing: /^xy_wing/,
  xyz_wing: /^xyz_wing/,
  w_wing: /^w_wing/,
  unique: /^unique/,
  grave_subset: /^bug_3/,
  grave_pair: /^bug_4/,
  grave: /^bug/,
  color_trap: /^color_trap/,
  color_wrap: /^color_wrap/,
  sets: /^(wxyz_wing|als_xz)/,
  set_wing: /^als_xy_wing/,
  contradiction: /^(digit|dynamic)_forcing/,
  cell_cases: /^cell_forcing/,
  unit_cases: /^unit_forcing/,
  loop: /_loop$/,
  chain: /chain$/,
  beyond: /^beyond/,
};
export type Kind = keyof typeof KINDS;

export const kindOf = (technique: Technique): Kind =>
  (Object.keys(KINDS) as Kind[]).find((kind) => KINDS[kind].test(technique))!;

export const linksOf = (step: Step): Link[] => step.chains?.flat() ?? [];

/** These list one digit, but it is the answer, or only where their reasoning starts or ends. */
const NOT_ABOUT_ONE_DIGIT: Kind[] = ['naked_single', 'grave', 'grave_pair', 'beyond', 'contradiction', 'unit_cases'];

/** Whether a step is found by following one digit alone. */
export const keepsToOneDigit = ({ technique, digits }: Step): boolean =>
  digits.length === 1 && !NOT_ABOUT_ONE_DIGIT.includes(kindOf(technique));

/** The candidate that a step enters, or the first that it removes. */
export const targetOf = ({ place, remove }: Step): Candidate => place ?? remove[0];

/** The last digit of the technique's name. */
export const uniquenessType = ({ technique }: Step): number => Number(technique.at(-1));

/** The cells with extra digits, and in type 3 the rest of the subset, which follows the loop. */
function roofAndSubset({ step, candidates }: Explanation): number[][] {
  const { cells, digits } = step;
  const subsetSize = uniquenessType(step) === 3 ? digits.length - 3 : 0;
  const loop = cells.slice(0, cells.length - subsetSize);
  return [loop.filter((cell) => sizeOf(candidates[cell]) > 2), cells.slice(loop.length)];
}

/** The cells that the sentences call A, B and C. */
export function lettersOf(explanation: Explanation): number[][] {
  const { step } = explanation;
  const { cells, units, groups } = step;
  const links = linksOf(step);
  const isIn = (unit: number | undefined, cell: number) => UNITS_OF[cell].includes(unit ?? -1);
  switch (kindOf(step.technique)) {
    case 'turbot':
      return units.slice(0, 2).map((unit) => cells.filter((cell) => isIn(unit, cell) && !isIn(units[2], cell)));
    case 'xy_wing':
    case 'xyz_wing':
      return [cells.slice(1, 2), cells.slice(2), cells.slice(0, 1)];
    case 'w_wing':
      return [cells.slice(0, 1), cells.slice(1, 2)];
    case 'unique':
      return roofAndSubset(explanation);
    case 'grave':
      return [cells];
    case 'chain':
      return links.length ? [links[0].from.cells, links.at(-1)!.to.cells] : [];
    case 'contradiction':
      return [[targetOf(step).cell], units.length ? [] : cells];
    case 'cell_cases':
    case 'unit_cases':
      return [cells, [targetOf(step).cell]];
    default:
      return groups ?? [];
  }
}

/** The units where the pattern lies, and those that it acts on. */
export function areasOf({ technique, units, cells }: Step): { shaded: number[]; striped: number[] } {
  const kind = kindOf(technique);
  if (kind === 'naked_single') return { shaded: [...UNITS_OF[cells[0]]], striped: [] };
  const crosses = ['pointing', 'claiming', 'fish', 'finned', 'turbot'].includes(kind);
  const own = crosses ? Math.ceil(units.length / 2) : units.length;
  return { shaded: units.slice(0, own), striped: units.slice(own) };
}

const SEEN_IN_UNITS: Kind[] = ['hidden_single', 'hidden', 'naked', 'pointing', 'claiming', 'fish', 'finned', 'turbot'];

/** Where to look, which gives away less than the pattern: its units, or else the boxes where it begins. */
export function lookoutOf(explanation: Explanation): number[] {
  const { step } = explanation;
  if (SEEN_IN_UNITS.includes(kindOf(step.technique))) return areasOf(step).shaded;
  const [start] = step.chains ? lettersOf(explanation) : [];
  const cells = start ?? linksOf(step)[0]?.from.cells ?? step.cells;
  return [...new Set(cells.map((cell) => FIRST_BOX + boxOf(cell)))];
}

export const cellsIn = (units: number[]): number[] => units.flatMap((unit) => UNITS[unit]);
