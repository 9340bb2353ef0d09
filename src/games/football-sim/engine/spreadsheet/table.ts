// Text as rows of cells, and the rows among them that are headers.
import { dsvFormat } from 'd3-dsv';
import { refuse, show } from '../../../../core/InputError.js';
import { MAX_INPUT_MB, MEGABYTE } from '../../../../core/limits.js';
import { meaningOf, namesPlayers } from './headers.js';

export const FIELD = 'teams';

const SEPARATORS = ['\t', ';', ',', '|'];
/** Markdown's code fence, and the rule under a table's header. */
const MARKUP = /^(?:```\w*|:?-{3,}:?)$/;
const MAX_ROWS = 5000;
const MAX_COLUMNS = 500;
const MAX_CELLS = 200_000;

/** A row that has something in it. */
export interface Row {
  /** As its spreadsheet numbers it. */
  number: number;
  /** Trimmed. */
  cells: string[];
  /** How many of its cells are known headers, if they include those that are needed, and otherwise 0. */
  known: number;
}

/** A, B, … Z, AA, AB, … */
export function letterOf(index: number): string {
  const letter = String.fromCharCode('A'.charCodeAt(0) + (index % 26));
  return index < 26 ? letter : letterOf(Math.floor(index / 26) - 1) + letter;
}

/** What a sheet is of. */
export interface SheetKind {
  /** Starts every message. */
  field: string;
  knownIn(cells: string[]): number;
}

function knownIn(cells: string[]): number {
  const meanings = cells.filter(Boolean).map(meaningOf);
  return meanings.some(namesPlayers) ? meanings.filter(Boolean).length : 0;
}

/** Empty rows are dropped as they are met, so that they cost no memory. */
function split(text: string, separator: string, { field, knownIn }: SheetKind): Row[] {
  let rowCount = 0;
  let cellCount = 0;
  return dsvFormat(separator).parseRows(text, (values, index) => {
    if (!values.some((value) => /[^\s,;]/.test(value) && !MARKUP.test(value.trim()))) return null;
    cellCount += values.length;
    if (++rowCount > MAX_ROWS || values.length > MAX_COLUMNS || cellCount > MAX_CELLS) {
      refuse(
        field,
        `has more than the limit of ${MAX_ROWS} rows, ${MAX_COLUMNS} columns or ${MAX_CELLS} cells`,
        'too-large',
      );
    }
    const cells = values.map((value) => value.trim());
    return { number: index + 1, cells, known: knownIn(cells) };
  });
}

const mostKnown = (rows: Row[]): number => Math.max(0, ...rows.map(({ known }) => known));

/** The rows under each separator, of which the one that makes the most headers known comes first. */
export function readRows(text: string, kind: SheetKind): Row[][] {
  if (typeof text !== 'string') refuse(kind.field, `${show(text)} is not text`);
  if (text.length > MAX_INPUT_MB * MEGABYTE) {
    refuse(kind.field, `is larger than the limit of ${MAX_INPUT_MB} MB`, 'too-large');
  }
  const clean = text.replace(/^\ufeff/, '').normalize('NFKC');
  return SEPARATORS.map((separator) => split(clean, separator, kind)).sort((a, b) => mostKnown(b) - mostKnown(a));
}

/** The rows of a sheet of squads, and those of them that are headers. */
export function readTable(text: string): { rows: Row[]; headers: Row[] } {
  const [rows] = readRows(text, { field: FIELD, knownIn });
  const most = mostKnown(rows);
  if (!most) refuse(FIELD, 'has no row of headers; name the columns, such as Team, Number, Name, Position');
  // A title may hold a header's word or two.
  const first = rows.findIndex(({ known }) => known * 2 > most);
  return { rows, headers: rows.slice(first).filter(({ known }) => known >= Math.min(2, most)) };
}
