import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { createSudoku, generateSudoku } from '../../src/games/vim-sudoku/engine/index.js';
import { createMatch, matchDefinition } from '../../src/games/football-sim/engine/index.js';
import { verifyReplay } from '../../src/verify.js';
import { REFUSALS } from '../src/refusals.js';
import { isSameRhythm } from '../src/verifying/copies.js';
import { footballRun, froggerRun, ninjaRun, retimed, rhythm, sudokuRun } from './runs.js';
import { assertRefused, MINUTE_MS, open, placesOf } from './support.js';

describe('a run is refused', () => {
  it('if it is unfinished, edited or of another game, and the player may still post a good one', async (t) => {
    const server = await open(t);
    const { post, options } = await server.enter('sudoku', 'Mai');
    server.clock.now += 10 * MINUTE_MS;
    const honest = sudokuRun(options);
    const refused = [
      ['unfinished', createSudoku(generateSudoku(options)).replay()],
      ['bad-replay', { ...honest, result: { outcome: 'won', score: 9999 } }],
      ['bad-replay', {}],
      ['wrong-options', sudokuRun({ ...options, seed: '2027-01-04' })],
      ['wrong-options', sudokuRun({ ...options, timeLimit: 0 })],
      ['wrong-options', ninjaRun({ seed: 1, mode: 'endless' })],
      ['wrong-version', { ...honest, rules: 99 }],
      ['wrong-version', sudokuRun(options, { definition: { ...honest.definition, rules: 2 } })],
    ];
    for (const [code, replay] of refused) assertRefused(await post(replay), 422, code);
    assert.equal((await post(honest)).place, 1);
  });

  it('if it claims more time than has passed', async (t) => {
    const server = await open(t);
    const { answer, post, replay } = await server.play('sudoku', 'Mai', (options) => sudokuRun(options), -2000);
    assertRefused(answer, 422, 'too-much-time');
    server.clock.now += 2000;
    assert.equal((await post(replay)).place, 1);
  });

  it('if it is faster than a person could enter it', async (t) => {
    const server = await open(t);
    const codeAt = async (board, run, ms) =>
      (await server.play(board, 'Bot', (options) => run(options, { ms, person: ms }), MINUTE_MS)).answer.code;
    for (const ms of [0, 100]) assert.equal(await codeAt('sudoku', sudokuRun, ms), 'too-fast');
    for (const ms of [0, 20]) assert.equal(await codeAt('ninja', ninjaRun, ms), 'too-fast');
    const afterAWait = (options, pace) => sudokuRun(options, { ...pace, first: [{ kind: 'advance', ms: MINUTE_MS }] });
    assert.equal(await codeAt('sudoku', afterAWait, 0), 'too-fast');
    assert.equal(await codeAt('sudoku', sudokuRun, 300), undefined);
    assert.equal(await codeAt('ninja', ninjaRun, 100), undefined);
  });

  it('if it takes its board over from another run', async (t) => {
    const server = await open(t, { boards: { plain: { game: 'vim-sudoku', options: { keys: 'plain' } } } });
    const { answer } = await server.play('plain', 'Eve', (options) => {
      const position = { kind: 'position', grid: generateSudoku(options).puzzle, notes: Array(81).fill(0) };
      return sudokuRun(options, { first: [position] });
    });
    assertRefused(answer, 422, 'assisted');
  });

  it('with another player’s ticket, another board’s or none', async (t) => {
    const server = await open(t);
    const mai = await server.enter('sudoku', 'Mai');
    const eve = await server.enter('sudoku', 'Eve');
    const other = await server.enter('ninja', 'Eve', eve.token);
    server.clock.now += 10 * MINUTE_MS;
    for (const ticket of [mai.ticket, other.ticket, 'made-up', '', '\0']) {
      assertRefused(await eve.post(sudokuRun(eve.options), { ticket }), 403, 'wrong-ticket');
    }
  });

  it('over the board’s cost limit', async (t) => {
    const server = await open(t, { boards: { tight: { game: 'vim-sudoku', maxSteps: 20 } } });
    assertRefused((await server.play('tight', 'Mai', (options) => sudokuRun(options))).answer, 422, 'too-costly');
  });
});

