import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { InputError } from '../../../src/core/InputError.js';
import * as engine from '../../../src/games/lane-frogger/engine/index.js';
import { advance, boardOf, hop, SAFE } from './support.js';

const { froggerDefaultRules, froggerDefinition, froggerPresets, resolveFroggerRules } = engine;
const CLASSIC = froggerPresets.classic.board;

/** A copy with the value at a dotted path replaced. */
function edited(original, path, value) {
  const copy = structuredClone(original);
  const keys = path.split('.');
  const last = keys.pop();
  keys.reduce((owner, key) => owner[key], copy)[last] = value;
  return copy;
}

const pathsIn = (value, prefix = '') =>
  Object.entries(value).flatMap(([key, inner]) => [
    prefix + key,
    ...(inner && typeof inner === 'object' ? pathsIn(inner, `${prefix}${key}.`) : []),
  ]);

const messageOf = (work) => {
  try {
    work();
  } catch (error) {
    assert.ok(error instanceof InputError, error.stack);
    return error.message;
  }
  return '';
};

describe('a board', () => {
  for (const [path, value, start] of [
    ['width', 3, 'width: 3 is out of range; use 4 to 64'],
    ['width', 65, 'width: 65 is out'],
    ['width', undefined, 'width: is missing'],
    ['widht', 9, '"widht" is not known; did you mean "width"?'],
    ['start', 15, 'start: 15 is out of range; use 0 to 14'],
    ['rows', [SAFE, SAFE], 'rows: has 2 entries; use 3 to 30'],
    ['rows', Array(31).fill(SAFE), 'rows: has 31 entries'],
    ['rows.0', CLASSIC.rows[1], 'row 0, kind: is "road"; the first row is safe'],
    ['rows.6', CLASSIC.rows[12], 'row 6, kind: is "home"'],
    ['rows.12', SAFE, 'row 12, kind: is "safe"'],
    ['rows.6.kind', 'lava', 'row 6, kind: "lava" is not known; use safe, road, river, home'],
    ['rows.6.edges', 'wrap', 'row 6, edges: "wrap" is not known'],
    ['rows.3.lane', undefined, 'row 3, lane: is missing'],
    ['rows.12.bays', [], 'row 12, bays: has 0 entries; use 1 to 16'],
    ['rows.12.bays', Array(17).fill(1), 'row 12, bays: has 17 entries'],
    ['rows.12.bays.4', 15, 'row 12, bays[4]: 15 is out of range'],
    ['rows.12.bays.4', 1, 'row 12, bays[4]: 1 is used twice'],
    ['rows.3.lane.speed', 31, 'row 3, lane "road-3", speed: 31 is out of range; use 0 to 30'],
    ['rows.3.lane.speed', 'fast', 'row 3, lane "road-3", speed: "fast" is not a number'],
    ['rows.3.lane.speed', '2', 'row 3, lane "road-3", speed: "2" is not a number; use 0 to 30, without quotes'],
    ['rows.3.lane.sped', 1, 'row 3, lane "road-3": "sped" is not known; did you mean "speed"?'],
    ['rows.3.lane.direction', 'up', 'row 3, lane "road-3", direction: "up" is not known'],
    ['rows.3.lane.id', 'road-4', 'row 4, lane "road-4", id: is used twice'],
    ['rows.3.lane.id', 'x'.repeat(25), `row 3, lane "${'x'.repeat(25)}", id:`],
    ['rows.3.lane.pieces', [], 'row 3, lane "road-3", pieces: has 0 entries; use 1 to 16'],
    ['rows.3.lane.pieces', Array(17).fill({}), 'row 3, lane "road-3", pieces: has 17 entries'],
    ['rows.3.lane.pieces.0.kind', 'Big Car', 'row 3, lane "road-3", pieces[0].kind: "Big Car" is not a lowercase name'],
    ['rows.3.lane.pieces.0.length', [1, 0], 'row 3, lane "road-3", pieces[0].length[1]: 0 is out'],
    ['rows.3.lane.count', 65, 'row 3, lane "road-3", count: 65 is out of range; use 0 to 64'],
    ['rows.3.lane.count', [3, 2], 'row 3, lane "road-3", count: has its least above its most'],
    ['rows.3.lane.gap', { easy: 1, medium: 1 }, 'row 3, lane "road-3", gap.hard: is missing'],
    ['rows.3.lane.group', 0, 'row 3, lane "road-3", group: 0 is out'],
    ['rows.7.lane.divers', 'some', 'row 7, lane "river-7", divers: "some" is not known; use all'],
    ['rows.7.lane.dive', { pace: 5 }, 'row 7, lane "river-7", dive.pace: 5 is out of range; use 0.25 to 4'],
    ['kinds.turtle.parts', 9, 'kinds.turtle.parts: 9 is out of range; use 1 to 8'],
    ['kinds.otter.mouth.end', 'top', 'kinds.otter.mouth.end: "top" is not known'],
    ['hazards.0.row', 0, 'hazard lane "hazard-1", row: 0 is out of range; use 1 to 11'],
    ['hazards.1.row', 12, 'hazard lane "hazard-2", row: 12 is out'],
    ['hazards.1.lane.speed', -1, 'hazard 2, lane "hazard-2", speed: -1 is out'],
    ['fly.active', 12, 'fly.active: is longer than its period'],
    ['lady.lane', 'rivr-8', 'lady.lane: "rivr-8" is not a river lane; did you mean "river-8"?'],
    ['messages', { watter: 'Wet' }, 'messages: "watter" is not known; did you mean "water"?'],
  ]) {
    it(`is refused with: ${start}`, () => {
      const message = messageOf(() => engine.validateFroggerBoard(edited(CLASSIC, path, value)));
      assert.equal(message.slice(0, start.length + 7), `board: ${start}`);
    });
  }

  it('may be JSON text with a byte-order mark, and spell keywords loosely', () => {
    const board = `\uFEFF${JSON.stringify(edited(CLASSIC, 'rows.1.lane.direction', ' LEFT '))}`;
    assert.deepEqual(froggerDefinition({ seed: 1, board }), froggerDefinition({ seed: 1 }));
  });

  it("takes the place of a preset's board, and keeps its rules", () => {
    const { rows, options } = froggerDefinition({
      seed: 1,
      preset: 'curb-hopper',
      board: boardOf([SAFE]),
      rules: { drift: 1 },
    });
    assert.deepEqual([rows.length, options.rules.support, options.rules.drift], [3, 'centre', 1]);
  });
});

