import { classNames } from '../../../shell/index.js';
import { bitOf, candidatesOf } from '../engine/puzzle/grid.js';
import { sparesOf } from '../engine/techniques/advanced/graves.js';
import { applyStep, type Candidate, type ChainNode } from '../engine/techniques/step.js';
import type { Sim } from '../engine/types.js';
import type { Picture } from '../view/board.js';
import { drawing, linksOnShow } from './arrows.js';
import { areasOf, cellsIn, keepsToOneDigit, kindOf, linksOf, lookoutOf } from './shape.js';
import type { Telling } from './Telling.js';

const isAt = (cell: number, digit: number) => (one: Candidate) => one.cell === cell && one.digit === digit;
const holds = (node: ChainNode, cell: number, digit: number) => node.digit === digit && node.cells.includes(cell);

/** How the board looks at this stage of an explanation. No stage shows what a later one is to tell. */
export function pictureOf(telling: Telling, { grid, notes }: Sim): Picture {
  const { stage, explanation, letters } = telling;
  const { step, candidates } = explanation;
  const kind = kindOf(step.technique);
  const showsPattern = stage !== 'look';
  const areas = showsPattern ? areasOf(step) : { shaded: kind === 'beyond' ? [] : lookoutOf(explanation), striped: [] };
  const shaded = cellsIn(areas.shaded);
  const striped = cellsIn(areas.striped);
  const links = linksOnShow(telling);
  const isChain = linksOf(step).length > 0;
  const removed = stage === 'conclusion' ? step.remove : [];
  const place = stage === 'conclusion' ? step.place : undefined;
  const afterwards = applyStep(candidates, { remove: step.remove });
  const allowed = candidatesOf(grid);
  const removedEarlier = (cell: number) => allowed[cell] & ~candidates[cell];
  const isSingle = kind.endsWith('single') || kind === 'beyond';
  const isOneDigit = keepsToOneDigit(step);

  /** What the reader needs of the candidates, in a cell where they have written none. */
  function lent(cell: number): number {
    // A single is seen in the digits.
    if (isSingle) return 0;
    const isConcerned =
      shaded.includes(cell) || (showsPattern && step.cells.includes(cell)) || removed.some((one) => one.cell === cell);
    if (isOneDigit) return candidates[cell] & bitOf(step.digits[0]);
    return isConcerned || isChain || kind.startsWith('grave') ? candidates[cell] : 0;
  }

  /** Notes that lack a candidate of the pattern would leave the words or an arrow pointing at nothing. */
  function missing(cell: number): number {
    const isOnChain = links.some(({ from, to }) => from.cells.includes(cell) || to.cells.includes(cell));
    const isInPattern = showsPattern && !isSingle && (isOnChain || step.cells.includes(cell));
    return isInPattern ? lent(cell) & afterwards[cell] : 0;
  }

  function noteLook(cell: number, digit: number): string {
    if (removed.some(isAt(cell, digit))) return 'struck';
    if (!(candidates[cell] & bitOf(digit))) return allowed[cell] & bitOf(digit) ? 'struck earlier' : '';
    for (const { from, to, strong } of links.toReversed()) {
      // In a colouring, neither colour is known to be the true one.
      if (kind.startsWith('color')) break;
      if (holds(to, cell, digit)) return strong ? 'on' : 'off';
      if (holds(from, cell, digit)) return strong ? 'off' : 'on';
    }
    if (!showsPattern || isSingle || (isChain && !step.groups) || !step.cells.includes(cell)) return '';
    const hasSpares = kind.startsWith('grave_') && letters[0].includes(cell);
    return (hasSpares ? sparesOf(candidates, cell) & bitOf(digit) : step.digits.includes(digit)) ? 'lit' : '';
  }

  const letterOf = (cell: number) => letters.findIndex((cells) => cells.includes(cell));
  return {
    cellLook: (cell) =>
      classNames({
        region: shaded.includes(cell),
        striped: striped.includes(cell),
        pattern: showsPattern && !isChain && step.cells.includes(cell),
        [`lettered letter-${letterOf(cell)}`]: letterOf(cell) >= 0,
        witness: isOneDigit && grid[cell] === `${step.digits[0]}`,
        lent: !notes[cell],
        answer: place?.cell === cell,
      }),
    digit: (cell) => (place?.cell === cell ? place.digit : 0),
    notes: (cell) => (notes[cell] ? notes[cell] | missing(cell) : lent(cell) | removedEarlier(cell)),
    noteLook,
    drawing: drawing(telling),
  };
}
