// Saved positions, which tell entries and notes from givens. Each is rewritten as two plain grids, before and after.
import { ALL_DIGITS, bitOf, candidatesOf, CELLS, digitsOf, PEERS } from '../grid.js';
import { countSolutions } from '../solver.js';

interface Saved {
  givens: string;
  grid: string;
  notes: number[];
}

/** `u5` or `+5` is an entry, `{15}` or `15` notes, `5` a given, and `.` or `0` a blank. */
const CELL = /[u+][1-9]|[{([][1-9]{1,9}[})\]]|\d+|\./gi;
const SEVERAL_ASCENDING_DIGITS = /^(?=..)1?2?3?4?5?6?7?8?9?$/;
/** A grid in one piece, with `+` before each entry. */
const RUN_WITH_ENTRIES = /(?<![\d.+])(?:\+?[1-9]|[.0]){81}(?![\d.+])/;
/** HoDoKu's `:technique:digits:grid:deleted candidates:…`, in which a candidate is a digit, a row and a column. */
const LIBRARY_LINE = /^\s*:[^:]{0,20}:[^:]{0,20}:([\d.+]{81,162}):([\d ]*)/;
/** Nine characters for each cell: each of its candidates in its own place. */
const SUKAKU_RUN = /^(?:[.01][.02][.03][.04][.05][.06][.07][.08][.09]){81}$/;
const SUKAKU_LENGTH = 729;

const maskOf = (digits: string) => [...digits.replace(/[^1-9]/g, '')].reduce((mask, d) => mask | bitOf(Number(d)), 0);
const isEntry = (cell: string) => /^[u+]/i.test(cell);
const isBracketed = (cell: string) => /^[{([]\d/.test(cell);
const isNotes = (cell: string) => isBracketed(cell) || SEVERAL_ASCENDING_DIGITS.test(cell);

function savedFrom(cells: string[]): Saved {
  const givens = cells.map((cell) => (/^[1-9]$/.test(cell) ? cell : '.')).join('');
  const grid = cells.map((cell, i) => (isEntry(cell) ? cell[1] : givens[i])).join('');
  return { givens, grid, notes: cells.map((cell) => (isNotes(cell) ? maskOf(cell) : 0)) };
}

/**
 * Without brackets, a cell's last candidate is written just as a given is. It shows in its peers, which still have that
 * digit as a note. Notes may merely be out of date, so this holds only if the puzzle can do without those digits.
 */
function withLoneCandidates(cells: string[]): Saved {
  const saved = savedFrom(cells);
  if (cells.some(isBracketed)) return saved;
  const isLone = (cell: number) =>
    saved.givens[cell] !== '.' && PEERS[cell].some((peer) => saved.notes[peer] & maskOf(cells[cell]));
  if (!CELLS.some(isLone)) return saved;
  const reread = savedFrom(cells.map((text, cell) => (isLone(cell) ? `{${text}}` : text)));
  return countSolutions(reread.givens, 2) === 1 ? reread : saved;
}

const cellsOfRun = (run: string) => run.match(/\+?./g)!;

function libraryPosition(run: string, deleted: string): Saved {
  const saved = savedFrom(cellsOfRun(run));
  saved.notes = candidatesOf(saved.grid);
  for (const [digit, row, col] of deleted.match(/[1-9]{3}/g) ?? []) {
    saved.notes[(Number(row) - 1) * 9 + Number(col) - 1] &= ALL_DIGITS & ~maskOf(digit);
  }
  return saved;
}

/** A position that is written in one piece. */
function positionInRun(line: string): Saved | undefined {
  const [, libraryRun, deleted] = LIBRARY_LINE.exec(line) ?? [];
  if (libraryRun && cellsOfRun(libraryRun).length === CELLS.length) return libraryPosition(libraryRun, deleted);
  const [run] = line.includes('+') ? (RUN_WITH_ENTRIES.exec(line) ?? []) : [];
  if (run?.includes('+')) return savedFrom(cellsOfRun(run));
  const text = line.trim();
  if (text.length !== SUKAKU_LENGTH || !SUKAKU_RUN.test(text)) return undefined;
  return withLoneCandidates(text.match(/.{9}/g)!.map((cell) => digitsOf(maskOf(cell)).join('') || '.'));
}

/** A row's or a whole grid's cells, if the line has those and no words. Forums mark cells with signs. */
function cellsIn(line: string): string[] | undefined {
  if (!/\d/.test(line) && !/^[\s.|,;]*$/.test(line)) return undefined;
  const cells = line.match(CELL) ?? [];
  if (![9, CELLS.length].includes(cells.length) || /\p{L}/u.test(line.replace(CELL, ''))) return undefined;
  return cells.every((cell) => cell.length === 1 || isEntry(cell) || isNotes(cell)) ? cells : undefined;
}

/** The lines with each position as plain grids, and its notes by the grid that they go with. */
export function liftPositions(written: string[]): { lines: string[]; notesOf: Map<string, number[]> } {
  const lines: string[] = [];
  const notesOf = new Map<string, number[]>();
  const lift = ({ givens, grid, notes }: Saved) => {
    lines.push(givens, grid);
    if (notes.some(Boolean)) notesOf.set(grid, notes);
  };
  let cells: string[] = [];
  let firstLine = 0;
  for (const line of written) {
    const saved = positionInRun(line);
    if (saved) {
      lift(saved);
      continue;
    }
    const row = cellsIn(line);
    if (!cells.length) firstLine = lines.length;
    lines.push(line);
    // A border may stand between rows, but nothing else with a digit or a letter in it.
    if (row) cells.push(...row);
    else if (/[\d\p{L}]/u.test(line)) cells = [];
    if (cells.length < CELLS.length) continue;
    if (cells.length === CELLS.length && cells.some((cell) => cell.length > 1)) {
      lines.length = firstLine;
      lift(withLoneCandidates(cells));
    }
    cells = [];
  }
  return { lines, notesOf };
}
