import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { finish } from '../../../../src/core/job.js';
import { Exercise } from '../../../../src/games/vim-sudoku/engine/learn/Exercise.js';
import { EXERCISES } from '../../../../src/games/vim-sudoku/engine/learn/exercises.js';
import { packStep, readStep } from '../../../../src/games/vim-sudoku/engine/techniques/loggedStep.js';
import { digPuzzle } from '../../../../src/games/vim-sudoku/engine/puzzle/generate.js';
import { bitOf, candidatesOf, cellName, sees, UNITS } from '../../../../src/games/vim-sudoku/engine/puzzle/grid.js';
import { easyStep, nextStep } from '../../../../src/games/vim-sudoku/engine/techniques/ladder.js';
import { graves } from '../../../../src/games/vim-sudoku/engine/techniques/advanced/graves.js';
import { TECHNIQUES } from '../../../../src/games/vim-sudoku/engine/techniques/catalog.js';
import { applyStep, isUseful } from '../../../../src/games/vim-sudoku/engine/techniques/step.js';
import { Telling } from '../../../../src/games/vim-sudoku/explain/Telling.js';
import { en } from '../../../../src/games/vim-sudoku/locales/all.en.js';
import { vi } from '../../../../src/games/vim-sudoku/locales/vi.js';
import { positionsIn } from './positions.js';

const translator = (texts) => (key, params) =>
  texts[key].replace(/{(\w+)}/g, (_, name) =>
    name === 'result' ? params[name] : params[name] || assert.fail(`${key} has no ${name}`),
  );

// The first seeds have the rare techniques: each type of unique loop, a grave of type 2 and so on.
const SEEDS = [20, 22, 88, 93, 106, 342, 510, ...fc.sample(fc.noBias(fc.nat()), { seed: 7, numRuns: 46 })];
const positions = SEEDS.flatMap((seed) => [...positionsIn(seed)]);
const rare = ['bug_1', 'jellyfish', 'coloring'].flatMap((lesson) =>
  EXERCISES[lesson].map((text) => new Exercise(lesson, text)),
);
/** Generated positions with a grave of type 3 and of type 4. */
const buried = [
  '4.6..1.97.5.6.7134.17.4962...81752467654329811..96875357.8.34626..2.4.7.2..756.19 5.8 812 382 392',
  '.38965..77914285636.513789.8.73126.9.63794..8..985673.3...7948.974681325.8..4397. 5.7 151 169 272 291',
].map((text) => {
  const { candidates, solution } = new Exercise('bug_1', text);
  return { candidates, solution, steps: [...graves(candidates)].filter(isUseful) };
});
const found = [...positions, ...rare, ...buried].flatMap(({ candidates, solution, next, steps }) =>
  steps.map((step) => ({ candidates, solution, next, step })),
);

/** Up to 30 steps of each technique. */
const counts = new Map();
const some = found.filter(
  ({ step: { technique } }) => counts.set(technique, (counts.get(technique) ?? 0) + 1).get(technique) <= 30,
);

test('these tests meet thousands of positions, and every technique', () => {
  assert.ok(positions.length > 3000);
  const met = new Set(found.map(({ step }) => step.technique));
  assert.deepEqual(
    TECHNIQUES.filter((technique) => !met.has(technique)),
    ['chain', 'beyond'],
  );
});

test('no step ever removes a true candidate or places a false one', () => {
  for (const { step, solution } of found) {
    assert.ok(
      step.remove.every(({ cell, digit }) => +solution[cell] !== digit),
      step.technique,
    );
    if (step.place) assert.equal(step.place.digit, +solution[step.place.cell]);
  }
});

test('a step removes only candidates that are there, and marks only empty cells', () => {
  for (const { step, candidates } of found) {
    assert.ok(step.remove.every(({ cell, digit }) => candidates[cell] & bitOf(digit)));
    assert.ok(step.cells.length && step.cells.every((cell) => candidates[cell]));
  }
});

test('the next step is the lowest rated on offer, and of chains like it the shortest', () => {
  const lengthOf = (step) => step.chains?.flat().length ?? 0;
  for (const { step, next = step } of found) {
    assert.ok(next.rating <= step.rating, `${step.technique} before ${next.technique}`);
    if (next.rating === step.rating && next.technique === step.technique) assert.ok(lengthOf(next) <= lengthOf(step));
  }
});

test('an easy step is the same with or without the advanced techniques', () => {
  for (const { candidates, next } of positions) {
    assert.deepEqual(easyStep(candidates), next.rating <= 4.2 ? next : undefined);
  }
});

test('each link of an alternating chain holds by itself, and strong and weak take turns', () => {
  const isWeak = (a, b) =>
    a.digit === b.digit
      ? a.cells.every((cell) => b.cells.every((other) => sees(cell, other)))
      : `${a.cells}` === `${b.cells}`;
  const isStrong = (candidates, a, b) => {
    if (a.digit !== b.digit) return candidates[a.cells[0]] === (bitOf(a.digit) | bitOf(b.digit));
    const cells = `${[...a.cells, ...b.cells].sort((x, y) => x - y)}`;
    return UNITS.some((unit) => `${unit.filter((cell) => candidates[cell] & bitOf(a.digit))}` === cells);
  };
  const chains = some.filter(({ step }) => /^(xy?_chain|alternating|grouped)/.test(step.technique));
  assert.ok(chains.length > 100);
  for (const { step, candidates } of chains) {
    for (const [i, { from, to, strong }] of step.chains[0].entries()) {
      assert.equal(strong, i % 2 === 0);
      assert.ok(isWeak(from, to) && (!strong || isStrong(candidates, from, to)));
      if (i) assert.deepEqual(from, step.chains[0][i - 1].to);
    }
  }
});

test('a step comes back from the log as it was', () => {
  for (const { step, candidates, solution } of some) {
    assert.deepEqual(readStep(JSON.parse(JSON.stringify(packStep(step))), candidates, solution), step);
  }
});

test('every stage and link is told without naming a cell, and spoken with the cells that change', () => {
  for (const { step, candidates } of some) {
    for (const t of [en, vi].map(translator)) {
      const telling = new Telling({ step, candidates });
      const texts = [telling.text(t), telling.advance() && telling.text(t)];
      while (telling.hasLinks && telling.stage === 'pattern') {
        telling.stepLink(1);
        texts.push(telling.text(t));
      }
      telling.advance();
      texts.push(telling.text(t));
      assert.ok(texts.length >= 3 + (step.chains?.flat().length ?? 0));
      assert.doesNotMatch(texts.join(), /r\dc\d|(row|column|box) \d/);
      const speech = telling.speech(t);
      assert.ok(speech.startsWith(t(`technique_${step.technique}`)), speech);
      for (const { cell } of step.place ? [step.place] : step.remove)
        assert.ok(speech.includes(cellName(cell)), speech);
    }
  }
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
