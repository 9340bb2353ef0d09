import { cellName, UNITS } from '../engine/puzzle/grid.js';
import type { Step } from '../engine/techniques/index.js';

type Translate = (key: string, params?: Record<string, string | number>) => string;

/** The sentence for a technique is the first whose pattern matches its name, and otherwise the turbots'. */
const REASONS = Object.entries({
  hidden: /hidden/,
  naked_single: /single/,
  naked: /naked/,
  confined: /pointing|claiming|x_wing|sword/,
  wing: /xy/,
  w_wing: /wing/,
  unique: /unique/,
  chain: /chain/,
});

/** Names a step's technique, and says why it holds and what follows. */
export function explainStep({ technique, digits, cells, units, place, remove }: Step, t: Translate): string {
  const list = (items: (string | number)[]) =>
    items.length > 1 ? t('why_and', { most: items.slice(0, -1).join(', '), last: items.at(-1)! }) : items.join();
  const cellList = (some: number[]) => list(some.map(cellName));
  const reason = REASONS.find(([, pattern]) => pattern.test(technique))?.[0] ?? 'turbot';
  const type = /\d/.exec(technique)?.[0];
  const unitNames = units.map((unit) => t(`why_${['row', 'column', 'box'][(unit / 9) | 0]}`, { n: (unit % 9) + 1 }));
  const [unit = '', other = '', bridge = ''] = unitNames;
  const [a, b = '', c = ''] = cells.map(cellName);
  const [x, y = 0, z = 0] = digits;
  const forced = cells.map((cell, i) => `${cellName(cell)}=${digits[i]}`).slice(1);
  // Type 3 lists a subset after its loop: one cell fewer than the subset has digits.
  const loop = cells.slice(0, cells.length - (type === '3' ? digits.length - 3 : 0));
  const inLastUnit = (cell: number) => UNITS[units.at(-1) ?? 0].includes(cell);
  const params = {
    ...{ a, b, c, x, y, z, unit, other, bridge },
    cells: cellList(cells),
    digits: list(digits),
    base: list(unitNames.slice(0, units.length / 2)),
    cover: list(unitNames.slice(units.length / 2)),
    ends: cellList(cells.filter((cell, i) => (bridge ? !inLastUnit(cell) : i || technique !== 'xy_wing'))),
    loop: cellList(loop),
    roof: cellList(loop.filter(inLastUnit)),
    subset: cellList(cells.slice(loop.length)),
    extras: list(digits.slice(2)),
    target: cellName((place ?? remove[0]).cell),
    chain: list(forced),
    last: forced.at(-1) ?? '',
  };
  // Digits that leave the same cells are named together.
  const losses = new Map<string, number[]>();
  for (const digit of new Set(remove.map((gone) => gone.digit).sort())) {
    const from = cellList(remove.filter((gone) => gone.digit === digit).map((gone) => gone.cell));
    losses.set(from, [...(losses.get(from) ?? []), digit]);
  }
  const lost = [...losses].map(([from, some]) => t('why_from', { digits: list(some), cells: from })).join('; ');
  return t('why_step', {
    name: t(`technique_${technique}`),
    why: t(`why_${reason}`, { ...params, escape: type ? t(`why_unique_${type}`, params) : '' }),
    result: place ? t('why_place', { cell: params.target, digit: x }) : t('why_remove', { list: lost }),
  });
}
