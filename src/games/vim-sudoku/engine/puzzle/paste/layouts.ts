// Ways of laying a grid out that no single line gives away. Each rewrites the lines as an ordinary grid.

/** Gives the lines to read, or nothing if they are not laid out this way. */
type Layout = (lines: string[]) => string[] | undefined;

/** Forums leave out the I, programs count from 0, and a chessboard counts from the bottom. */
const LABELS = ['abcdefghi', 'abcdefghj', '123456789', '012345678', '987654321'];
/** `A`, `1:`, `r1` or `Row 1`, with the comma, semicolon or tab that ends it. */
const ROW_LABEL = /^[\s|"]*(?:row ?|r)?([a-j\d])\b"?[:.)]?[,;\t]?/i;
/** What a line of column labels has besides them. */
const AROUND_COLUMN_LABELS = /^\W*[a-z]{2,}(?!\s?\d)\b|c(?:ol(?:umn)?)? ?(?=\d)|[^a-z\d]/gi;

const asWritten: Layout = (lines) => lines;

/** An editor may have trimmed the tabs of a row's last, empty cells. */
const trimmedTabs: Layout = (lines) => {
  if (!lines.some((line) => line.includes('\t\t'))) return undefined;
  const isShortRow = (line: string) => /^\d?(\t\d?){0,7}$/.test(line) && /\d/.test(line);
  return lines.map((line) => (isShortRow(line) ? line + '\t'.repeat(9 - line.split('\t').length) : line));
};

const isColumnLabels = (line: string) => LABELS.includes(line.replace(AROUND_COLUMN_LABELS, '').toLowerCase());

/** A line of labels above the grid, below it, or both. */
const labelledColumns: Layout = (lines) => (lines.some(isColumnLabels) ? withoutColumnLabels(lines) : undefined);

const withoutColumnLabels = (lines: string[]) => lines.filter((line) => !isColumnLabels(line));

/** The lines less these labels, if nine of them begin with the labels in order. */
function withoutRowLabels(lines: string[], labels: string): string[] | undefined {
  let found = 0;
  const rest = lines.map((line) => {
    const [start, label] = ROW_LABEL.exec(line) ?? [];
    if (!start || label!.toLowerCase() !== labels[found % 9] || /\p{L}{2}/u.test(line.slice(start.length))) return line;
    found++;
    // A letter may be repeated on the right.
    return line.slice(start.length).replace(/[,;\t]?\b[a-j]\s*$/i, '');
  });
  return found && found % 9 === 0 ? rest : undefined;
}

/** A label before each row, with or without labels for the columns. */
const labelledRows: Layout = (lines) =>
  LABELS.map((labels) => withoutRowLabels(withoutColumnLabels(lines), labels)).find(Boolean);

/** One field, and then only separators. */
const PADDED_TITLE = /^[^,;\t]+[,;\t]{2,} *$/;

/** A spreadsheet pads its title to the width of the grid, and a title of digits then looks like a row. */
const underTitle: Layout = (lines) => {
  const first = lines.findIndex((line) => /[^\s,;]/.test(line));
  return PADDED_TITLE.test(lines[first] ?? '') ? lines.slice(first + 1) : undefined;
};

/** In the order in which they are tried. */
export const LAYOUTS: readonly Layout[] = [asWritten, trimmedTabs, labelledColumns, labelledRows, underTitle];
