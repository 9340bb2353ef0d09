import { cellName, UNITS } from '../engine/puzzle/grid.js';
import type { Step } from '../engine/techniques/index.js';

type Translate = (key: string, params?: Record<string, string | number>) => string;

/** The sentence for a technique is the first whose pattern matches its name, and otherwise the turbots'. */
const REASONS = Object.entries({
  hidden: /^hidden/,
  naked_single: /single/,
  naked: /naked/,
  confined: /pointing|claiming|x_wing|sword/,
  wing: /^xy/,
  w_wing: /wing/,
  unique: /unique/,
  chain: /chain/,
});

const cellList = (cells: number[]) => cells.map(cellName).join(', ');

/** Names a step's technique, and says why it holds and what follows. */
export function explainStep({ technique, digits, cells, units, place, remove }: Step, t: Translate): string {
  const [name, type] = technique.split(/_(?=\d)/);
  const reason = REASONS.find(([, pattern]) => pattern.test(name))?.[0] ?? 'turbot';
  const unitNames = units.map((unit) => t(`unit_${['row', 'column', 'box'][(unit / 9) | 0]}`, { n: (unit % 9) + 1 }));
  const [unit = '', other = '', bridge = ''] = unitNames;
  const [a, b = '', c = ''] = cells.map(cellName);
  const [x, y = 0, z = 0] = digits;
  const forced = cells.map((cell, i) => `${cellName(cell)}=${digits[i]}`).slice(1);
  // Type 3 lists a subset after its loop: one cell fewer than the subset has digits.
  const loopLength = cells.length - (type === '3' ? digits.length - 3 : 0);
  const params = {
    ...{ a, b, c, x, y, z, unit, other, bridge },
    cells: cellList(cells),
    digits: digits.join(', '),
    base: unitNames.slice(0, units.length / 2).join(', '),
    cover: unitNames.slice(units.length / 2).join(', '),
    ends: cellList(cells.filter((cell, i) => (bridge ? !UNITS[units[2]].includes(cell) : i || name !== 'xy_wing'))),
    loop: cellList(cells.slice(0, loopLength)),
    subset: cellList(cells.slice(loopLength)),
    extras: digits.slice(2).join(', '),
    target: cellName((place ?? remove[0]).cell),
    chain: forced.join(', '),
    last: forced.at(-1) ?? '',
  };
  // Digits that leave the same cells are named together.
  const losses = new Map<string, number[]>();
  for (const digit of new Set(remove.map((gone) => gone.digit).sort())) {
    const from = cellList(remove.filter((gone) => gone.digit === digit).map((gone) => gone.cell));
    losses.set(from, [...(losses.get(from) ?? []), digit]);
  }
  const list = [...losses].map(([from, lost]) => t('why_from', { digits: lost.join(', '), cells: from })).join('; ');
  return t('why_step', {
    name: t(`technique_${name}`) + (type ? ` ${type}` : ''),
    why: t(`why_${reason}`, { ...params, escape: type ? t(`why_unique_${type}`, params) : '' }),
    result: place ? t('why_place', { cell: params.target, digit: place.digit }) : t('why_remove', { list }),
  });
}
