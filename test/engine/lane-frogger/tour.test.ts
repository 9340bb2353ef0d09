import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  createFrogger,
  froggerFairness,
  froggerTour,
  generateFrogger,
} from '../../../src/games/lane-frogger/engine/index.js';
import { presetRules } from '../../../src/games/lane-frogger/engine/presetRules.js';
import { modeTexts } from '../../../src/games/lane-frogger/locales/modesEn.js';
import { TOUR_PROGRESS } from '../../../src/games/lane-frogger/tourProgress.js';
import { finish } from '../../../src/core/job.js';
import { verifyReplay } from '../../../src/verify.js';
import { advance, go, play } from './support.js';

const optionsOf = (level) => ({ seed: 'tour', mode: 'tour', level });
const courses = froggerTour.map((_, i) => generateFrogger(optionsOf(i + 1)));

test('there are 20 boards, five in each of four places, under the names that the player sees', () => {
  const places = ['town', 'railway', 'harbour', 'winter'].flatMap((place) => Array(5).fill(place));
  assert.deepEqual(
    froggerTour.map(({ board }) => board.place),
    places,
  );
  froggerTour.forEach(({ name }, i) => assert.equal(modeTexts[`tour_${i + 1}`], name));
  const kinds = new Set(froggerTour.flatMap(({ board }) => board.rows.map(({ kind }) => kind)));
  assert.deepEqual([...kinds].sort(), ['home', 'ice', 'rail', 'river', 'road', 'safe', 'street', 'tide']);
});

test('each board is won by its certificate, well within the time to beat', () => {
  for (const { definition, certificate } of courses) {
    const { status, deaths, time } = play(createFrogger(definition), ...certificate);
    assert.deepEqual([status, deaths], ['won', 0]);
    assert.ok(definition.parMs > 2 * time && definition.parMs <= 120_000, definition.options.board.name);
  }
});

test('an entry is a board and rules like any other', () => {
  const { board, rules } = froggerTour[5];
  const { definition, certificate } = generateFrogger({ seed: 2, board, rules });
  assert.equal(play(createFrogger(definition), ...certificate).status, 'won');
});

test('the stars are for clearing, losing no frog and beating the time', () => {
  const { definition, certificate } = courses[0];
  const starsOf = (game) => {
    const { stats } = verifyReplay(game.replay(), { game: 'lane-frogger', ...optionsOf(1) });
    return [stats.cleared, stats.clean, stats.quick];
  };
  const finishBy = (game) => {
    while (game.state.status === 'playing') play(game, game.hint().action);
    return starsOf(game);
  };
  const perfect = createFrogger(definition);
  assert.deepEqual(starsOf(perfect), [false, false, false]);
  play(perfect, ...certificate);
  assert.deepEqual(starsOf(perfect), [true, true, true]);

  const careless = createFrogger(definition);
  go(careless, 'up', 6000);
  assert.deepEqual(finishBy(careless), [true, false, true]);

  const slow = createFrogger(definition);
  while (slow.state.time < definition.parMs) {
    const { bays } = play(slow, advance(35_000));
    while (slow.state.bays === bays) play(slow, slow.hint().action);
  }
  assert.deepEqual(finishBy(slow), [true, true, false]);
});

test('the model of a person clears the first three boards nine times in ten, and struggles on the last', () => {
  for (const { definition } of courses.slice(0, 3)) {
    const { cleared, medianMs } = froggerFairness(definition, { games: 10 });
    assert.ok(cleared >= 0.9);
    assert.ok(medianMs >= 60_000 && medianMs <= 120_000, `${medianMs}`);
  }
  assert.ok(froggerFairness(courses[19].definition, { games: 10 }).crossings < 0.92);
});

test('a save keeps its own board, so it outlives a retuning, but does not verify as the tour’s', () => {
  const retuned = structuredClone(courses[0].definition);
  retuned.options.board.rows[1].lane.speed = 0.5;
  const save = createFrogger(retuned).save();
  assert.equal(verifyReplay(save).ok, true);
  assert.equal(verifyReplay(save, { game: 'lane-frogger', ...optionsOf(1) }).reason, 'wrong-options');
});

test('progress counts rows and bays, and neither a death nor a hop along the kerb changes it', () => {
  const game = createFrogger(courses[0].definition);
  const progress = () => {
    const { stats } = verifyReplay(game.replay());
    return [stats.progress, stats.progressMs];
  };
  go(game, 'left', 'right');
  assert.deepEqual(progress(), [0, 0]);
  while (!game.state.bays) play(game, game.hint().action);
  const home = [game.definition.rows.length - 1, game.state.time];
  assert.equal(go(game, 'left', 60_000).deaths, 1);
  assert.deepEqual(progress(), home);
});

test('a level beyond the tour is refused', () => {
  assert.throws(() => generateFrogger(optionsOf(21)), /level: 21 is not a board of the tour; use 1 to 20/);
});

test('two records of the tour merge to the best of each, in either order', () => {
  const board = (clean, quick, bestMs) => ({ cleared: true, clean, quick, ...(bestMs && { bestMs }) });
  const a = { boards: { 1: board(true, false, 70_000), 2: board(false, false) } };
  const b = { boards: { 1: board(false, true, 50_000), 3: board(true, true, 9) } };
  const both = { boards: { 1: board(true, true, 50_000), 2: a.boards[2], 3: b.boards[3] } };
  assert.deepEqual([TOUR_PROGRESS.merge(a, b), TOUR_PROGRESS.merge(b, a)], [both, both]);
  assert.equal(TOUR_PROGRESS.isValid({ boards: { 1: { cleared: 'yes' } } }), false);
});

test('the rules of a first move make the same game as the whole rules, and refuse what they cannot check', () => {
  for (const difficulty of ['easy', 'hard']) {
    const options = { seed: 4, difficulty, level: 3 };
    const light = finish(presetRules.generate(presetRules.options(options)));
    assert.equal(JSON.stringify(light), JSON.stringify(generateFrogger(options).definition));
    assert.deepEqual(presetRules.validate(light), light);
    assert.throws(() => presetRules.validate({ ...light, start: 2 }), /not loaded/);
  }
  assert.throws(() => presetRules.options(optionsOf(1)), /not loaded/);
});