describe('rules', () => {
  it('default to the classic game', () => {
    const score = { hop: 10, forwardOnly: false, bay: 50, second: 10, fly: 200, lady: 200, clear: 1000 };
    const frog = { support: 'footprint', drift: 0, bayTolerance: 0.35, vehicleInset: 0, radius: 0.23 };
    const hops = { hopSeconds: 0.18, bufferHops: false, hopCarry: false, timer: 'attempt' };
    const levels = { homeSpeedUp: 0, levelSpeedUp: 0.065, levelCycle: 5, levels: 99, hazards: true, extraLife: 20_000 };
    assert.deepEqual(froggerDefaultRules, { ...frog, ...hops, ...levels, score });
    assert.deepEqual(resolveFroggerRules(), froggerDefaultRules);
  });

  it('merge over a base, and the score field by field', () => {
    const { drift, levels, score } = resolveFroggerRules(
      { drift: 1, score: { hop: 1 } },
      { drift: 2, levels: 3, score: { bay: 2 } },
    );
    assert.deepEqual([drift, levels, score.hop, score.bay, score.fly], [1, 3, 1, 2, 200]);
  });

  const RANGES = {
    drift: [0, 2],
    bayTolerance: [0, 1.5],
    vehicleInset: [0, 1],
    radius: [0.1, 0.45],
    hopSeconds: [0.1, 0.4],
    homeSpeedUp: [0, 1],
    levelSpeedUp: [0, 0.5],
    levelCycle: [1, 99],
    levels: [1, 99],
  };
  for (const [name, [min, max]] of Object.entries(RANGES)) {
    it(`keep ${name} from ${min} to ${max}`, () => {
      for (const value of [min, max]) assert.equal(resolveFroggerRules({ [name]: value })[name], value);
      for (const value of [min - 0.01, max + 0.01, NaN, null])
        assert.throws(() => resolveFroggerRules({ [name]: value }), new RegExp(`rules: ${name}: `));
    });
  }

  it('name what is wrong or missing', () => {
    assert.throws(() => resolveFroggerRules({ hopSeconds: 0.185 }), /hopSeconds: 0.185 is not a multiple of 0.01/);
    assert.throws(() => resolveFroggerRules({ bufferHop: true }), /did you mean "bufferHops"/);
    assert.throws(() => resolveFroggerRules({ hazards: 'no' }), /hazards: "no" is not true or false/);
    assert.throws(() => resolveFroggerRules({ score: { hop: -1 } }), /score.hop: -1 is out/);
    assert.throws(() => engine.validateFroggerRules(edited(froggerDefaultRules, 'score.fly')), /score.fly: is missing/);
    engine.validateFroggerRules(froggerDefaultRules);
  });
});

