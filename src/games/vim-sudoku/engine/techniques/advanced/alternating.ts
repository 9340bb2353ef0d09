import { stepOf, type Finder, type Link, type Step, type Technique } from '../step.js';
import { isGroup, linkGraph, type Vertex } from './linkGraph.js';
import { lengthTenths, ONE_DIGIT_TENTHS, TENTHS } from './ratings.js';

// In an alternating chain, strong and weak links take turns, with a strong one at each end. If its first node is false
// its last is true, so whatever conflicts with both goes. If the two ends conflict, it is a loop: then every weak link
// has one true end.

/** Which links a kind of chain may take. */
type Allows = (from: Vertex, to: Vertex, strong: boolean) => boolean;

const KINDS = {
  oneDigit: (from, to) => from.digit === to.digit,
  /** Through cells of two candidates. */
  cells: (from, to, strong) => !isGroup(to) && strong === (from.digit !== to.digit),
  mixed: (from, to) => !isGroup(from) && !isGroup(to),
  grouped: () => true,
} satisfies Record<string, Allows>;

const conflictingWithBoth = (a: Vertex, b: Vertex) =>
  a.weak.filter((other) => !isGroup(other) && b.weak.includes(other));

function loopVictims(path: Vertex[]): Vertex[] {
  const victims = path.flatMap((node, i) => (i % 2 ? conflictingWithBoth(node, path[(i + 1) % path.length]) : []));
  return [...new Set(victims)];
}

function classify(path: Vertex[], isLoop: boolean): [Technique, tenths: number] {
  const length = lengthTenths(path.length);
  const named = (technique: Technique) => (isLoop ? 'alternating_loop' : technique);
  if (path.every(({ digit }) => digit === path[0].digit)) {
    return [named('x_chain'), ONE_DIGIT_TENTHS[path.length / 2] ?? TENTHS.one_digit_chain + length];
  }
  if (path.some(isGroup)) return [named('grouped_chain'), TENTHS.grouped_chain + length];
  const throughCells = path.slice(1).every((to, i) => KINDS.cells(path[i], to, i % 2 === 0));
  if (!throughCells) return [named('alternating_chain'), TENTHS.mixed_chain + length];
  return [named('xy_chain'), (isLoop ? TENTHS.cell_loop : TENTHS.mixed_chain) + length];
}

function chainStep(path: Vertex[], isLoop: boolean, victims: Vertex[]): Step {
  const nodes = path.map(({ digit, cells }) => ({ digit, cells }));
  const ends = isLoop ? [...nodes.slice(1), nodes[0]] : nodes.slice(1);
  const links = ends.map((to, i): Link => ({ from: nodes[i], to, strong: i % 2 === 0 }));
  const digits = [...new Set(path.map(({ digit }) => digit))];
  const cells = [...new Set(path.flatMap((node) => node.cells))];
  const remove = victims.map(({ cells: [cell], digit }) => ({ cell, digit }));
  return { ...stepOf(...classify(path, isLoop), digits, cells, [], remove), chains: [links] };
}

/** The shortest chain from `start` to each node that is true if it is false, the shortest first. */
function* pathsFrom(start: Vertex, allows: Allows): Generator<Vertex[]> {
  const isTrue = new Set<Vertex>();
  const paths = new Map([[start, [start]]]);
  // A map visits what is added to it on the way, which makes this a breadth-first search.
  for (const [falseNode, before] of paths) {
    for (const end of falseNode.strong) {
      if (isTrue.has(end) || !allows(falseNode, end, true) || before.includes(end)) continue;
      isTrue.add(end);
      const path = [...before, end];
      yield path;
      for (const next of end.weak) {
        const isNew = next.strong.length > 0 && !paths.has(next);
        if (isNew && allows(end, next, false) && !path.includes(next)) paths.set(next, [...path, next]);
      }
    }
  }
}

/** Gives, from each start, the shortest chain or loop that removes each candidate. Chains: the one. */
export const alternating = (kind: keyof typeof KINDS): Finder =>
  function* (candidates) {
    const allows: Allows = KINDS[kind];
    for (const start of linkGraph(candidates)) {
      const rivals = new Set(start.weak);
      const removed = new Set<Vertex>();
      for (const path of pathsFrom(start, allows)) {
        // One strong link alone is an intersection.
        if (path.length === 2) continue;
        const end = path.at(-1)!;
        const isLoop = rivals.has(end);
        const victims = isLoop ? loopVictims(path) : end.weak.filter((other) => rivals.has(other) && !isGroup(other));
        if (victims.every((victim) => removed.has(victim))) continue;
        if (victims.some((victim) => path.includes(victim))) continue;
        for (const victim of victims) removed.add(victim);
        yield chainStep(path, isLoop, victims);
      }
    }
  };
