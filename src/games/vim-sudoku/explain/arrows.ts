// The drawing that lies over the board: a chain's arrows, the letters, and the circle round a cell to fill.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { colOf, rowOf } from '../engine/puzzle/grid.js';
import type { ChainNode, Link } from '../engine/techniques/step.js';
import { locateLink } from './story.js';
import type { Telling } from './Telling.js';

// Lengths are in the units of the view box.
const CELL = 12;
const NOTE = CELL / 3;
const SIDE = 9 * CELL;
/** Arrows stop this far from a note's centre. */
const CLEARANCE = 2;
const HEAD_LENGTH = 2;
const HEAD_HALF_WIDTH = 1.05;
/** An arrow bows to one side, so as to miss the notes in line with it. */
const BOW = 4;
/** Notes closer than this leave no room for an arrow between them, so it swings out by `SWING` and comes back. */
const NEAR = 0.75 * CELL;
const SWING = 10;
const LETTER_RADIUS = 2.25;

type Point = readonly [x: number, y: number];

const noteAt = (cell: number, digit: number): Point => [
  colOf(cell) * CELL + (((digit - 1) % 3) + 0.5) * NOTE,
  rowOf(cell) * CELL + (Math.trunc((digit - 1) / 3) + 0.5) * NOTE,
];

const distance = ([ax, ay]: Point, [bx, by]: Point) => Math.hypot(bx - ax, by - ay);

/** The point that is `along` from `a` towards `b`, and `aside` to the left of that way. */
function toward(a: Point, b: Point, along: number, aside = 0): Point {
  const [dx, dy] = [0, 1].map((axis) => (b[axis] - a[axis]) / (distance(a, b) || 1));
  return [a[0] + dx * along + dy * aside, a[1] + dy * along - dx * aside];
}

/** An arrow joins the nearest notes of two groups. */
function endsOf({ from, to }: Link): Point[] {
  const pairs = from.cells.flatMap((a) => to.cells.map((b) => [noteAt(a, from.digit), noteAt(b, to.digit)]));
  return pairs.sort((one, other) => distance(one[0], one[1]) - distance(other[0], other[1]))[0];
}

const isOnBoard = (point: Point) => point.every((at) => at > 0 && at < SIDE);

/** The points that an arrow leaves towards and arrives from. A swing goes away from its cell's other notes, if it can. */
function bendsOf(a: Point, b: Point, cell: number): Point[] {
  const length = distance(a, b);
  if (length >= NEAR) return [length / 3, (2 * length) / 3].map((along) => toward(a, b, along, BOW * (2 / 3)));
  const centre = noteAt(cell, 5);
  const swings = [SWING, -SWING].map((aside) => [-1, length + 1].map((along) => toward(a, b, along, aside)));
  const [outer, inner] = swings.sort(([one], [other]) => distance(other, centre) - distance(one, centre));
  return outer.every(isOnBoard) ? outer : inner;
}

function arrow(link: Link, look: string): TemplateResult {
  const [a, b] = endsOf(link);
  const [leaving, arriving] = bendsOf(a, b, link.from.cells[0]);
  const tip = toward(b, arriving, CLEARANCE);
  const neck = toward(tip, arriving, HEAD_LENGTH);
  const barbs = [HEAD_HALF_WIDTH, -HEAD_HALF_WIDTH].map((aside) => toward(tip, arriving, HEAD_LENGTH, aside));
  const curve = `M${toward(a, leaving, CLEARANCE).join()}C${leaving.join()} ${arriving.join()} ${neck.join()}`;
  return svg`<g class="arrow ${link.strong ? 'strong' : 'weak'} ${look}">
    <path class="casing" d=${curve} /><path d=${curve} />
    <polygon points=${[tip, ...barbs].join(' ')} />
  </g>`;
}

function groupFrame({ cells, digit }: ChainNode): TemplateResult | typeof nothing {
  if (cells.length < 2) return nothing;
  const [[left, top], [right, bottom]] = [Math.min(...cells), Math.max(...cells)].map((cell) => noteAt(cell, digit));
  const margin = NOTE / 2;
  return svg`<rect class="group" x=${left - margin} y=${top - margin} rx=${margin}
    width=${right - left + NOTE} height=${bottom - top + NOTE} />`;
}

const CORNERS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];

/** Each letter takes the first corner of its cell at which it covers no other letter and no note of a chain. */
function badges(letters: number[][], links: Link[]): TemplateResult[] {
  const taken = links
    .flatMap(({ from, to }) => [from, to])
    .flatMap(({ cells, digit }) => cells.map((cell) => noteAt(cell, digit)));
  const isClear = (point: Point) => taken.every((other) => distance(point, other) > LETTER_RADIUS + CLEARANCE);
  return letters.slice(0, 3).flatMap((cells, i) =>
    cells.map((cell) => {
      const corners = CORNERS.map(([right, down]): Point => [
        (colOf(cell) + right) * CELL,
        (rowOf(cell) + down) * CELL,
      ]);
      const [x, y] = corners.find(isClear) ?? corners[0];
      taken.push([x, y]);
      return svg`<g class="letter letter-${i}">
        <circle cx=${x} cy=${y} r=${LETTER_RADIUS} /><text x=${x} y=${y}>${'ABC'[i]}</text>
      </g>`;
    }),
  );
}

/** The links to draw: all of them, or one chain as far as the link on show. */
export function linksOnShow({ explanation: { step }, stage, link }: Telling): Link[] {
  if (stage === 'look') return [];
  if (link === undefined) return step.chains?.flat() ?? [];
  const { links, at } = locateLink(step, link);
  return links.slice(0, at + 1);
}

export function drawing(telling: Telling): TemplateResult {
  const links = linksOnShow(telling);
  const place = telling.stage === 'conclusion' && telling.explanation.step.place;
  const lookOf = (i: number) => (telling.link !== undefined && i < links.length - 1 ? 'passed' : '');
  const ring = (cell: number) =>
    svg`<circle class="ring" cx=${(colOf(cell) + 0.5) * CELL} cy=${(rowOf(cell) + 0.5) * CELL} r=${0.44 * CELL} />`;
  return html`<svg class="drawing" part="drawing" viewBox="0 0 ${SIDE} ${SIDE}" aria-hidden="true">
    ${links.map((link, i) => [groupFrame(link.from), groupFrame(link.to), arrow(link, lookOf(i))])}
    ${place ? ring(place.cell) : nothing}${badges(telling.letters, links)}
  </svg>`;
}
