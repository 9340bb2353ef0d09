import { refuse, show } from '../../../../core/InputError.js';
import { range } from '../../../../core/math.js';
import type { Parser } from '../../../../core/options.js';
import type { Role } from '../types.js';

/** What a place asks of its player. A `holder` is a midfielder who stays in front of the defence. */
export type Job = 'keeper' | 'centreBack' | 'fullBack' | 'holder' | 'midfielder' | 'winger' | 'striker';

export interface Place {
  role: Role;
  job: Job;
  /** From 0 (the back line) to 1 (the front line). */
  depth: number;
  /** From -1 (the left wing) to 1 (the right). */
  lane: number;
  /** Without a holder in the formation, its central midfielders share that job, and a striker comes short to link play. */
  noHolder: boolean;
}

const OUTFIELD_PLAYERS = 10;

/** How far out the widest of a pair and of a central three stand, as lanes. */
const PAIR_LANE = 0.3;
const TRIO_LANE = 0.55;
/** With two lines in midfield, both move up by as much as a quarter of this, so the upper one is near the forwards. */
const MIDFIELD_LIFT = 0.45;
/** A line beyond this depth attacks: three in it spread across the pitch. */
const ATTACKING_DEPTH = 0.6;

const LONGEST_FORMATION = 40;

/** A spreadsheet takes 4-3-3 for a date. As `4/3/03` or `04.03.2003` it keeps the order, perhaps with a midnight after. */
const DATE_IN_ORDER = /^0?(\d)[-/.]0?(\d)[-/.](?:20)?0(\d)(?:[ T]0?0:00(?::00)?)?$/;
/** With the year first, a month's name or as a count of days, it may as well have been 3-4-3. */
const OTHER_DATE = /^200\d[-/.]\d|^\d{1,2}[-/. ]\p{L}{3,9}[-/. ]{1,2}\d|^\p{L}{3,9} \d{1,2},? 200\d|^3[6-9]\d{3}$/u;

/** The sizes of the outfield lines, from the back. */
export const readFormation: Parser<number[]> = (raw, field) => {
  const given = typeof raw === 'object' && !Array.isArray(raw) ? '' : String(raw).trim();
  const text = given.length > LONGEST_FORMATION ? '' : given.replace(DATE_IN_ORDER, '$1-$2-$3');
  if (OTHER_DATE.test(text)) {
    refuse(
      field,
      `${show(raw)} is a formation that a spreadsheet has made into a date; type it without dashes, as 433`,
    );
  }
  const lines = /^[\d\s\p{P}\u2212]+$/u.test(text) ? (text.match(/10|\d/g) ?? []).map(Number) : [];
  const total = () => lines.reduce((sum, size) => sum + size, 0);
  // Some countries write the keeper too.
  if (total() === OUTFIELD_PLAYERS + 1 && lines[0] === 1) lines.shift();
  if (total() !== OUTFIELD_PLAYERS) refuse(field, `${show(raw)} is not lines that total ten, such as 4-2-3-1`);
  return lines;
};

/** The lines of a formation that has been read. */
export const linesOf = (formation: string): number[] => formation.split('-').map(Number);

function roleAt(depth: number): Role {
  if (depth === 0) return 'defender';
  return depth < 1 ? 'midfielder' : 'forward';
}

/** The lane of a line's outermost players. A three is wide only in attack, and with no wide players behind it. */
function spreadOf(size: number, depth: number, sizeBehind: number): number {
  if (size < 3) return PAIR_LANE;
  if (size > 3) return 1;
  if (depth <= ATTACKING_DEPTH) return TRIO_LANE;
  return sizeBehind > 3 ? (1 + TRIO_LANE) / 2 : 1;
}

function jobAt(depth: number, lane: number, lines: number[], line: number): Job {
  const wide = Math.abs(lane) > TRIO_LANE;
  if (depth === 0) return wide ? 'fullBack' : 'centreBack';
  if (wide) return lines[0] < 4 && depth < 1 && lines.slice(1, line).every((size) => size < 4) ? 'fullBack' : 'winger';
  if (depth === 1) return 'striker';
  return line === 1 && (lane === 0 || (lines.length > 3 && lines[line] < 3)) ? 'holder' : 'midfielder';
}

/** The eleven places of a formation: the keeper, then each line from the back and from its right. */
export function placesOf(lines: number[]): Place[] {
  const outfield = lines.flatMap((size, line) => {
    const part = lines.length > 1 ? line / (lines.length - 1) : 0.5;
    const depth = lines.length > 3 ? part + part * (1 - part) * MIDFIELD_LIFT : part;
    const spread = spreadOf(size, depth, line > 1 ? lines[line - 1] : 0);
    return range(size).map((i) => {
      const lane = size > 1 ? spread * (1 - (2 * i) / (size - 1)) : 0;
      return { role: roleAt(depth), job: jobAt(depth, lane, lines, line), depth, lane };
    });
  });
  const noHolder = !outfield.some(({ job }) => job === 'holder');
  const keeper = { role: 'goalkeeper', job: 'keeper', depth: 0, lane: 0 } as const;
  return [keeper, ...outfield].map((place) => ({ ...place, noHolder }));
}
