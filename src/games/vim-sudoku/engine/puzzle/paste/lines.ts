// What one line of a paste can be. A row is its cells as they were written, with a space for an empty field.

/** Anything but cells, separators, quotes, brackets and borders makes a line prose. */
export const NOT_IN_A_GRID = /[^\d._x*\s,;|!+=:/"'[\]{}()\u2500-\u257f-]/iu;

const BAR = /[|│┃║]/;
/** More cells in one piece than could be anything but an attempt at a whole puzzle. */
const LONG_RUN = /[\d._x*-]{41,}/gi;
const EXACTLY_81_DIGITS = /(?<!\d)\d{81}(?!\d)/g;
/** A puzzle before a sentence's full stop, or after a date and a hyphen. */
const PUZZLE_AMONG_PUNCTUATION = /^.{81}(?=\.$)|(?<=\d-|^-)[\d.]{81}(?=\.?$)/;
const BOXES_WITH_SPACES = /^\s*([|│]( [\d ]){3} ){3}[|│]\s*$/;
const ASCENDING_DIGITS = /^1?2?3?4?5?6?7?8?9?$/;
/** One grid, or two side by side, with or without an empty column between them. */
const ROW_WIDTHS = [9, 18, 19];

const cellsIn = (text: string) => text.replace(/[^\d._x*-]/gi, '');
const hasDigit = (text: string) => /\d/.test(text);

/** Gives the line's rows, or nothing if the line is of another format. */
type LineFormat = (line: string) => string[] | undefined;

/** A run of cells may have caught some of a URL's or a sentence's own digits, hyphens or full stop. */
function puzzlesIn(run: string): string[] {
  const trimmed = run.length < 2 * 81 ? run.match(PUZZLE_AMONG_PUNCTUATION) : null;
  return run.match(EXACTLY_81_DIGITS) ?? trimmed ?? [run];
}

/** `hash puzzle rating`, `puzzle,solution`, a URL or a sentence. */
const wholePuzzles: LineFormat = (line) => {
  const runs = (line.match(LONG_RUN) ?? []).filter(hasDigit);
  if (NOT_IN_A_GRID.test(line)) return runs.length ? runs.flatMap(puzzlesIn) : undefined;
  return runs.some((run) => run.length === 81) ? runs : undefined;
};

/** `| 4  1  2357 | 67 …`, which forums mark up with signs. A cell with several candidates is a blank. */
const candidates: LineFormat = (line) => {
  const cells = line.match(/\d+/g) ?? [];
  const fits = [9, 81].includes(cells.length) && cells.every((cell) => ASCENDING_DIGITS.test(cell));
  const hasChoices = cells.some((cell) => cell.length > 1);
  if (!fits || !hasChoices || /[\p{L}._]/u.test(line)) return undefined;
  return [cells.map((cell) => (cell.length > 1 ? '.' : cell)).join('')];
};

/** `+-------+`. Nine dashes may be an empty row instead. */
const border: LineFormat = (line) => {
  if (hasDigit(line) || NOT_IN_A_GRID.test(line)) return undefined;
  const isRule = /[+=\u2500\u2501\u2550]/.test(line) || (cellsIn(line).length !== 9 && /[-_*].*[-_*]/.test(line));
  return isRule ? [] : undefined;
};

/** `| 5 3   |   7   |       |` */
const boxesWithSpaces: LineFormat = (line) => {
  if (!BOXES_WITH_SPACES.test(line)) return undefined;
  const boxes = line.split(BAR).slice(1, -1);
  return [boxes.map((box) => box[1] + box[3] + box[5]).join('')];
};

function fieldsOf(line: string): string[] {
  const barred = line.split(BAR).slice(1, -1);
  return barred.length === 9 ? barred : line.split(/[,;]/.exec(line)?.[0] ?? '\t');
}

/** `5,3,,,7,,,,`: between commas, semicolons, tabs or bars, nothing is a blank. */
const delimited: LineFormat = (line) => {
  const fields = fieldsOf(line);
  const written = cellsIn(line).length;
  if (NOT_IN_A_GRID.test(line) || fields.length < 9 || written === 81) return undefined;
  // Spreadsheets may write 5 as 5.0.
  const row = fields.map((field) => cellsIn(field).replace(/^(\d)\.0$/, '$1') || ' ').join('');
  // With all nine cells written out, the empty fields only space them.
  return written === 9 && !ROW_WIDTHS.includes(row.length) ? undefined : [row];
};

/** `53..7....`, with any spaces and bars. */
const characters: LineFormat = (line) => (NOT_IN_A_GRID.test(line) ? undefined : [cellsIn(line)].filter(Boolean));

const LINE_FORMATS = [wholePuzzles, candidates, border, boxesWithSpaces, delimited, characters];

/** The rows in a line, by the first format that fits it. Nothing if it is prose. */
export function rowsIn(line: string): string[] | undefined {
  for (const format of LINE_FORMATS) {
    const rows = format(line);
    if (rows) return rows;
  }
  return undefined;
}
