import { ALL_DIGITS, bitOf, CELLS, PEERS, UNITS_OF } from '../puzzle/grid.js';
import { among, placesOf } from './patterns.js';
import { TENTHS } from './ratings.js';
import { stepOf, type Candidate, type Candidates, type Step } from './step.js';

/** The most placements in a chain that a person can be asked to follow. */
const MAX_PLACEMENTS = 5;

function chainStep(path: Candidate[], remove: Candidate[]): Step {
  const digits = path.map((node) => node.digit);
  const cells = path.map((node) => node.cell);
  const base = new Set(digits).size > 1 ? TENTHS.mixed_chain : TENTHS.one_digit_chain;
  return stepOf('chain', base + path.length, digits, cells, [], remove);
}

/**
 * If one candidate is false, others are forced in turn. So the first or the last is true, and whatever conflicts with
 * both goes. Cells and digits run side by side: the first candidate, then those that it forces.
 */
export function chains(candidates: Candidates): Step[] {
  // Each candidate is one object, so that lists can be searched for it.
  const nodes = CELLS.map((cell) => among(candidates, [cell], ALL_DIGITS));
  const holding = (cells: readonly number[], digit: number) =>
    cells.flatMap((cell) =>
      candidates[cell] & bitOf(digit) ? nodes[cell].filter((node) => node.digit === digit) : [],
    );
  // For each candidate: those that are false if it is true, and those that are true if it is false.
  const conflicts = new Map<Candidate, Candidate[]>();
  const strongLinks = new Map<Candidate, Candidate[]>();
  for (const node of nodes.flat()) {
    const { cell, digit } = node;
    const others = (group: Candidate[]) => group.filter((other) => other !== node);
    const groups = [nodes[cell], ...UNITS_OF[cell].map((unit) => holding(placesOf(candidates, unit, digit), digit))];
    conflicts.set(node, [...others(nodes[cell]), ...holding(PEERS[cell], digit)]);
    strongLinks.set(node, groups.filter((group) => group.length === 2).flatMap(others));
  }
  const steps: Step[] = [];
  for (const [start, rivals] of conflicts) {
    const paths = new Map(strongLinks.get(start)!.map((node) => [node, [start, node]]));
    // A map visits what is added to it on the way, which makes this a breadth-first search.
    for (const [end, path] of paths) {
      const ruledOut = conflicts.get(end)!;
      const remove = ruledOut.filter((node) => rivals.includes(node));
      if (remove.length) {
        steps.push(chainStep(path, remove));
        break;
      }
      if (path.length > MAX_PLACEMENTS) continue;
      for (const node of ruledOut) {
        for (const next of strongLinks.get(node)!) {
          if (next !== start && !paths.has(next)) paths.set(next, [...path, next]);
        }
      }
    }
  }
  return steps;
}
