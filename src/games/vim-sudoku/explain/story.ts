// An explanation in words that point at the board.
import type { Translate } from '../../../shell/index.js';
import { kindOfUnit } from '../engine/puzzle/grid.js';
import type { Link, Step } from '../engine/techniques/step.js';
import {
  areasOf,
  keepsToOneDigit,
  kindOf,
  linksOf,
  lookoutOf,
  targetOf,
  uniquenessType,
  type Explanation,
  type Kind,
} from './shape.js';

/** `a, b and c` */
export function listOf(t: Translate, items: (string | number)[]): string {
  if (items.length < 2) return items.join();
  return t('why_and', { most: items.slice(0, -1).join(', '), last: items.at(-1)! });
}

const whereOf = (t: Translate, units: number[]) => t(units.length === 1 ? `in_${kindOfUnit(units[0])}` : 'in_area');

/** The first stage: where to look. */
export function lookText(t: Translate, explanation: Explanation): string {
  const { technique, digits, chains } = explanation.step;
  if (technique === 'beyond') return t('look_beyond');
  const where = whereOf(t, lookoutOf(explanation));
  if (chains) return t(keepsToOneDigit(explanation.step) ? 'look_from_digit' : 'look_from', { where, x: digits[0] });
  return t(keepsToOneDigit(explanation.step) ? 'look_at_digit' : 'look_at', { where, x: digits[0] });
}

/** Every name that any kind's sentence may use. */
function paramsOf(t: Translate, step: Step) {
  const { digits, units, chains } = step;
  const { shaded, striped } = areasOf(step);
  const linesOf = ([unit = 0]: number[]) => t(kindOfUnit(unit) === 'row' ? 'lines_row' : 'lines_column');
  return {
    x: digits[0],
    y: digits[1] ?? 0,
    z: targetOf(step).digit,
    n: chains?.length ?? 0,
    digits: listOf(t, digits),
    where: whereOf(t, units.slice(0, 1)),
    base: linesOf(shaded),
    cover: linesOf(striped),
  };
}

/** The second stage: what is to be seen there. */
export function patternText(t: Translate, step: Step): string {
  const kind = kindOf(step.technique);
  const params = paramsOf(t, step);
  if (kind === 'contradiction') return t(step.units.length ? 'see_empty_unit' : 'see_empty_cell', params);
  if (kind === 'chain') return t('see_chain', { ...params, z: linksOf(step).at(-1)?.to.digit ?? params.z });
  if (kind.startsWith('grave_')) return t('see_spares', { escape: t(`see_${kind}`, params) });
  if (kind !== 'unique') return t(`see_${kind}`, params);
  const extras = step.digits.slice(2);
  const escape = t(`see_unique_${uniquenessType(step)}`, { ...params, z: extras[0] ?? 0, extras: listOf(t, extras) });
  return t('see_unique', { ...params, escape });
}

/** The sentence for a kind's removals, where the plain one would leave out a link in the argument. */
const CONCLUSIONS: Partial<Record<Kind, string>> = {
  finned: 'so_either',
  turbot: 'so_either',
  xy_wing: 'so_either',
  xyz_wing: 'so_either',
  w_wing: 'so_either',
  grave: 'so_either',
  color_trap: 'so_either',
  sets: 'so_either',
  set_wing: 'so_either',
  chain: 'so_chain',
  loop: 'so_chain',
  contradiction: 'so_impossible',
  cell_cases: 'so_cases',
  unit_cases: 'so_cases',
};

/** The third stage: what follows. */
export function conclusionText(t: Translate, step: Step): string {
  const gone = listOf(t, [...new Set(step.remove.map(({ digit }) => digit))].sort());
  const key = step.place ? 'so_place' : (CONCLUSIONS[kindOf(step.technique)] ?? 'so_remove');
  return t(key, { z: targetOf(step).digit, gone });
}

/** One link, from A to B. */
export function linkText(t: Translate, { from, to, strong }: Link): string {
  const within = from.digit === to.digit ? 'unit' : 'cell';
  return t(`link_${strong ? 'strong' : 'weak'}_${within}`, { x: from.digit, y: to.digit });
}

/** The chain that has a step's link of this index, and how far along it that is. */
export function locateLink({ chains = [] }: Step, index: number): { branch: number; links: Link[]; at: number } {
  let at = index;
  let branch = 0;
  while (at >= chains[branch].length) at -= chains[branch++].length;
  return { branch, links: chains[branch], at };
}

export function linkTitle(t: Translate, step: Step, index: number): string {
  const { branch, links, at } = locateLink(step, index);
  const params = { branch: branch + 1, n: at + 1, total: links.length };
  return t(step.chains!.length > 1 ? 'link_of_case' : 'link_of', params);
}
