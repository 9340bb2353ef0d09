import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bitOf, CELLS, cellName, UNITS } from '../../../../src/games/vim-sudoku/engine/puzzle/grid.js';
import { nextStep } from '../../../../src/games/vim-sudoku/engine/techniques/index.js';
import { Telling } from '../../../../src/games/vim-sudoku/explain/Telling.js';
import { techniquesEn } from '../../../../src/games/vim-sudoku/locales/techniques.en.js';

const t = (key, params) => techniquesEn[key].replace(/{(\w+)}/g, (_, name) => params[name]);
const maskOf = (digits) => [...digits].reduce((mask, digit) => mask | bitOf(+digit), 0);

/** Full candidates but for a pattern: `r1c1=12` sets a cell's, and `r1:5@c1,c7` confines a digit in a unit. */
function drawn(pattern) {
  const candidates = CELLS.map(() => 511);
  for (const part of pattern.split(' ')) {
    const [, name, digits] = /^(\w+)[=:](\d+)/.exec(part);
    const kept = part.split('@')[1]?.split(',');
    if (!kept) candidates[CELLS.find((cell) => cellName(cell) === name)] = maskOf(digits);
    for (const cell of kept ? UNITS['rcb'.indexOf(name[0]) * 9 + (name[1] - 1)] : []) {
      if (!kept.some((spot) => cellName(cell).includes(spot))) candidates[cell] &= ~maskOf(digits);
    }
  }
  return candidates;
}

const PATTERNS = [
  ['b1:5@r2c2', 1.2, 'Hidden single: 5 can go nowhere in box 1 but r2c2. So r2c2 is 5.'],
  ['c4:5@r2', 1.5, 'Hidden single: 5 can go nowhere in column 4 but r2c4. So r2c4 is 5.'],
  ['r3c5=7', 2.3, 'Naked single: Every other digit is ruled out of r3c5. So r3c5 is 7.'],
  [
    'b1:5@r1c1,r1c2',
    2.6,
    'Pointing: 5 can go nowhere in box 1 but r1c1 and r1c2, which uses it up in row 1. So remove 5 from r1c4,',
  ],
  [
    'r1:5@c1,c2',
    2.8,
    'Claiming: 5 can go nowhere in row 1 but r1c1 and r1c2, which uses it up in box 1. So remove 5 from r2c1,',
  ],
  [
    'r1c1=12 r1c9=12',
    3,
    'Naked pair: r1c1 and r1c9 can hold only 1 and 2, which uses those digits up in row 1. So remove 1 and 2 from r1c2,',
  ],
  [
    'r1:5@c1,c7 r5:5@c1,c7',
    3.2,
    'X-wing: 5 can go nowhere in row 1 and row 5 but r1c1, r1c7, r5c1 and r5c7, which uses it up in column 1 and column 7.',
  ],
  [
    'r1:12@c1,c9',
    3.4,
    'Hidden pair: 1 and 2 can go nowhere in row 1 but r1c1 and r1c9. So remove 3, 4, 5, 6, 7, 8 and 9 from r1c1 and r1c9.',
  ],
  ['r1c1=12 r1c5=23 r1c9=13', 3.6, 'Naked triple: r1c1, r1c5 and r1c9 can hold only 1, 2 and 3,'],
  ['c1:5@r1,r4 c4:5@r4,r7 c7:5@r1,r7', 3.8, 'Swordfish: 5 can go nowhere in column 1, column 4 and column 7 but'],
  ['r1:123@c1,c5,c9', 4, 'Hidden triple: 1, 2 and 3 can go nowhere in row 1 but r1c1, r1c5 and r1c9.'],
  [
    'r1:5@c1,c7 r5:5@c1,c8',
    4,
    'Skyscraper: Both row 1 and row 5 need 5, and only one can have it in column 1. One of r1c7 and r5c8 must be 5.',
  ],
  ['r1:5@c2,c7 c1:5@r2,r7', 4.1, 'Two-string kite: Both row 1 and column 1 need 5, and only one can have it in box 1.'],
  ['r5:5@c1,c7 b1:5@r1c1,r2c2', 4.2, 'Turbot fish: Both row 5 and box 1 need 5, and only one can have it in column 1.'],
  ['r5:5@c1,c7 b1:5@c1,r2', 4.3, 'One of r5c7, r2c2 and r2c3 must be 5. So remove 5 from r2c7.'],
  [
    'r1c1=12 r1c5=13 r5c1=23',
    4.2,
    'XY-wing: If r1c1 is 1, r1c5 is 3; if it is 2, r5c1 is 3. One of r1c5 and r5c1 must be 3. So remove 3 from r5c5.',
  ],
  ['r1c1=123 r1c5=13 r2c2=23', 4.4, 'One of r1c1, r1c5 and r2c2 must be 3. So remove 3 from r1c2 and r1c3.'],
  ['r1c1=12 r1c5=23 r1c7=34 r1c9=14', 5, 'Naked quad: r1c1, r1c5, r1c7 and r1c9 can hold only 1, 2, 3 and 4,'],
  ['r1:1234@c1,c4,c5,c9', 5.4, 'Hidden quad: 1, 2, 3 and 4 can go nowhere in row 1 but'],
  [
    'r1c1=12 r5c5=12 r9:1@c1,c5',
    5.5,
    'W-wing: If r1c1 and r5c5 were both 1, row 9 would have no place for 1. One of them must be 2.',
  ],
  [
    'r1c1=12 r1c5=23 r5c5=34 r5c9=41',
    7.3,
    'Chain: If r1c1 is not 1, that forces r1c1=2, r1c5=3, r5c5=4 and r5c9=1 in turn. Either r1c1=1 or r5c9=1.',
  ],
];

/** A unique rectangle starts from a naked pair, whose own work must be done first. */
const FLOOR = 'c1:12@r1,r2 b1:12@c1 r1c1=12 r2c1=12';
PATTERNS.push(
  [
    `${FLOOR} r1:12@c1,c5 r1c5=12 b2:12@r2,r3,r1c5`,
    4.5,
    'Only r2c5 can be something else. So remove 1 and 2 from r2c5.',
  ],
  [`${FLOOR} r1c5=123 r2c5=123`, 4.5, 'One of them must be 3. So remove 3 from r1c4,'],
  [
    `${FLOOR} r1c5=123 r2c5=124 r9c5=34`,
    4.6,
    'One of r2c5 and r1c5 must hold another digit, and with r9c5 it uses up 3 and 4 in column 5.',
  ],
  [`${FLOOR} c5:1@r1,r2 b2:1@c5 r1:1@c1,c5 r2:1@c1,c5`, 4.5, 'must be the 1 of'],
);

for (const [pattern, rating, words] of PATTERNS) {
  test(`${pattern} is rated ${rating} and explained`, () => {
    const candidates = drawn(pattern);
    const step = nextStep('.'.repeat(81), candidates);
    const text = new Telling({ step, candidates }, 'conclusion').speech(t);
    assert.ok(text.includes(words), text);
    assert.equal(step.rating, rating);
  });
}
