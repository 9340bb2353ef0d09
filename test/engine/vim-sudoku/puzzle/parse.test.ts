import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { InputError } from '../../../../src/core/InputError.js';
import { finish } from '../../../../src/core/job.js';
import { digPuzzle } from '../../../../src/games/vim-sudoku/engine/puzzle/generate.js';
import { candidatesOf, digitsOf } from '../../../../src/games/vim-sudoku/engine/puzzle/grid.js';
import { solveSudoku } from '../../../../src/games/vim-sudoku/engine/puzzle/solver.js';
import { parseSudoku } from '../../../../src/games/vim-sudoku/engine/puzzle/parse.js';

function firstPuzzle(fits) {
  for (let seed = 0; ; seed++) {
    const made = finish(digPuzzle(seed, 55));
    if (fits(made.puzzle)) return made;
  }
}

const { puzzle, solution } = firstPuzzle((grid) => /^\.\d.*\d\.$/.test(grid));
// An empty row looks like a border or a gap in several forms.
const emptyTop = firstPuzzle((grid) => grid.startsWith('.........')).puzzle;

const zeros = (grid) => grid.replaceAll('.', '0');
const rows = (grid) => grid.match(/.{9}/g);
const table = (grid, between, blank) =>
  rows(grid).map((row) => [...row].map((cell) => (cell === '.' ? blank : cell)).join(between));
const boxed = (grid, rule, bar = '|', blank = '.') => {
  const lines = table(grid, ' ', blank).map(
    (row) => `${bar} ${row.slice(0, 6)}${bar} ${row.slice(6, 12)}${bar} ${row.slice(12)} ${bar}`,
  );
  return [rule, ...lines.slice(0, 3), rule, ...lines.slice(3, 6), rule, ...lines.slice(6), rule];
};

const FORMS = {
  ...Object.fromEntries(
    [...'0._-xX*'].flatMap((blank) => [
      [`one line with ${blank} for blanks`, (grid) => [grid.replaceAll('.', blank)]],
      [`nine lines with ${blank} for blanks`, (grid) => table(grid, '', blank)],
      [`a bordered grid with ${blank} for blanks`, (grid) => boxed(grid, '+-------+-------+-------+', '|', blank)],
    ]),
  ),
  ...Object.fromEntries(
    [' ', ',', ', ', ';', '\t'].flatMap((between) => [
      [`rows split by ${JSON.stringify(between)}`, (grid) => table(grid, between, '0')],
      [`one line split by ${JSON.stringify(between)}`, (grid) => [table(grid, between, '.').join(between)]],
    ]),
  ),
  ...Object.fromEntries(
    [',', ';', '\t'].flatMap((between) => [
      [`empty cells between ${JSON.stringify(between)}`, (grid) => table(grid, between, '')],
      [
        `one line of empty cells between ${JSON.stringify(between)}`,
        (grid) => [table(grid, between, '').join(between)],
      ],
      [`a ${JSON.stringify(between)} after every cell`, (grid) => table(grid, between, '').map((row) => row + between)],
    ]),
  ),
  'quoted cells': (grid) => table(grid, '","', '').map((row) => `"${row}"`),
  'cells written as decimals': (grid) => table(grid, ',', '').map((row) => row.replace(/\d/g, '$&.0')),
  'borders of dashes alone': (grid) => boxed(grid, '-'.repeat(25), '|', '-'),
  'borders with dots for corners': (grid) => boxed(grid, '.-------.-------.-------.'),
  'borders of nine dashes': (grid) => rows(grid).flatMap((row, i) => (i % 3 ? row : ['---|---|---', row])),
  'box-drawing borders': (grid) => boxed(grid, '├───────┼───────┼───────┤', '│'),
  'a bar around every cell': (grid) => table(grid, ' | ', ' ').map((row) => `| ${row} |`),
  'gaps between boxes': (grid) =>
    rows(grid).flatMap((row, i) => [row.replace(/.../g, '$& '), ...(i % 3 === 2 ? [''] : [])]),
  'an .sdk file': (grid) => ['#A Nobody', '#B 25-12-2026', `#C ${solution}`, '[Puzzle]', ...rows(grid)],
  'a title': (grid) => ['Grid 01 - extra hard', '', ...rows(zeros(grid))],
  'a title over one line': (grid) => ['Sudoku no. 12', grid],
  'a date for a title': (grid) => ['2026-12-25', ...rows(grid)],
  'a date over one line': (grid) => ['2026-12-25', grid],
  'a hash, the puzzle and a rating': (grid) => [`00a1b2c3d4e5 ${zeros(grid)}  2.5`],
  'a hash of digits and a range of ratings': (grid) => [`000212406270 ${zeros(grid)} 1.5-2.3`],
  'a URL with a query': (grid) => [`https://example.com/play?id=77&bd=${grid}&x=1#top`],
  'a URL with the digits in a file name': (grid) => [`https://example.com/sudoku-${zeros(grid)}.html`],
  'a URL with a year before the digits': (grid) => [`https://example.com/2026-${zeros(grid)}`],
  'a URL with dots in a file name': (grid) => [`https://example.com/a/${grid}.html`],
  'a sentence that ends with the puzzle': (grid) => [`Try this one: ${grid}.`],
  'a bordered grid with spaces for blanks': (grid) => boxed(grid, '+-------+-------+-------+', '|', ' '),
  'tabs, less those at the end of a row': (grid) => table(grid, '\t', '').map((row) => row.trimEnd() || row),
  'an assignment on one line': (grid) => [`board = [[${table(grid, ',', '0').join('],[')}]]`],
  'a URL with a date before the dots': (grid) => [`https://example.com/2026-12-25-${grid}`],
  'a URL inside a URL': (grid) => [`https://example.com/?to=play%3Fp%3D${zeros(grid)}%26x`],
  'a JSON list of rows': (grid) => [JSON.stringify(rows(zeros(grid)).map((row) => [...row].map(Number)))],
  'wide digits and ellipses': (grid) => [grid.replaceAll('...', '…').replaceAll('1', '１')],
};