describe('a copy', () => {
  const NUDGES = {
    exact: (ms) => ms,
    'by a millisecond': (ms, i) => ms + (i % 4 ? 1 : -1),
    'by a frame': (ms, i) => ms + (i % 4 ? 16 : -16),
    'a third faster': (ms) => ms * 0.67,
  };
  const ORIGINALS = {
    'a sudoku': ['sudoku', (options) => sudokuRun(options)],
    'a sudoku entered row by row': ['sudoku', (options) => sudokuRun(options, { inOrder: true })],
    'a ninja run': ['ninja', (options) => ninjaRun(options, { levels: 2 })],
  };
  for (const [what, [board, run]] of Object.entries(ORIGINALS)) {
    it(`of ${what} is refused, however its pauses are nudged`, async (t) => {
      const server = await open(t);
      const { replay } = await server.play(board, 'Mai', run);
      for (const nudge of Object.values(NUDGES)) {
        assertRefused((await server.play(board, 'Eve', () => retimed(replay, nudge))).answer, 422, 'copied');
      }
    });
  }

  it('of a sudoku in a player’s own order is refused with wholly new pauses', async (t) => {
    const server = await open(t);
    const { replay } = await server.play('sudoku', 'Mai', (options) => sudokuRun(options));
    assertRefused((await server.play('sudoku', 'Eve', () => retimed(replay, () => 700))).answer, 422, 'copied');
    const actions = replay.actions.map((entry) => (Array.isArray(entry) ? [...entry, null] : entry));
    assertRefused((await server.play('sudoku', 'Eve', () => ({ ...replay, actions }))).answer, 422, 'copied');
  });

  it('of a real-time run is refused, with its pauses nudged within a step', async (t) => {
    const server = await open(t);
    const runs = {
      frogger: (options) => froggerRun(options, { hops: 8 }),
      football: (options) => footballRun(options),
    };
    for (const [board, run] of Object.entries(runs)) {
      const { replay } = await server.play(board, 'Mai', run);
      // A nudge may change what happens, and is then no copy but a false claim.
      const nudged = replay.actions
        .flatMap((entry, at) =>
          typeof entry === 'number' ? [retimed(replay, (ms, i) => (i === at ? ms + 1 : ms))] : [],
        )
        .find((candidate) => verifyReplay(candidate).ok);
      for (const copy of [replay, nudged]) {
        assertRefused((await server.play(board, 'Eve', () => copy)).answer, 422, 'copied');
      }
    }
  });

  it('loses even when it is posted at the same moment', async (t) => {
    const server = await open(t, { limits: { workers: 2 } });
    const players = await Promise.all(['A', 'B', 'C', 'D'].map((name) => server.enter('sudoku', name)));
    server.clock.now += 10 * MINUTE_MS;
    const replay = sudokuRun(players[0].options);
    const answers = await Promise.all(players.map(({ post }) => post(replay)));
    assert.deepEqual(answers.map(({ code }) => code).sort(), ['copied', 'copied', 'copied', undefined]);
  });

  it('is not two people on the same shortest ninja route, or entering a sudoku row by row', async (t) => {
    const server = await open(t);
    for (const person of [1, 2, 3]) {
      await server.play('ninja', `P${person}`, (options) => ninjaRun(options, { person }));
      await server.play('sudoku', `P${person}`, (options) => sudokuRun(options, { person, inOrder: true }));
    }
    assert.deepEqual(placesOf((await server.day('ninja')).rows), ['1 P1', '1 P2', '1 P3']);
    assert.equal((await server.day('sudoku')).rows.length, 3);
  });

  it('is not two people who only press Pass, as often as each other', async (t) => {
    const server = await open(t);
    for (const person of [1, 2]) {
      const { answer } = await server.play('football', `P${person}`, (options) => {
        const match = createMatch(matchDefinition(options));
        const pause = rhythm(person, 1000);
        for (let i = 1; i <= 20; i++)
          [pause(), { kind: 'button', button: 'pass', down: i % 2 === 1 }].forEach((action) => match.dispatch(action));
        match.dispatch({ kind: 'advance', ms: 10 * MINUTE_MS });
        return match.replay();
      });
      assert.equal(answer.status, 200);
    }
  });

  it('of a short route is found, and two people who each think first and then hurry are none', () => {
    const pausesOf = (person, length, ms) => Array.from({ length }, rhythm(person, ms)).map(({ ms }) => ms);
    const short = pausesOf(1, 12, 600);
    assert.ok(
      isSameRhythm(
        short,
        short.map((ms) => ms + 15),
        0.05,
      ),
    );
    const hurried = (person) => [30_000, ...pausesOf(person, 19, 60).map((ms) => ms + 100 * person)];
    assert.ok(!isSameRhythm(hurried(1), hurried(2), 0.05));
  });

  it('is never found among 300 different rhythms at one tempo', () => {
    for (const [length, nudge] of [
      [5, 0.05],
      [10, 0.05],
      [14, 0.05],
      [20, 0.05],
      [20, 0.1],
      [50, 0.25],
    ]) {
      const people = Array.from({ length: 300 }, (_, person) => Array.from({ length }, rhythm(person, 300)));
      const pauses = people.map((advances) => advances.map(({ ms }) => ms));
      const accused = pauses.filter((own, i) => pauses.slice(0, i).some((other) => isSameRhythm(own, other, nudge)));
      assert.deepEqual(accused, []);
    }
  });
});

it('the manual lists every refusal', () => {
  const manual = readFileSync(new URL('../../docs/leaderboard.md', import.meta.url), 'utf8');
  for (const [code, [status]] of Object.entries(REFUSALS))
    assert.match(manual, new RegExp(`\\| ${status} .*\`${code}\``));
});
