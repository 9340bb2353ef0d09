// A picture of each game. Its subject fills a square of 100, and its ground runs on to fill a card of any shape.
import { html, svg } from 'lit';
import { range } from '../../../core/math.js';
import type { Content } from '../../../shell/view/widgets.js';

/** The games' own names for these colours, so that a page that has dressed a game has dressed its card. */
export const PALETTE = {
  water: ['#1b3569', '#62b4f0'],
  road: ['#282b41', '#5f6685'],
  grass: ['#2c5a48', '#9bd07c'],
  wood: ['#9c6b48', '#b07a4e'],
  frog: ['#a9e56c', '#8fe03f'],
  reptile: ['#4f9a5f', '#3b8049'],
  paintRed: ['#f7768e'],
  sky: ['#151833', '#6f83cf'],
  horizon: ['#4a3f7d', '#f3c6c0'],
  ground: ['#222c44', '#46597f'],
  lantern: ['#ffd97a'],
  pitch: ['#2a7553', '#4fa85c'],
  cell: ['#1f2335', '#ffffff'],
  chalk: ['#eef1ff'],
  ink: ['#16161e'],
} as const;

/** A path that is filled or, with a width, drawn as a line with round ends. A line of no length is a dot. */
type Stroke = [color: string, path: string, width?: number, opacity?: number];

const ALL = 'M-300-300h700v700h-700z';
const below = (y: number) => `M-300 ${y}h700V400h-700z`;

const FROGGER: Stroke[] = [
  ['water', ALL],
  ['chalk', 'M-8 29h8M88 29h9M30 2h9', 1.5, 0.3],
  ['wood', 'M-70 17h36M-6 17h34M68 17h46M146 17h40M14-12h60', 14],
  ['ink', 'M-4 15h14M8 20h16M72 15h20M88 20h20M22-13h30', 1.2, 0.3],
  ['grass', below(34)],
  ['road', below(76)],

  ['paint-red', 'M70 94v-4q0-3 6-4l4-7h13l5 7q6 0 6 4v4z'],
  ['lantern', 'M-18 94V77H4v5h8l4 6v6z'],
  ['water', 'M79 86l3-5h4v5M88 86v-5h4l3 5M6 84h5l3 4H6'],
  ['ink', 'M78 94h0M96 94h0M-11 94h0M9 94h0', 8],
  ['chalk', 'M78 94h0M96 94h0M-11 94h0M9 94h0', 3],
  ['reptile', 'M42 50l-11-2-2-9M58 50l11-2 2-9M44 66l-15-4 4 14-7 3M56 66l15-4-4 14 7 3', 6],
  ['frog', 'M50 48v12', 25],
  ['frog', 'M41 37h0M59 37h0', 13],
  ['chalk', 'M41 36h0M59 36h0', 9],
  ['ink', 'M41 35h0M59 35h0', 4.5],
  ['reptile', 'M46 55h0M55 59h0M48 64h0', 4],
];

const NINJA: Stroke[] = [
  ['sky', ALL],
  ['horizon', 'M50 52h0', 84],
  ['chalk', 'M6 12h0M92 6h0M-20 34h0M124 40h0M30-8h0', 2],
  ['ground', 'M-300 70h246l14-14h30l14 14v14h100V66l14-14h30l14 14h238v334h-700z'],

  ['lantern', 'M90 34h0', 34, 0.2],
  ['wood', 'M90 26v-8h11v70', 2.5],
  ['lantern', 'M90 32v4', 13],
  ['chalk', 'M39 42l-4-24M55 42l6-23', 11],
  ['paint-red', 'M38 36l-3-17M56 36l5-16', 4],
  ['ink', 'M47 84v60', 32],
  ['chalk', 'M44 57h6', 36],
  ['reptile', 'M28 47h38M28 47l-13-5M28 47l-11 6', 6],
  ['ink', 'M39 57v2M56 57v2', 4.5],
  ['ink', 'M27 64q20-4 40 0-3 13-20 13t-20-13'],
];

const FOOTBALL: Stroke[] = [
  ['pitch', ALL],
  ['chalk', 'M-70-99v300M-10-99v300M50-99v300M110-99v300M170-99v300', 30, 0.07],
  ['chalk', 'M-300 38h700M-20 38l-16 50h172l-16-50', 1.5, 0.6],
  ['chalk', 'M20 8v30M32 8v30M44 8v30M56 8v30M68 8v30M80 8v30M8 18h84M8 28h84', 1, 0.45],
  ['chalk', 'M8 38V8h84v30', 3.5],
  ['chalk', 'M16 84l12-8M12 73l13-7M26 92l9-8', 2, 0.7],
  ['ink', 'M44 85h20', 7, 0.25],
  ['chalk', 'M54 60h0', 44],
  [
    'ink',
    'M54 52l8 6-3 9H49l-3-9zM46 40l8 4 8-4q-8-4-16 0M70 45l-1 10 7 6q0-9-6-16M38 45l1 10-7 6q0-9 6-16M73 71l-9 2-4 8q9-2 13-10M35 71l9 2 4 8q-9-2-13-10',
  ],
];

/** The sudoku's lines, 24 apart, as they run on past its box. */
const GRID = range(20)
  .map((i) => i * 24 - 178)
  .map((at) => `M${at}-300v700M-300 ${at}h700`)
  .join('');

/** `tint` says how hard it is. */
const SUDOKU: Stroke[] = [
  ['tint', ALL, 0, 0.3],
  ['tint', GRID, 1, 0.25],
  ['cell', 'M14 14h72v72H14z'],
  ['tint', 'M38 38h24v24H38z', 0, 0.35],
  ['tint', 'M38 14v72M62 14v72M14 38h72M14 62h72', 1.2],
  ['tint', 'M14 14h72v72H14z', 3.5],
  ['text', 'M22 20h8l-5 12M77 20h-6l-1 5c10-2 9 9 0 7M23 71l4-3v12M76 80V68l-7 8h9', 2.2],
  ['tint', 'M46 47c1-5 9-4 7 1l-7 8h8', 2.6],
];

const ANY_GAME: Stroke[] = [
  ['tint', ALL, 0, 0.3],
  ['cell', 'M50 50h0', 64],
  ['tint', 'M40 34v32l28-16z'],
];

/** By tag. */
export const SCENES: Readonly<Record<string, Stroke[]>> = {
  'football-sim': FOOTBALL,
  'lane-frogger': FROGGER,
  'night-ninja': NINJA,
  'vim-sudoku': SUDOKU,
};

const draw = ([color, path, width, opacity = 1]: Stroke) =>
  svg`<path d=${path} stroke-width=${width ?? 0} opacity=${opacity} .style=${`${width ? 'stroke' : 'fill'}:var(--_${color})`} />`;

export const sceneOf = (tag: string): Content =>
  html`<svg class="scene" viewBox="0 0 100 100" aria-hidden="true">${(SCENES[tag] ?? ANY_GAME).map(draw)}</svg>`;