const json = (grid, blank) => `[[${table(grid, ', ', blank).join('], [')}]]`;
const labelled = (lines, labels, between = ' ') => lines.map((line, i) => labels[i] + between + line);
const NUMBERS = [...'123456789'];
const LETTERS = [...'ABCDEFGHI'];
const beside = (left, right, between) => left.map((line, i) => line + between + right[i]);
const halfSolved = (grid) => solveSudoku(grid).slice(0, 40) + grid.slice(40);

/** A blank with one candidate would read as a given, so it is shown with all nine. */
function pencilled(grid, write = (digits) => digits.padEnd(10)) {
  const choices = candidatesOf(grid).map((mask) => digitsOf(mask & (mask - 1) ? mask : 511).join(''));
  const cells = [...grid].map((given, cell) => write(given === '.' ? choices[cell] : given));
  return NUMBERS.map((_, row) => cells.slice(row * 9, row * 9 + 9).join(''));
}

/** Forms in which one stray character can change the meaning, so they are left out of the test of damage. */
const RICHER_FORMS = {
  ...Object.fromEntries(
    ['·', '•', '?', '#', '+', 'o', 'O', '□', '—', '⬜️'].flatMap((blank) => [
      [`one line with ${blank} for blanks`, (grid) => [grid.replaceAll('.', blank)]],
      [`a title and spaced rows with ${blank} for blanks`, (grid) => ['Sudoku of today', ...table(grid, ' ', blank)]],
    ]),
  ),
  ...Object.fromEntries(
    ['null', 'None', 'nil', 'NaN', 'undefined', '-1', '""', '"?"', 'N/A'].flatMap((blank) => [
      [`a list with ${blank} for blanks`, (grid) => [json(grid, blank)]],
      [`a table with ${blank} for blanks`, (grid) => table(grid, ',', blank)],
    ]),
  ),
  'a bordered grid with · for blanks': (grid) => boxed(grid, '+-------+-------+-------+', '|', '·'),
  'nine lines with spaces for blanks': (grid) => table(grid, '', ' '),
  'indented JSON': (grid) => JSON.stringify({ puzzle: JSON.parse(json(grid, 'null')) }, null, 2).split('\n'),
  'indented JSON with empty strings': (grid) => JSON.stringify(JSON.parse(json(grid, '""')), null, 2).split('\n'),
  'a list with a row on each line and empty strings': (grid) => json(grid, "''").split(/(?<=\],)/),
  'JSON with the solution': (grid) => [`{"puzzle": ${json(grid, 'null')}, "solution": ${json(solveSudoku(grid))}}`],
  'a header over the puzzle and its solution': (grid) => ['quizzes,solutions', `${zeros(grid)},${solveSudoku(grid)}`],
  'middle dots, then the solution': (grid) => [`${grid.replaceAll('.', '·')},${solveSudoku(grid)}`],
  'a row of a data set': (grid) => ['id;puzzle;solution;clues', `7;"${grid}";"${solveSudoku(grid)}";26`],
  'the solution below': (grid) => ['Puzzle', ...rows(grid), '', 'Solution', ...rows(solveSudoku(grid))],
  'the state of play below': (grid) => ['[Puzzle]', ...rows(grid), '[State]', ...rows(halfSolved(grid))],
  'the candidates below': (grid) => [grid, '', ...pencilled(grid)],
  'the solution beside it': (grid) => ['Puzzle  Solution', ...beside(rows(grid), rows(solveSudoku(grid)), '   ')],
  'the solution beside it in a sheet': (grid) => beside(table(grid, ',', ''), table(solveSudoku(grid), ','), ',,'),
  'letters for rows and numbers for columns': (grid) => [
    `  ${NUMBERS.join(' ')}`,
    ...labelled(table(grid, ' ', '.'), LETTERS),
  ],
  'numbers for rows and letters for columns': (grid) => [
    `  ${LETTERS.join(' ')}`,
    ...labelled(table(grid, ' ', '·'), NUMBERS, ' | '),
  ],
  'a chessboard’s labels': (grid) => [...labelled(table(grid, ' ', '.'), '987654321'), '  a b c d e f g h i'],
  'labels for columns alone': (grid) => [NUMBERS.join(''), ...rows(grid)],
  'labels on all four sides, without I': (grid) => [
    NUMBERS.join(' '),
    ...beside(labelled(table(grid, ' ', '.'), 'abcdefghj'), 'abcdefghj', ' '),
    NUMBERS.join(' '),
  ],
  'r1 and c1 in a sheet': (grid) => [
    `,c${NUMBERS.join(',c')}`,
    ...labelled(
      table(grid, ',', ''),
      NUMBERS.map((n) => `r${n}`),
      ',',
    ),
  ],
  'Row 1:': (grid) =>
    labelled(
      rows(grid),
      NUMBERS.map((n) => `Row ${n}:`),
    ),
  'a data frame, counted from 0': (grid) => [
    ',0,1,2,3,4,5,6,7,8',
    ...labelled(table(grid, ',', '0'), '012345678', ','),
  ],
  candidates: pencilled,
  'candidates in a forum’s frame': (grid) => [
    '.-----.-----.',
    ...pencilled(grid).map((row) => `| ${row}|`),
    "'-----'-----'",
  ],
  'candidates in braces': (grid) => pencilled(grid, (digits) => (digits[1] ? `{${digits}} ` : `${digits} `)),
  'labelled candidates': (grid) => [NUMBERS.join('  '), ...labelled(pencilled(grid), LETTERS)],
};

