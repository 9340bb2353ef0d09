// The signs of the editor's plan, each drawn around the middle of a cell. Their colours are in ninja.css.
import type { GuardType } from 'arcade-elements/night-ninja/engine';
import { svg } from 'lit';

export const CELL = 32;

const solid = (color: string, d: string) => svg`<path d=${d} fill="var(--${color})" />`;
const stroke = (color: string, d: string, width = 1.5) =>
  svg`<path d=${d} stroke="var(--${color})" stroke-width=${width} />`;
const disc = (color: string, x: number, y: number, radius: number) =>
  svg`<circle cx=${x} cy=${y} r=${radius} fill="var(--${color})" />`;
const block = (color: string, radius: number) =>
  svg`<rect x="-15.5" y="-15.5" width="31" height="31" rx=${radius} fill="var(--${color})" stroke="none" />`;

/** A lever and its guards share a number. */
export const leverBadge = (lever: number | string, x: number, y: number) =>
  svg`${disc('lever', x, y, 6)}<text x=${x} y=${y + 3.3}>${lever}</text>`;

const lever = (name: string) => [
  stroke('chalk', 'M0 9-4-4', 2.5),
  solid('wall', 'M-10 13a10 7 0 0 1 20 0z'),
  leverBadge(name, -5, -7),
];

const slide = (quarters: number) => [
  block('pond', 4),
  svg`<g transform="rotate(${quarters * 90})">${stroke('chalk', 'M-7-1 0-8l7 7M-7 9 0 2l7 7', 2.5)}</g>`,
];

const mirror = (d: string) => [disc('wood', 0, 0, 11), stroke('ink', d, 7), stroke('chalk', d, 4)];

/** What lies under the light. */
export const FLOORS: Record<string, unknown> = {
  '=': [block('stones', 4), stroke('field', 'M-15 0h30M-3-15V0M5 0v15', 1)],
  '~': [block('pond', 4), stroke('ripple', 'M-10-4q3 3 6 0t6 0M-2 6q3 3 6 0t6 0')],
  X: [block('pond', 4), solid('wood', 'M-12-13h24v7h-24zM-12-3H-2l2 3 2-3h10v7h-24zM-12 7h24v7h-24z')],
  '^': slide(0),
  '>': slide(1),
  V: slide(2),
  '<': slide(3),
};

/** What stands in it. */
export const THINGS: Record<string, unknown> = {
  '#': [block('wall', 3), stroke('stones', 'M-15-5h30M-15 5h30M0-15v10M-7-5V5M7-5V5M0 5v10', 1)],
  '%': [block('hedge', 9), stroke('sprout', 'M-9-3q3-5 6 0M3-6q3-5 6 0M-1 7q3-5 6 0', 1.2)],
  T: [solid('wood', 'M-3 4h6v10h-6z'), solid('hedge', 'M-7 7a7 7 0 0 1-2-13 9 9 0 0 1 18 0 7 7 0 0 1-2 13z')],
  H: [solid('wall', 'M-11-2h22v16h-22z'), solid('wood', 'M-15-1 0-14 15-1zM-4 14V4h8v10z')],
  S: [
    solid('chalk', 'M-7 0C-12-18 0-20-1-2zM7 0C12-18 0-20 1-2z'),
    disc('chalk', 0, 5, 9.5),
    stroke('sprout', 'M-8 1H8', 2.4),
    stroke('ink', 'M-3.5 5v2M3.5 5v2', 2.2),
  ],
  E: solid('sprout', 'M-10 14V-9h4v23zM6 14V-9h4v23zM-12-4h24v3h-24zM-15-14q15 4 30 0l-2 6h-26z'),
  K: [stroke('lamp', 'M-3 0h15v5M7 0v4', 3), disc('lamp', -7, 0, 6), disc('field', -7, 0, 2)],
  D: [solid('wood', 'M-13 15V-2a13 13 0 0 1 26 0v17z'), disc('lamp', 0, 3, 5), stroke('ink', 'M0 1v4', 2.2)],
  C: [solid('wood', 'M-12-12h24v24h-24z'), stroke('ink', 'M-8-8H8V8H-8zL8 8M8-8-8 8', 1)],
  G: solid('sprout', 'M-13 13l1-20 6 20 1-25 6 25 4-22 2 22 6-18v18z'),
  Z: mirror('M-11 11 11-11'),
  N: mirror('M-11-11 11 11'),
  P: solid('chalk', 'M-8 3Q-9-5-1-6 8-7 8 2 8 7 0 7T-8 3'),
  '*': [solid('sprout', 'M2-5 4-14l3 5 6-2-7 9z'), solid('lever', 'M-11 12Q-6-4 0-7 7-6 7 0 3 7-11 12')],
  1: lever('1'),
  2: lever('2'),
  3: lever('3'),
};

/** Each kind has its colour in the game, and a sign of what it does. All face up. */
const GUARD_SIGNS: Record<GuardType, string> = {
  static: 'M0 6V-6M-4-2l4-4 4 4',
  rotating: 'M-5.5 2A5.5 5.5 0 1 1 0 6M2.5 3 0 6l3 2',
  blinking: 'M0-7v3M0 4v3M-7 0h3M4 0h3M0 0v.1',
  patrolling: 'M-4-1l4-4 4 4M-4 5l4-4 4 4',
  hound: 'M-2.5 4q2.5-5 5 0zM-6-1v.1M-2.2-5v.1M2.2-5v.1M6-1v.1',
};

export const guardSymbol = (type: GuardType) => [
  type === 'blinking' || type === 'hound' ? '' : solid('lamp', 'M-6-9 0-17l6 8z'),
  disc(type, 0, 0, 11.5),
  stroke('ink', GUARD_SIGNS[type], 2),
];
