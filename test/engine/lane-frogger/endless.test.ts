import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { finish } from '../../../src/core/job.js';
import { Random } from '../../../src/core/random.js';
import { setOut } from '../../../src/games/lane-frogger/engine/endless/play.js';
import { provenCrossing, stretchAlone } from '../../../src/games/lane-frogger/engine/endless/proof.js';
import { PERIOD_MS, roadOf, topOf } from '../../../src/games/lane-frogger/engine/endless/road.js';
import { followOnRoad } from '../../../src/games/lane-frogger/engine/endless/routes.js';
import { twistOf } from '../../../src/games/lane-frogger/engine/endless/settings.js';
import { stormBehind } from '../../../src/games/lane-frogger/engine/endless/storm.js';
import {
  createFrogger,
  froggerFairness,
  generateFrogger,
  planFroggerHome,
} from '../../../src/games/lane-frogger/engine/index.js';
import { settingsOf } from '../../../src/games/lane-frogger/engine/options.js';
import { froggerRules } from '../../../src/games/lane-frogger/engine/rules.js';
import { verifyReplay } from '../../../src/verify.js';
import { advance, go, hop, piecesOf, play } from './support.js';

const OPTIONS = { seed: 1, mode: 'endless' };
const EXPECTED = { game: 'lane-frogger', ...OPTIONS };
const { definition, certificate } = generateFrogger(OPTIONS);
const climbed = createFrogger(definition);
const courses = new Map();
play(climbed, ...certificate);
certificate.reduce((before, action) => {
  const state = followOnRoad(before, action);
  courses.set(state.course.endless.stretches.at(-1).index, { course: state.course, row: state.frog.row });
  return state;
}, setOut(definition));
const stretches = new Map(
  [...courses.values()].flatMap(({ course }) => course.endless.stretches.map((s) => [s.index, s])),
);

const roadWith = (more) => createFrogger({ ...definition, options: { ...definition.options, ...more } });

test('the certificate climbs 100 rows with no death, and the score is the distance', () => {
  const { score, frog, deaths, status } = climbed.state;
  assert.ok(score >= 100);
  assert.deepEqual([frog.row, deaths, status], [score, 0, 'playing']);
});

test('the road is laid beyond the view, and is dropped behind the frog', () => {
  for (const { course, row } of courses.values()) {
    assert.ok(topOf(course) - row > 12);
    assert.ok(course.rows.length < 45);
  }
});

test('the places change, and the pace of lanes and storm rises', () => {
  const all = [...courses.values()].map(({ course }) => course);
  assert.equal(new Set(all.flatMap(({ rows }) => rows.map(({ place }) => place))).size, 4);
  const paceAt = (index) => {
    // Sixteen stretches on, the place and the theme come round again.
    const { lanes } = roadOf(
      definition.options,
      [0, 1, 2, 3].map((i) => ({ index: index + i, row: 0, draw: 0 })),
    ).field;
    const speeds = lanes.filter(({ signal }) => !signal).map(({ speed }) => Math.abs(speed));
    return speeds.reduce((a, b) => a + b) / speeds.length;
  };
  assert.ok(paceAt(32) > 1.5 * paceAt(0));
  assert.ok(climbed.state.journey.storm.pace > 1.5 * createFrogger(definition).state.journey.storm.pace);
});

test('every stretch is crossed by its proof, from entries at any place and moment', () => {
  const random = new Random(5);
  const opening = setOut(definition);
  for (const stretch of stretches.values()) {
    const alone = stretchAlone(definition.options, stretch);
    for (let entry = 0; entry < 12; entry++) {
      // The first is the worst: the far side, a tick too late for a departure.
      const x = entry ? random.below(11) + 0.5 : 0.5;
      const time = entry ? random.below(50_000) * 10 : 810;
      const journey = { ...opening.journey, draws: '0'.repeat(99), storm: stormBehind(stretch, time) };
      const frog = { ...opening.frog, x, row: stretch.row };
      const from = { ...opening, course: alone, journey, time, frog, best: stretch.row };
      const { deaths, best } = finish(provenCrossing(alone, x, time)).reduce(followOnRoad, from);
      assert.deepEqual([deaths, best], [0, topOf(alone)], `stretch ${stretch.index} from ${x} at ${time}`);
    }
  }
});

test('no piece in view jumps as the period comes round', () => {
  for (const difficulty of ['easy', 'medium', 'hard']) {
    for (let index = 0; index < 48; index++) {
      const course = stretchAlone(settingsOf({ ...OPTIONS, difficulty }), { index, row: 0, draw: index % 3 });
      const after = piecesOf(course, PERIOD_MS);
      piecesOf(course, PERIOD_MS - 1).forEach(({ x, length, id }, i) => {
        if (x + length > 0.1 && x < 10.9) assert.ok(Math.abs(after[i].x - x) < 0.03, `${difficulty} ${index} ${id}`);
      });
    }
  }
});

test('the storm catches a frog that waits, and that ends a run of one frog', () => {
  const game = createFrogger(definition);
  assert.equal(go(game, 13_000).deaths, 0);
  const { status, lastCause, lastDeath } = go(game, 500);
  assert.deepEqual([status, lastCause, lastDeath], ['game-over', 'storm', 'The storm caught up']);
});

