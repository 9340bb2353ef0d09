import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { finish } from '../../../../src/core/job.js';
import { digPuzzle } from '../../../../src/games/vim-sudoku/engine/puzzle/generate.js';
import { bitOf, candidatesOf, cellName } from '../../../../src/games/vim-sudoku/engine/puzzle/grid.js';
import { applyStep, nextStep } from '../../../../src/games/vim-sudoku/engine/techniques/index.js';
import { techniquesEn } from '../../../../src/games/vim-sudoku/locales/techniques.en.js';
import { techniquesVi } from '../../../../src/games/vim-sudoku/locales/techniques.vi.js';
import { explainStep } from '../../../../src/games/vim-sudoku/view/explain.js';
import { stepsIn } from './positions.js';

const TECHNIQUES = Object.keys(techniquesEn).flatMap((key) => /^technique_(.*)/.exec(key)?.[1] ?? []);
const translator = (texts) => (key, params) =>
  texts[key].replace(/{(\w+)}/g, (_, name) => params[name] || assert.fail(`${key} has no ${name}`));

const cache = new Map();

/** Checks a rule on every step of many puzzles, and that every technique was put to it. */
function everyStep(rule) {
  const seen = new Set();
  fc.assert(
    fc.property(fc.noBias(fc.nat()), (seed) => {
      if (!cache.has(seed)) cache.set(seed, [...stepsIn(seed)]);
      for (const found of cache.get(seed)) {
        seen.add(found.step.technique);
        rule(found);
      }
    }),
    // Unique loops are rare, so the examples are seeds that have each type.
    { seed: 7, numRuns: 120, examples: [[88], [93], [342], [510]], endOnFailure: true },
  );
  assert.deepEqual([...seen].sort(), [...TECHNIQUES].sort());
}

test('no step ever removes a true candidate or places a false one', () => {
  everyStep(({ step, solution }) => {
    assert.ok(
      step.remove.every(({ cell, digit }) => +solution[cell] !== digit),
      step.technique,
    );
    if (step.place) assert.equal(step.place.digit, +solution[step.place.cell]);
  });
});

test('a step removes only candidates that are there, and marks only empty cells', () => {
  everyStep(({ step, candidates }) => {
    assert.ok(step.remove.every(({ cell, digit }) => candidates[cell] & bitOf(digit)));
    assert.ok(step.cells.length && step.cells.every((cell) => candidates[cell]));
  });
});

test('the next step is the lowest rated on offer', () => {
  everyStep(({ step, next }) => assert.ok(next.rating <= step.rating, `${step.technique} before ${next.technique}`));
});

test('every step is explained in both languages, with its name and the cells that change', () => {
  const explained = new Map();
  everyStep(({ step }) => {
    explained.set(step.technique, (explained.get(step.technique) ?? 0) + 1);
    for (const texts of explained.get(step.technique) > 200 ? [] : [techniquesEn, techniquesVi]) {
      const text = explainStep(step, translator(texts));
      assert.ok(text.startsWith(texts[`technique_${step.technique}`]), text);
      for (const { cell } of step.place ? [step.place] : step.remove) assert.ok(text.includes(cellName(cell)), text);
    }
  });
});

test('a solved grid has no next step, and candidates that the grid rules out are ignored', () => {
  const { puzzle, solution } = finish(digPuzzle(3, 50));
  const all = Array(81).fill(511);
  assert.equal(nextStep(solution, all), null);
  assert.deepEqual(nextStep(puzzle, all), nextStep(puzzle, candidatesOf(puzzle)));
});

test('applying a placement gives the candidates of the grid with that digit, as a new list', () => {
  const { puzzle } = finish(digPuzzle(3, 40));
  const before = Object.freeze(candidatesOf(puzzle));
  const step = nextStep(puzzle, before);
  assert.deepEqual(applyStep(before, step), candidatesOf([...puzzle].with(step.place.cell, step.place.digit).join('')));
});
