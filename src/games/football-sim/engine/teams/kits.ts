import { refuse, show } from '../../../../core/InputError.js';
import { isObject, own } from '../../../../core/json.js';
import { text, type Parser } from '../../../../core/options.js';
import type { Both } from '../types.js';
import { plain, readFields } from './fields.js';

export type Kit = [string, string];

const WHITE = '#ffffff';
const BLACK = '#111111';

/** The kits of teams that name none. A view may draw these two in its theme's colours. */
export const DEFAULT_KITS: Both<Kit> = { home: ['#ee3344', WHITE], away: ['#2266ee', WHITE] };

/** Shirt colours by name, in shades that suit a kit. */
// prettier-ignore
const NAMED = {
  red: 'e34', crimson: 'd13', darkred: '900', maroon: '800', claret: '813', pink: 'f9c', orange: 'f80', amber: 'fb0', gold: 'fd0',
  yellow: 'fe0', lime: '8e2', green: '083', darkgreen: '052', teal: '088', cyan: '0ee', skyblue: '8ce', lightblue: 'ade',
  blue: '26e', royalblue: '24d', darkblue: '008', navy: '015', navyblue: '015', purple: '629', brown: '842', white: 'fff', silver: 'ccc',
  grey: '888', gray: '888', black: '111',
};

/** Text is held to this before any pattern sees it. */
const boundedText = text(200);

const color: Parser<string> = (raw, field) => {
  const word = typeof raw === 'string' ? plain(boundedText(raw, field)) : '';
  const rgb = /^rgb\((\d+)\D+(\d+)\D+(\d+)\s*\)$/.exec(word && `${raw}`.trim().toLowerCase().replace(/\(\s+/, '('));
  const hex =
    rgb
      ?.slice(1)
      .map((part) => Math.min(+part, 255).toString(16).padStart(2, '0'))
      .join('') ??
    own(NAMED, word) ??
    /^#?((?:[\da-f]{3}){1,2})$/.exec(word)?.[1] ??
    refuse(field, `${show(raw)} is not a colour; use #rrggbb or ${Object.keys(NAMED).join(', ')}`);
  return `#${hex.length > 3 ? hex : hex.replace(/./g, '$&$&')}`;
};

/** Red, green and blue, weighted by how well the eye tells them apart, and the distance under which shirts clash. */
const CHANNEL_WEIGHTS = [2, 4, 3];
const CLASH_DISTANCE = 220;

/** Whether two colours are hard to tell apart on a pitch. */
export function clash(a: string, b: string): boolean {
  const channel = (color: string, i: number) => parseInt(color.slice(1 + 2 * i, 3 + 2 * i), 16);
  const squares = CHANNEL_WEIGHTS.map((weight, i) => {
    const gap = channel(a, i) - channel(b, i);
    return weight * gap * gap;
  });
  return Math.sqrt(squares[0] + squares[1] + squares[2]) < CLASH_DISTANCE;
}

const unlike = (shirt: string): string => (clash(shirt, WHITE) ? BLACK : WHITE);

/** "red white" is two colours, and "sky blue" one. */
function partNames(part: string): string[] {
  const words = part.trim().split(/[\s-]+/);
  return !own(NAMED, plain(part)) && words.every((word) => own(NAMED, plain(word))) ? words : [part];
}

/** Parts a list at its separators. Those inside `rgb(…)` become spaces first. */
const partColors = (list: string): string[] =>
  list.replace(/\([^()]*\)/g, (numbers) => numbers.replace(/[,;/&]/g, ' ')).split(/[,;/&]| and |(?<=\w)\s+(?=#)/i);

/** One colour or several, as text, a list or `{ shirt, trim }`. The first two count. */
export const readKit: Parser<Kit> = (raw, field) => {
  const named = isObject(raw) && readFields({ shirt: color, trim: color }, raw, field);
  const list = typeof raw === 'string' ? partColors(boundedText(raw, field)).flatMap(partNames) : [raw].flat();
  const [shirt, trim] = named ? [named.shirt, named.trim] : list.map((item) => color(item, field));
  return shirt ? [shirt, trim ?? unlike(shirt)] : refuse(field, 'has no shirt colour');
};

/** The kit to wear against another: the same, or turned inside out, or plain. */
export function kitAgainst([shirt, trim]: Kit, [other]: Kit): Kit {
  return clash(shirt, other) ? [clash(trim, other) ? unlike(other) : trim, shirt] : [shirt, trim];
}
