import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import * as engine from '../../../src/games/lane-frogger/engine/index.js';
import { advance, boardOf, courseOf, gameOn, go, hop, NEXT, play, river, road, SAFE } from './support.js';

const { createFrogger, froggerDefinition, froggerHint, generateFrogger, planFroggerHome, solveFrogger } = engine;

function assertWins(definition, actions) {
  const { homes, deaths } = play(createFrogger(definition), ...actions);
  assert.deepEqual([homes.every(Boolean), deaths], [true, 0]);
}

describe('a generated course', () => {
  for (const preset of ['classic', 'curb-hopper']) {
    for (const difficulty of ['easy', 'medium', 'hard']) {
      it(`of ${preset} at ${difficulty} is won by its certificate`, () => {
        for (const [seed, level] of [1, 2, 3, 4, 5, 50, 99].entries()) {
          const { definition, certificate } = generateFrogger({ seed, preset, difficulty, level });
          assertWins(definition, certificate);
        }
      });
    }
  }

  it('is won under the strictest options too', () => {
    const rules = { radius: 0.45, bayTolerance: 0.1, hopSeconds: 0.3, homeSpeedUp: 0.2 };
    const options = {
      seed: 2,
      level: 5,
      difficulty: 'hard',
      seconds: 10,
      turtleSurface: 3,
      turtleUnderwater: 2,
      rules,
    };
    const { definition, certificate } = generateFrogger(options);
    assertWins(definition, certificate);
  });

  it('is described', () => {
    const { definition, certificate, complexity, timing } = generateFrogger({ seed: 1, level: 3, turtleSurface: 4 });
    const { traffic, river, divers, hazards, homeOrder } = complexity;
    assert.deepEqual(
      [traffic.length, river.length, divers, hazards],
      [5, 5, ['river-7', 'river-10'], ['hazard-1', 'hazard-2']],
    );
    assert.deepEqual([...homeOrder].sort(), [0, 1, 2, 3, 4]);
    assert.equal(homeOrder.at(-1), play(createFrogger(definition), ...certificate).lastHome);
    const { provenance, ...times } = timing;
    assert.deepEqual(Object.values(times), [10, 180, 4000, 750, 1100, 350]);
  });

  it('is a later formation when the first cannot be won', () => {
    const board = boardOf([river('rock', 0.8), SAFE]);
    const results = [1, 2, 3, 4, 5, 6].map((seed) => generateFrogger({ seed, board, seconds: 10 }));
    assert.ok(results.some(({ definition }) => definition.attempt > 0));
    for (const { definition, certificate } of results) {
      assert.deepEqual(definition, froggerDefinition(definition.options, definition.attempt));
      assertWins(definition, certificate);
    }
  });

  it('is refused naming the row that blocks every route', () => {
    const refuse = (board, message, more) =>
      assert.throws(() => generateFrogger({ seed: 1, seconds: 10, board }), { message, ...more });
    refuse(boardOf([SAFE, river('log', 1, { count: 0 })]), /row 2 \(river, lane "river-2"\)/, {
      furthest: 1,
      stood: 1,
    });
    refuse(boardOf([road('wall', 10)]), /row 1 \(road/, { furthest: 0 });
    refuse(boardOf([SAFE], { bays: [5.5] }), /row 2 \(home\)/);
  });

  it('tells a row that a frog can touch from one that it can stay on', () => {
    const dive = { surface: 0.1, warning: 0, submerged: 0.5, rising: 0 };
    const board = boardOf([river('cork', 10, { divers: 1, dive }), river('log', 1, { count: 0 })]);
    const expected = { message: /none stays on row 1/, furthest: 1, stood: 0 };
    assert.throws(() => solveFrogger(courseOf(board, { seconds: 10 })), expected);
  });

  it('waits a long time for a slow ferry', () => {
    const course = courseOf(boardOf([SAFE, river('ferry', 2, { speed: 0.5, gap: 30 }), SAFE]), { seconds: 120 });
    assertWins(course, solveFrogger(course));
  });
});

describe('the planner', () => {
  const fresh = () => createFrogger(froggerDefinition({ seed: 7, level: 3 }));

  it('goes on from mid-air, between ticks, and while a frog is awaited', () => {
    const flying = fresh();
    play(flying, hop('left'), advance(47));
    const waiting = fresh();
    go(waiting, 60_333);
    for (const game of [flying, waiting]) {
      const { deaths } = game.state;
      const after = play(game, ...planFroggerHome(game));
      assert.deepEqual([after.bays, after.deaths], [1, deaths]);
    }
  });

  it('only waits for a hop that is already going home', () => {
    const game = gameOn(boardOf([SAFE]));
    go(game, 'up');
    play(game, hop('up'), advance(30));
    assert.deepEqual(planFroggerHome(game), [advance(150)]);
  });

  it('gives up within its budget, and when the timer leaves no route', () => {
    assert.throws(
      () => planFroggerHome(fresh(), 3),
      (error) => /budget/.test(error.message) && error.furthest < 4,
    );
    const late = fresh();
    go(late, 59_000);
    assert.throws(() => planFroggerHome(late), /in time/);
  });
});

describe('a hint', () => {
  for (const preset of ['classic', 'curb-hopper']) {
    it(`followed again and again clears a level of ${preset}, and changes nothing itself`, () => {
      const game = createFrogger(froggerDefinition({ seed: 3, level: 4, preset }));
      for (let i = 0; i < 500 && game.state.status === 'playing'; i++) {
        const before = JSON.stringify(game.state);
        const { action, reason } = game.hint();
        assert.match(reason, action.kind === 'hop' ? /^Hop/ : /^Wait/);
        assert.equal(JSON.stringify(game.state), before);
        play(game, action);
      }
      assert.deepEqual([game.fork().hint().action, game.state.deaths], [NEXT, 0]);
    });
  }

  it('says why it has none', () => {
    const game = gameOn(boardOf([river('log', 1)]), { lives: 1 }, [0]);
    play(game, hop('up'));
    assert.deepEqual(froggerHint(game), { action: null, reason: 'No safe way home was found from here.' });
    go(game, 180);
    assert.deepEqual(froggerHint(game), { action: null, reason: 'The game is over.' });
  });
});

describe('the guide to boards', () => {
  const page = readFileSync(new URL('../../../docs/frogger-boards.md', import.meta.url), 'utf8');
  const block = (language) => new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``).exec(page)[1];

  it('has an example that prints what the page says', () => {
    const [, names, code] = /^import (\{[^}]*\}) from .*;([^]*)/.exec(block('js'));
    const lines = [];
    const run = new Function(names, 'board', 'console', code);
    run(engine, JSON.parse(block('json')), { log: (...words) => lines.push(words.join(' ')) });
    assert.deepEqual(lines, block('text').trim().split('\n'));
  });
});