test('each of three frogs starts at the bottom of the same road, and the furthest counts', () => {
  const game = roadWith({ lives: 3 });
  const distances = [1, 3, 2].map((verges) => {
    assert.deepEqual([game.state.course, game.state.frog.row], [game.definition, 0]);
    for (let i = 0; i < verges; i++) play(game, ...planFroggerHome(game));
    const { frog, deaths } = game.state;
    while (game.state.deaths === deaths) go(game, 500);
    go(game, game.state.respawn);
    return frog.row;
  });
  const { ok, outcome, score, stats } = verifyReplay(game.replay(), { ...EXPECTED, lives: 3 });
  assert.deepEqual(
    [ok, outcome, score, stats.distances, stats.progress],
    [true, 'lost', distances[1], distances, score],
  );
});

test('a date is a daily: three frogs, and never the twist of the day before', () => {
  const days = ['2027-12-30', '2027-12-31', '2028-01-01', '2028-02-28', '2028-02-29', '2028-03-01'];
  const settings = days.map((seed) => settingsOf({ seed, mode: 'endless' }));
  assert.ok(settings.every(({ lives }) => lives === 3));
  for (const three of [settings.slice(0, 3), settings.slice(3)]) {
    assert.deepEqual(three.map(twistOf).sort(), ['flood', 'fog', 'rush-hour']);
  }
  assert.deepEqual([definition.options.lives, definition.endless.twist], [1, 'none']);
});

test('a flood has more water, and rush hour more road', () => {
  const water = (twist) => {
    const all = Array.from({ length: 32 }, (_, index) => ({ index, row: 0, draw: 0 }));
    const { river, road } = roadOf(settingsOf({ ...OPTIONS, twist }), all);
    return river.length / (river.length + road.length);
  };
  assert.ok(water('flood') > 0.8 && water('rush-hour') < 0.2);
  assert.ok(water('none') > 0.3 && water('none') < 0.7);
});

test('a save loads to the same state, is small, and verifies', () => {
  const copy = createFrogger(definition);
  copy.load(climbed.save());
  assert.deepEqual(copy.state, climbed.state);
  assert.ok(JSON.stringify(climbed.replay().actions).length < 3000);
  assert.equal(verifyReplay(climbed.save(), EXPECTED).score, climbed.state.score);
});

test('earlier states are kept without their lanes, and undo lays the same ones again', () => {
  const game = climbed.fork();
  const states = Array.from({ length: 12 }, () => {
    const { state } = game;
    game.undo();
    return state;
  });
  for (const state of states.reverse()) assert.deepEqual((game.redo(), game.state), state);
  const { course, ...rest } = Object.getOwnPropertyDescriptors(froggerRules.copy(setOut(definition)));
  assert.equal(course.value, undefined);
  assert.deepEqual([course.get(), rest.score.value], [definition, 0]);
});

test('slicing time changes nothing, even across a new frog', () => {
  const [whole, sliced] = [roadWith({ lives: 3 }), roadWith({ lives: 3 })];
  play(whole, advance(20_003));
  play(sliced, ...Array.from({ length: Math.ceil(20_003 / 83) }, (_, i) => advance(Math.min(83, 20_003 - 83 * i))));
  assert.deepEqual(sliced.state, whole.state);
});

test('nobody can choose an easier road: not by an action, a replay or a definition', () => {
  const game = createFrogger(definition);
  for (const action of certificate.slice(0, 40)) play(game, action.kind === 'hop' ? { ...action, draw: 9 } : action);
  assert.ok(climbed.state.journey.draws.startsWith(game.state.journey.draws));

  const replay = game.replay();
  const last = replay.actions.findLastIndex((entry) => /^u\d$/.test(entry));
  assert.equal(verifyReplay({ ...replay, actions: replay.actions.with(last, 'u9') }, EXPECTED).reason, 'wrong-options');
  assert.match(verifyReplay({ ...replay, actions: replay.actions.with(last, 'u') }).message, /bad-draw/);

  const edited = structuredClone(definition);
  edited.field.lanes[0].items = [];
  assert.throws(() => createFrogger(edited), /is not the road that its seed gives/);
  assert.deepEqual(createFrogger(definition).dispatch(hop('down')), { ok: false, reason: 'edge' });
});

test('hints alone take a frog up the road', () => {
  const game = createFrogger(definition);
  while (game.state.score < 25) assert.equal(play(game, game.hint().action).deaths, 0);
});

test('the model of a person comes 20 rows nine times in ten, and each stretch has its rate', () => {
  const { cleared, stretches: rated } = froggerFairness(definition, { games: 20 });
  assert.ok(cleared >= 0.9, `${cleared}`);
  assert.ok(rated.length >= 4 && rated.every(({ crossings }) => crossings >= 0.9));
});

test('a stretch is laid out as it was released, since saves hold only its draw', () => {
  const hash = createHash('sha1');
  for (const twist of ['none', 'rush-hour', 'flood']) {
    const all = Array.from({ length: 40 }, (_, index) => ({ index, row: 0, draw: index % 10 }));
    hash.update(JSON.stringify(roadOf(settingsOf({ ...OPTIONS, twist }), all)));
  }
  assert.equal(hash.digest('hex'), 'fbfeebdbac4f5df5c891fa3e4bab5d55685fa8b8');
});