for (const [name, write] of Object.entries({ ...FORMS, ...RICHER_FORMS })) {
  test(`reads ${name}, with any line ends and a BOM`, () => {
    for (const grid of [puzzle, emptyTop]) {
      const lines = write(grid);
      for (const text of [lines.join('\n'), `\ufeff${lines.join('\r\n')}\r\n`, lines.join('\r')]) {
        assert.equal(parseSudoku(text), grid);
      }
    }
  });
}

const lines = rows(puzzle);
const wrong = [...'123456789'].find(
  (digit) =>
    digit !== solution[0] &&
    !lines[0].includes(digit) &&
    !lines.some((row, i) => row.slice(0, i < 3 ? 3 : 1).includes(digit)),
);

const REFUSALS = {
  'too few cells': [puzzle.slice(1), /found 80 cells/],
  'too many cells': [`${puzzle}0`, /found 82 cells/],
  'too few cells in a URL': [`https://example.com/?p=${zeros(puzzle).slice(2)}`, /found 79 cells/],
  'a missing row': [lines.slice(1).join('\n'), /found 72 cells/],
  'a short row under a title': [
    ['Title', ...lines.with(3, lines[3].slice(1))].join('\n'),
    /found 80 cells; row 4 has 8/,
  ],
  'a short row and a long one that add up': [
    lines.with(1, lines[1].slice(1)).with(2, `${lines[2]}.`).join('\n'),
    /row 2 has 8/,
  ],
  'one comma too many': [
    table(puzzle, ',', '')
      .map((row, i) => (i === 8 ? `,${row}` : row))
      .join('\n'),
    /row 9 has 10/,
  ],
  'a letter in a row': [lines.with(4, `O${lines[4].slice(1)}`).join('\n'), /"O" in "O.{8}" is not a cell/],
  'a letter in the first row': [lines.with(0, `l${lines[0].slice(1)}`).join('\n'), /found 72 cells; "l" in/],
  'two marks for blanks, one of which may be a slip': [puzzle.replace('.', '?'), /found 80 cells/],
  'a second grid that changes a given': [`${puzzle}\n${solveSudoku(emptyTop)}`, /more than one puzzle/],
  'one cell': ['5', /found 1 cell;/],
  nothing: [' \n', /found 0 cells/],
  'givens that clash': ['5.......5'.padEnd(81, '.'), /r1c1 and r1c9 clash: both are 5/],
  'no solution': [wrong + puzzle.slice(1), /has no solution/],
  'several solutions': ['0'.repeat(81), /more than one solution/],
  'two lines of puzzles': [`${puzzle}\n${emptyTop}`, /more than one puzzle \(2\)/],
  'two titled grids': [['Grid 01', ...lines, 'Grid 02', ...rows(emptyTop)].join('\n'), /more than one puzzle/],
  'a line and a grid': [[`a ${puzzle}`, ...rows(emptyTop)].join('\n'), /more than one puzzle/],
  'more than a megabyte': [puzzle.padEnd(0x100001), /limit of 1 MB/],
  'what is not text': [[puzzle], /a list is not text/],
};

