// An explanation with the names of its cells, for those who cannot see the board.
import type { Translate } from '../../../shell/index.js';
import { cellName, kindOfUnit, UNITS } from '../engine/puzzle/grid.js';
import type { Candidate, Step, Technique } from '../engine/techniques/step.js';
import { targetOf } from './shape.js';
import { listOf } from './story.js';

type Params = Record<string, string | number>;

/** The sentence for a basic technique is `why_<reason>` in the locales. Uniqueness adds `why_unique_<type>` to it. */
const REASONS: Partial<Record<Technique, [reason: string, uniquenessType?: number]>> = {
  hidden_single: ['hidden'],
  hidden_pair: ['hidden'],
  hidden_triple: ['hidden'],
  hidden_quad: ['hidden'],
  naked_single: ['naked_single'],
  naked_pair: ['naked'],
  naked_triple: ['naked'],
  naked_quad: ['naked'],
  pointing: ['confined'],
  claiming: ['confined'],
  x_wing: ['confined'],
  swordfish: ['confined'],
  jellyfish: ['confined'],
  skyscraper: ['turbot'],
  two_string_kite: ['turbot'],
  turbot_fish: ['turbot'],
  xy_wing: ['wing'],
  xyz_wing: ['wing'],
  w_wing: ['w_wing'],
  unique_rectangle_1: ['unique', 1],
  unique_rectangle_2: ['unique', 2],
  unique_rectangle_3: ['unique', 3],
  unique_rectangle_4: ['unique', 4],
  unique_loop_1: ['unique', 1],
  unique_loop_2: ['unique', 2],
  unique_loop_3: ['unique', 3],
  unique_loop_4: ['unique', 4],
  chain: ['chain'],
};

const cellListOf = (t: Translate, cells: number[]) => listOf(t, cells.map(cellName));

const unitName = (t: Translate, unit: number) => t(`why_${kindOfUnit(unit)}`, { n: (unit % 9) + 1 });

export const unitList = (t: Translate, units: number[]): string =>
  listOf(
    t,
    units.map((unit) => unitName(t, unit)),
  );

/** The cells of which one must hold the digit: a turbot's off its bridge, and a wing's that have it. */
function endsOf({ technique, cells, units }: Step): number[] {
  const bridge = units.at(2);
  if (bridge !== undefined) return cells.filter((cell) => !UNITS[bridge].includes(cell));
  return technique === 'xy_wing' ? cells.slice(1) : cells;
}

/** Every name that any technique's sentence may use. */
function paramsOf(t: Translate, step: Step, uniquenessType?: number): Params {
  const { digits, cells, units } = step;
  const unitNames = units.map((unit) => unitName(t, unit));
  const [unit = '', other = '', bridge = ''] = unitNames;
  const [a, b = '', c = ''] = cells.map(cellName);
  const [x, y = 0, z = 0] = digits;
  const forced = cells.map((cell, i) => `${cellName(cell)}=${digits[i]}`).slice(1);
  const extras = digits.slice(2);
  // Type 3 lists a subset after its loop: one cell fewer than the subset has digits.
  const subsetSize = uniquenessType === 3 ? extras.length - 1 : 0;
  const loop = cells.slice(0, cells.length - subsetSize);
  const roof = loop.filter((cell) => UNITS[units.at(-1) ?? 0].includes(cell));
  return {
    ...{ a, b, c, x, y, z, unit, other, bridge },
    cells: cellListOf(t, cells),
    digits: listOf(t, digits),
    base: listOf(t, unitNames.slice(0, units.length / 2)),
    cover: listOf(t, unitNames.slice(units.length / 2)),
    ends: cellListOf(t, endsOf(step)),
    loop: cellListOf(t, loop),
    roof: cellListOf(t, roof),
    subset: cellListOf(t, cells.slice(loop.length)),
    extras: listOf(t, extras),
    target: cellName(targetOf(step).cell),
    chain: listOf(t, forced),
    last: forced.at(-1) ?? '',
  };
}

/** Digits that leave the same cells are named together. */
function removalsText(t: Translate, remove: Candidate[]): string {
  const digitsByCells = new Map<string, number[]>();
  for (const digit of new Set(remove.map((gone) => gone.digit).sort())) {
    const losers = remove.filter((gone) => gone.digit === digit).map((gone) => gone.cell);
    const cells = cellListOf(t, losers);
    digitsByCells.set(cells, [...(digitsByCells.get(cells) ?? []), digit]);
  }
  return [...digitsByCells].map(([cells, digits]) => t('why_from', { digits: listOf(t, digits), cells })).join('; ');
}

/** Why a step holds, if its technique has a sentence that names the cells. */
export function namedReason(t: Translate, step: Step): string | undefined {
  const [reason, uniquenessType] = REASONS[step.technique] ?? [];
  if (!reason) return undefined;
  const params = paramsOf(t, step, uniquenessType);
  const escape = uniquenessType ? t(`why_unique_${uniquenessType}`, params) : '';
  return t(`why_${reason}`, { ...params, escape });
}

export function namedResult(t: Translate, { place, remove }: Step): string {
  if (place) return t('why_place', { cell: cellName(place.cell), digit: place.digit });
  return t('why_remove', { list: removalsText(t, remove) });
}

/** What a pointing sentence points at. */
export function legendOf(t: Translate, { units, cells }: Step, letters: number[][]): string {
  const lettered = letters.map((group, i) => (group.length ? `${'ABC'.charAt(i)}: ${cellListOf(t, group)}` : ''));
  const parts = [unitList(t, units), ...(letters.length ? lettered : [cellListOf(t, cells)])];
  return `(${parts.filter(Boolean).join('; ')})`;
}
