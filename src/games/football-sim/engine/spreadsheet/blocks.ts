// A sheet's blocks: each a row of headers with its rows, under or beside another.
import { refuse, show } from '../../../../core/InputError.js';
import { range } from '../../../../core/math.js';
import { BENCH_WORD, findPosition } from '../teams/positions.js';
import { meaningOf, namesPlayers, wordsOf, type Field, type Meaning } from './headers.js';
import { FIELD, letterOf, readTable, type Row } from './table.js';

export interface Block {
  header: Row;
  /** The indexes of its columns, and the one that gives each field. */
  span: number[];
  columns: Map<Field, number>;
  rows: Row[];
  /** What stands alone above it, or the side that its headers name. */
  title?: string;
}

/** A column is one of positions if this share of its filled cells are. */
const POSITION_SHARE = 0.75;

/** Names a cell for a message, as its spreadsheet would. */
export function cellName(header: Row, row: Row, index: number): string {
  return `row ${row.number}, column ${letterOf(index)}${header.cells[index] ? ` (${header.cells[index]})` : ''}`;
}

export const filledIn = ({ cells }: Row, span: number[]): string[] => span.map((i) => cells[i]).filter(Boolean);

export const isBenchTitle = (text = ''): boolean =>
  BENCH_WORD.test(text.toLowerCase()) && !/\p{L}/u.test(text.toLowerCase().replace(BENCH_WORD, ''));

const isAlike = (a?: Meaning, b?: Meaning) => !!a && a.field === b?.field && a.distance === b.distance;

/** Where the players are named twice alike, another squad starts with the first header that repeats. */
function spansOf(header: Row): number[][] {
  const meanings = header.cells.map(meaningOf);
  const spans: number[][] = [[]];
  meanings.forEach((meaning, i) => {
    const span = spans[spans.length - 1];
    const name = span.map((j) => meanings[j]).find(namesPlayers);
    const repeats = span.some((j) => isAlike(meanings[j], meaning));
    if (repeats && meanings.slice(i).some((later) => isAlike(name, later))) spans.push([i]);
    else span.push(i);
  });
  return spans;
}

/** Single letters count only with a G among them, since M and F may as well be sexes. */
function holdsPositions(rows: Row[], index: number): boolean {
  const values = rows.map(({ cells }) => cells[index]).filter(Boolean);
  const positions = values.filter((value) => findPosition(value));
  return positions.length >= values.length * POSITION_SHARE && positions.some((value) => /..|g/i.test(value));
}

function columnsOf(header: Row, span: number[], rows: Row[]): Block['columns'] {
  const known = span
    .flatMap((index) => [meaningOf(header.cells[index]) ?? []].flat().map((meaning) => ({ ...meaning, index })))
    .sort((a, b) => a.distance - b.distance);
  const columns: Block['columns'] = new Map();
  const isFilled = (index: number) => rows.some(({ cells }) => cells[index]);
  for (const { field, index } of known) {
    const taken = columns.get(field);
    if (taken === undefined || !isFilled(taken)) columns.set(field, index);
    else if (header.cells[taken] === header.cells[index] && isFilled(index)) {
      refuse(FIELD, `${cellName(header, header, index)}: repeats an earlier column`);
    }
  }
  const named = known.filter(({ field }) => field === 'position').map(({ index }) => index);
  const unknown = span.filter((index) => !known.some((column) => column.index === index));
  const position = [...named, ...unknown].find((index) => holdsPositions(rows, index));
  if (position !== undefined) columns.set('position', position);
  return columns;
}

function checkCells(header: Row, rows: Row[]): void {
  for (const row of rows) {
    const stray = row.cells.findIndex((value, i) => value && i >= header.cells.length);
    if (stray < 0) continue;
    const remedy = 'put a cell that holds the separator in quotation marks';
    refuse(FIELD, `${cellName(header, row, stray)}: ${show(row.cells[stray])} has no header; ${remedy}`);
  }
}

function titleOf(header: Row, span: number[], above?: Row): string | undefined {
  const [title] = above ? filledIn(above, span) : [];
  const name = span.map((i) => header.cells[i]).find((cell) => namesPlayers(meaningOf(cell)));
  return title ?? wordsOf(name ?? '').find((word) => word === 'home' || word === 'away');
}

/** Throws naming the row and column of a fault. */
export function readBlocks(text: string): Block[] {
  const { rows, headers } = readTable(text);
  const starts = headers.map((header) => rows.indexOf(header));
  const titles: (Row | undefined)[] = [];
  // A lone cell above headers is their title, unless it may as well be the last player of the squad before.
  starts.forEach((start, i) => {
    const above = rows[start - 1];
    const isLone =
      above && !headers.includes(above) && spansOf(headers[i]).every((span) => filledIn(above, span).length < 2);
    const isApart = !i || !!titles[0] || (isLone && above.number > rows[start - 2].number + 1);
    titles.push(isLone && (isApart || isBenchTitle(above.cells.join(''))) ? above : undefined);
  });
  const blocks = range(headers.length).flatMap((i) => {
    const header = headers[i];
    const body = rows.slice(starts[i] + 1, starts[i + 1]).filter((row) => row !== titles[i + 1]);
    checkCells(header, body);
    return spansOf(header).map((span): Block => {
      const own = body.filter((row) => filledIn(row, span).length);
      return {
        header,
        span,
        columns: columnsOf(header, span, own),
        rows: own,
        title: titleOf(header, span, titles[i]),
      };
    });
  });
  return blocks.filter((block) => block.rows.length);
}