for (const [name, [text, message]] of Object.entries(REFUSALS)) {
  test(`refuses ${name}, naming the cause`, () => assert.throws(() => parseSudoku(text), { field: 'puzzle', message }));
}

test('damaged text gives the puzzle as it was typed or an input error, never anything else', () => {
  const damage = fc.tuple(
    fc.nat(),
    fc.nat(2),
    fc.string({ unit: fc.constantFrom(...'05.-,;\t\n |+#ax"é'), maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(FORMS)), damage, (write, [at, cut, added]) => {
      const text = write(solution.slice(0, 40) + puzzle.slice(40)).join('\n');
      const from = at % text.length;
      let grid;
      try {
        grid = parseSudoku(text.slice(0, from) + added + text.slice(from + cut));
      } catch (error) {
        return assert.ok(error instanceof InputError && error.field === 'puzzle');
      }
      // Only a digit that was typed in may differ; a shifted grid would have many.
      const wrong = [...grid].filter((given, cell) => given !== '.' && given !== solution[cell]);
      assert.ok(added.replace(/[^5]/g, '').startsWith(wrong.join('')));
    }),
    { seed: 2, numRuns: 3000 },
  );
});

test('two grids in one URL are more than one puzzle', () => {
  assert.throws(
    () => parseSudoku(`https://example.com/?p=${zeros(emptyTop)}_${zeros(puzzle)}`),
    /more than one puzzle/,
  );
});
