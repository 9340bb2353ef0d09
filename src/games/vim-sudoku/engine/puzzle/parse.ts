import { refuse, show } from '../../../../core/InputError.js';
import { MAX_INPUT_MB, MEGABYTE } from '../../../../core/limits.js';
import { positionText } from '../positionText.js';
import type { Position } from '../types.js';
import { cellName, CELLS, PEERS } from './grid.js';
import { readGrids } from './paste/grids.js';
import { LAYOUTS } from './paste/layouts.js';
import { liftPositions } from './paste/positions.js';
import { countSolutions, solveSudoku } from './solver.js';

const fail = (problem: string): never => refuse('puzzle', problem);

/** `board = [` or `"puzzle": [` */
const NAME_OF_A_LIST = /["']?\b[a-z][\w ]{0,40}["']?\s?[=:]\s*(?=\[)/gi;
/** What could stand for a blank: `-1`, `N/A`, `""`, a word, a sign with any accent or emoji selector, or a space. */
const MARK = /-1\b|#?n\/a|""|''|\b[a-z]{2,9}\b|[^\d\r\n]\p{M}*/giu;
/** A mark for blanks is among the commonest things in a paste, with its separators and borders. */
const MARKS_TRIED = 6;
/** Room for a few grids among prose. Only shorter text is read in more than one way. */
const MAX_SEARCHED_LENGTH = 20_000;

/** Undoes what word processors and input methods do: wide digits, an ellipsis for three dots, long dashes, curly quotes. */
const normalize = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/[–−]/g, '-')
    .replace(/[\u200b-\u200f\u2060‘-”]|%[\da-f]{2}/gi, ' ')
    .replace(NAME_OF_A_LIST, '\n');

const linesOf = (text: string) => text.split(/[\n\r\u2028]+/);

/** A full grid may be a solution, beside a puzzle that this reading has taken for prose. */
const hasBlanks = (grids?: string[]) => !!grids?.some((grid) => grid.includes('.'));

function inAnyLayout(text: string): string[] | undefined {
  const lines = linesOf(text);
  return LAYOUTS.map((layout) => readGrids(layout(lines) ?? []).grids).find(hasBlanks);
}

/** Reads each of the commonest marks as the blank. It must be the only one, so that a mistyped digit is not lost. */
function withAnyBlank(text: string): string[] | undefined {
  const counts = new Map<string, number>();
  for (const [mark] of text.matchAll(MARK)) counts.set(mark, (counts.get(mark) ?? 0) + 1);
  const commonest = [...counts].sort(([, a], [, b]) => b - a).slice(0, MARKS_TRIED);
  for (const [mark, count] of commonest) {
    const grids = inAnyLayout(text.replace(MARK, (found) => (found === mark ? '0' : found)));
    const blanks = grids?.join('').replace(/\d/g, '').length ?? 0;
    // A title may hold the same letter a few times, but a mark that separates cells is no blank.
    if (blanks && blanks <= count && count < 2 * blanks) return grids;
  }
  return undefined;
}

function gridsIn(text: string): string[] {
  const { grids, fault } = readGrids(linesOf(text));
  const found = text.length > MAX_SEARCHED_LENGTH ? grids : (inAnyLayout(text) ?? withAnyBlank(text) ?? grids);
  return found ?? fail(`${fault}; use 81 in rows of 9, with one mark such as 0 or . for every blank`);
}

const continues = (later: string, puzzle: string) =>
  CELLS.every((cell) => puzzle[cell] === '.' || puzzle[cell] === later[cell]);

/** A puzzle, and how far somebody has got with it, if at all. */
export interface Pasted {
  puzzle: string;
  position?: Position;
}

/** Neighbouring grids belong together if one goes on from the other. Each list has the emptiest first. */
function byPuzzle(grids: string[]): string[][] {
  const lists: string[][] = [];
  for (const grid of grids) {
    const list = lists.at(-1);
    if (list && continues(grid, list[0])) list.push(grid);
    else if (list && continues(list[0], grid)) list.unshift(grid);
    else lists.push([grid]);
  }
  return lists;
}

function puzzlesIn(text: string): Pasted[] {
  if (typeof text !== 'string') fail(`${show(text)} is not text`);
  if (text.length > MAX_INPUT_MB * MEGABYTE) fail(`larger than the limit of ${MAX_INPUT_MB} MB`);
  const { lines, notesOf } = liftPositions(linesOf(normalize(text)));
  return byPuzzle(gridsIn(lines.join('\n'))).map((grids) => {
    const [puzzle] = grids;
    // A full grid is the solution, and nobody's progress.
    const grid =
      grids.findLast((other) => notesOf.has(other)) ?? grids.findLast((other) => other.includes('.')) ?? puzzle;
    const notes = notesOf.get(grid) ?? CELLS.map(() => 0);
    return grid === puzzle && !notes.some(Boolean) ? { puzzle } : { puzzle, position: { grid, notes } };
  });
}

/** Reads one puzzle as people paste or save it. Refuses one without exactly one solution. */
export function readSudoku(text: string): Pasted {
  const found = puzzlesIn(text);
  if (found.length > 1) fail(`found more than one puzzle (${found.length}); give one`);
  const grid = found[0].puzzle;
  for (const cell of CELLS) {
    const twin = PEERS[cell].find((peer) => grid[cell] !== '.' && grid[peer] === grid[cell]);
    if (twin) fail(`the givens at ${cellName(cell)} and ${cellName(twin)} clash: both are ${grid[cell]}`);
  }
  const solutions = countSolutions(grid, 2);
  if (solutions !== 1) fail(`has ${solutions ? 'more than one' : 'no'} solution; check the givens`);
  return found[0];
}

/** The givens of a puzzle or a saved position, as a grid. */
export const parseSudoku = (text: string): string => readSudoku(text).puzzle;

/** The givens, the `grid` with the entries too, and a mask of notes for each cell. */
export function parseSudokuPosition(text: string): Position & { puzzle: string } {
  const { puzzle, position } = readSudoku(text);
  return { puzzle, grid: puzzle, notes: CELLS.map(() => 0), ...position };
}

/** Each puzzle of a file, as text that `parseSudoku` reads. They are not yet checked. */
export const splitSudokus = (text: string): string[] =>
  puzzlesIn(text).map(({ puzzle, position }) => positionText(puzzle, position));

/** The same with its solution. */
export function pastedGrids(text: string): ReturnType<typeof readSudoku> & { solution: string } {
  const read = readSudoku(text);
  return { ...read, solution: solveSudoku(read.puzzle)! };
}
