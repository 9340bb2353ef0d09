import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gradeSudoku, solveSudoku } from 'arcade-elements/vim-sudoku/engine';
import { useSite } from './support.js';

const site = useSite();

/** Reads the digits off each picture, in the order of the sheets. */
async function gridsOf(page) {
  await page.waitForSelector('#print:enabled');
  const pictures = await page.$$eval('.paper img', (all) => all.map(({ src }) => decodeURIComponent(src)));
  return pictures.map((svg) => {
    const cells = Array(81).fill('.');
    for (const [, x, y, digit] of svg.matchAll(/<text x="(\d+)" y="(\d+)"[^>]*>(\d)</g))
      cells[Math.floor(y / 50) * 9 + Math.floor(x / 50)] = digit;
    return cells.join('');
  });
}

test('the sheets have puzzles of the chosen grades and then their solutions, the same for anybody with the address', async () => {
  const page = await site.open('sudoku-sheets.html');
  const first = await gridsOf(page);
  await page.select('[name=Grade]', 'mixed');
  await page.click('#shuffle');
  const grids = await gridsOf(page);
  const puzzles = grids.slice(0, 4);
  const ratings = puzzles.map((puzzle) => gradeSudoku(puzzle).rating);
  assert.ok(
    ratings.slice(1).every((rating, i) => rating > ratings[i]),
    `${ratings}`,
  );
  assert.deepEqual(
    grids.slice(4),
    puzzles.map((puzzle) => solveSudoku(puzzle)),
  );
  assert.notEqual(grids[1], first[1]);
  assert.deepEqual(await gridsOf(await site.openElsewhere(await page.evaluate(() => location.href))), grids);
});

test('each sheet prints on one page of A4 or Letter, with nothing else', async () => {
  const page = await site.open('sudoku-sheets.html#grade=easy&puzzles=6');
  for (const [perPage, format, pages] of [
    ['1', 'letter', 7],
    ['4', 'a4', 3],
    ['6', 'letter', 2],
  ]) {
    await page.select('[name="On a page"]', perPage);
    await page.waitForSelector('#print:enabled');
    const pdf = Buffer.from(await page.pdf({ format })).toString('latin1');
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, pages, `${perPage} on ${format}`);
  }
});