describe('options', () => {
  it('have defaults', () => {
    const { board, rules, ...rest } = froggerDefinition({ seed: 9 }).options;
    assert.deepEqual([board, rules], [CLASSIC, froggerDefaultRules]);
    const turtles = { turtleSurface: 5, turtleUnderwater: 1.1 };
    assert.deepEqual(rest, {
      seed: 9,
      difficulty: 'medium',
      level: 1,
      lives: 3,
      seconds: 60,
      ...turtles,
      combo: false,
      practice: false,
    });
  });

  for (const [name, good, bad] of [
    ['level', [1, 99], [0, 100, 1.5]],
    ['lives', [1, 9], [0, 10]],
    ['seconds', [0, 10, 300], [9, 301, -1, 'ten']],
    ['turtleSurface', [3, 12], [2.9, 12.1]],
    ['turtleUnderwater', [0.6, 2], [0.5, 2.1]],
    ['difficulty', ['easy', 'hard'], ['brutal']],
    ['seed', [0, 2 ** 32 - 1, 'pond'], ['daily', undefined, {}]],
    ['preset', [], ['constructor']],
  ]) {
    it(`check ${name}`, () => {
      for (const value of good) assert.equal(froggerDefinition({ seed: 1, [name]: value }).options[name], value);
      for (const value of bad)
        assert.throws(() => froggerDefinition({ seed: 1, [name]: value }), new RegExp(`${name}: `));
    });
  }

  it('keep the level within the rules, and the attempt within eight', () => {
    assert.throws(
      () => froggerDefinition({ seed: 1, level: 4, rules: { levels: 3 } }),
      /level: 4 is out of range; use 1 to 3/,
    );
    assert.throws(() => froggerDefinition({ seed: 1 }, 8), /attempt: 8/);
  });
});

it('takes other spellings of a preset and of the centre', () => {
  const { options } = froggerDefinition({ seed: 1, preset: 'Curb Hopper' });
  assert.equal(options.board.name, 'curb-hopper');
  assert.equal(engine.resolveFroggerRules({ support: 'center' }).support, 'centre');
});

describe('a definition', () => {
  const course = froggerDefinition({ seed: 1, level: 3 });

  it('is refused where its parts disagree', () => {
    for (const [path, value, pattern] of [
      ['road.0.lane', 'ghost', /row 1, lane "ghost": is in the field 0 times/],
      ['road.0.row', 7, /row 7, lane "road-1": is not on a road row/],
      ['field.lanes.0.direction', 'right', /lane "road-1": speed -[\d.]+ does not go right/],
      ['field.lanes.0.loop', 14, /lane "road-1": loop 14 would make a piece jump in sight; use 15 or more/],
      ['field.lanes.1.items.0.id', 'road-1-0', /lane "road-2": the piece id "road-1-0" is used twice/],
      ['lady.item', 'ghost', /lady.item/],
      ['start', 0, /start: 0 is out of range/],
      ['hopMs', 185, /hopMs/],
      ['options.lives', 0, /lives: 0/],
    ])
      assert.throws(() => engine.validateFrogger(edited(course, path, value)), pattern);
  });

  it('is refused when one row holds too many pieces for a tick to be quick', () => {
    const lane = { direction: 'left', speed: 1, pieces: [{ kind: 'ant', length: 1 }], count: 64 };
    const board = boardOf([SAFE], { hazards: Array(6).fill({ row: 1, lane }) });
    assert.throws(() => froggerDefinition({ seed: 1, board }), /row 1, number of pieces: 384/);
  });

  const wild = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(0, -1, 0.1, 1, 64, 1e8, 1e308, 'home', 'road-1', undefined),
  );
  const holds = (original, make) =>
    fc.assert(
      fc.property(fc.constantFrom(...pathsIn(original)), wild, (path, value) => {
        let game;
        if (messageOf(() => (game = engine.createFrogger(make(edited(original, path, value)))))) return;
        for (let i = 0; i < 14; i++) {
          game.dispatch(hop('up'));
          assert.deepEqual(game.dispatch(advance(330)), { ok: true });
        }
        assert.doesNotMatch(JSON.stringify({ ...game.state.frog, hop: 0, queued: 0, score: game.state.score }), /null/);
        assert.ok(engine.froggerObjects(game.state).every(({ x }) => Number.isFinite(x)));
      }),
      { seed: 4, numRuns: 1000 },
    );

  it('with any one value changed is refused with a message, or plays', () => holds(course, (same) => same));

  it('from a board with any one value changed is refused with a message, or plays', () =>
    holds(CLASSIC, (board) => froggerDefinition({ seed: 1, level: 3, board })));
});
