import assert from 'node:assert/strict';
import { test } from 'node:test';
import { finish } from '../../../src/core/job.js';
import { Exercise } from '../../../src/games/vim-sudoku/engine/learn/Exercise.js';
import { EXERCISES } from '../../../src/games/vim-sudoku/engine/learn/exercises.js';
import { covers, fitsLesson, LESSONS } from '../../../src/games/vim-sudoku/engine/learn/lessons.js';
import { bitOf, CELLS, digitsOf } from '../../../src/games/vim-sudoku/engine/puzzle/grid.js';
import { bestStep } from '../../../src/games/vim-sudoku/engine/techniques/advanced/fullLadder.js';
import { TECHNIQUES } from '../../../src/games/vim-sudoku/engine/techniques/catalog.js';
import { en } from '../../../src/games/vim-sudoku/locales/all.en.js';

test('every technique has one lesson, with a title and a text', () => {
  for (const technique of TECHNIQUES.filter((name) => !['chain', 'beyond'].includes(name))) {
    assert.equal(LESSONS.filter((lesson) => covers(lesson, technique)).length, 1, technique);
  }
  for (const lesson of LESSONS) assert.ok(en[`technique_${lesson}`] && en[`lesson_${lesson}`], lesson);
});

for (const lesson of LESSONS) {
  test(`${lesson} has an example and three positions, in each of which it is the easiest step`, () => {
    assert.equal(new Set(EXERCISES[lesson]).size, 4);
    for (const text of EXERCISES[lesson]) {
      const exercise = new Exercise(lesson, text);
      const { candidates, solution, grid } = exercise;
      assert.ok(CELLS.every((cell) => grid[cell] !== '.' || candidates[cell] & bitOf(+solution[cell])));
      const [step] = finish(bestStep(candidates));
      assert.ok(fitsLesson(lesson, step), step.technique);
      assert.equal(exercise.check(step.place ?? step.remove[0]).kind, 'right');
    }
  });
}

test('an answer is wrong if it is false, and does not count if it is true by some other way', () => {
  const exercise = new Exercise('x_wing', EXERCISES.x_wing[1]);
  const { candidates, solution, steps, grid } = exercise;
  const answers = CELLS.flatMap((cell) => digitsOf(candidates[cell]).map((digit) => ({ cell, digit })));
  const judged = (kind) => answers.filter((answer) => exercise.check(answer).kind === kind);
  assert.deepEqual(
    new Set(judged('right').map(JSON.stringify)),
    new Set(steps.flatMap(({ remove }) => remove).map(JSON.stringify)),
  );
  assert.deepEqual(
    judged('wrong'),
    answers.filter(({ cell, digit }) => +solution[cell] === digit),
  );
  assert.ok(judged('other').length > 0);
  assert.equal(exercise.check({ cell: grid.search(/\d/), digit: 1 }).kind, 'absent');
});
