import { ALL_DIGITS, boxOf, CELLS, DIGITS, FIRST_BOX, sees, UNIT_COUNT, UNITS } from '../../puzzle/grid.js';
import { among, placesOf } from '../patterns.js';
import type { Candidates, ChainNode } from '../step.js';

export interface Vertex extends ChainNode {
  /** Its place in the graph's list. */
  index: number;
  /** Those that are false if this one is true. */
  weak: Vertex[];
  /** Those that are true if this one is false. */
  strong: Vertex[];
}

export const isGroup = ({ cells }: ChainNode): boolean => cells.length > 1;

/** A digit's places where a line crosses a box, wherever there are several. */
function groupsOf(candidates: Candidates, digit: number): ChainNode[] {
  const groups = [];
  for (let line = 0; line < FIRST_BOX; line++) {
    const places = placesOf(candidates, line, digit);
    for (const box of new Set(places.map(boxOf))) {
      groups.push({ digit, cells: places.filter((cell) => boxOf(cell) === box) });
    }
  }
  return groups.filter(isGroup);
}

function join(a: Vertex, b: Vertex, kind: 'weak' | 'strong'): void {
  if (a[kind].includes(b)) return;
  a[kind].push(b);
  b[kind].push(a);
}

function eachPair(vertices: Vertex[], visit: (a: Vertex, b: Vertex) => void): void {
  for (let i = 0; i < vertices.length; i++) {
    for (let j = i + 1; j < vertices.length; j++) visit(vertices[i], vertices[j]);
  }
}

function linkInUnit(vertices: Vertex[], unit: number): void {
  const inside = vertices.filter(({ cells }) => cells.every((cell) => UNITS[unit].includes(cell)));
  const places = inside.filter((vertex) => !isGroup(vertex)).length;
  eachPair(inside, (a, b) => {
    if (!a.cells.every((cell) => b.cells.every((other) => sees(cell, other)))) return;
    join(a, b, 'weak');
    if (a.cells.length + b.cells.length === places) join(a, b, 'strong');
  });
}

const graphs = new WeakMap<Candidates, Vertex[]>();

/** Every candidate and every group of them, with their links. Several kinds of chain search the same graph. */
export function linkGraph(candidates: Candidates): Vertex[] {
  const known = graphs.get(candidates);
  if (known) return known;
  const singles = among(candidates, CELLS, ALL_DIGITS).map(({ cell, digit }) => ({ digit, cells: [cell] }));
  const nodes = [...singles, ...DIGITS.flatMap((digit) => groupsOf(candidates, digit))];
  const vertices = nodes.map(({ digit, cells }, index): Vertex => ({ digit, cells, index, weak: [], strong: [] }));
  for (const cell of CELLS) {
    const inside = vertices.filter((vertex) => vertex.cells[0] === cell && !isGroup(vertex));
    eachPair(inside, (a, b) => {
      join(a, b, 'weak');
      if (inside.length === 2) join(a, b, 'strong');
    });
  }
  for (const digit of DIGITS) {
    const ofDigit = vertices.filter((vertex) => vertex.digit === digit);
    for (let unit = 0; unit < UNIT_COUNT; unit++) linkInUnit(ofDigit, unit);
  }
  graphs.set(candidates, vertices);
  return vertices;
}
