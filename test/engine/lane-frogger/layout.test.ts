import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { froggerDefinition, froggerKind, layoutFrogger } from '../../../src/games/lane-frogger/engine/index.js';
import { boardOf, courseOf, gapsOf, lane, near, piecesOf, river, road, SAFE } from './support.js';

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);
const laneOf = (more, options) => courseOf(boardOf([river('log', 1, { speed: 1, ...more })]), options).field.lanes[0];
const overSeeds = (read, more) => [...new Set(SEEDS.flatMap((seed) => read(laneOf(more, { seed }))))].sort();
const PAIR = [
  { kind: 'log', length: 3 },
  { kind: 'pad', length: 1 },
];

describe('a lane', () => {
  it('uses its templates in turn, once each unless it has a count', () => {
    const names = (more) => laneOf({ pieces: PAIR, ...more }).items.map(({ kind, length }) => kind + length);
    assert.deepEqual(names(), ['log3', 'pad1']);
    assert.deepEqual(names({ count: 3 }), ['log3', 'pad1', 'log3']);
    assert.deepEqual(names({ count: 0 }), []);
  });

  it('draws kinds, lengths and counts by seed', () => {
    const more = { pieces: [{ kind: ['a', 'b'], length: [1, 2] }], count: [2, 4] };
    assert.deepEqual(
      overSeeds(({ items }) => items.map(({ kind, length }) => kind + length), more),
      ['a1', 'a2', 'b1', 'b2'],
    );
    assert.deepEqual(
      overSeeds(({ items }) => items.length, more),
      [2, 3, 4],
    );
  });

  it('takes its count and gap from the difficulty', () => {
    const more = { count: { easy: 2, medium: 3, hard: [4, 4] }, gap: { easy: 9, medium: 7, hard: 5 } };
    const gaps = ['easy', 'medium', 'hard'].map((difficulty) => gapsOf(laneOf(more, { difficulty })).map(Math.round));
    assert.deepEqual(gaps, [
      [9, 9],
      [7, 7, 7],
      [5, 5, 5, 5],
    ]);
  });

  it('keeps a gap of at least 1, and shares the spare room by seed', () => {
    const gaps = overSeeds(gapsOf, { count: 4 });
    assert.ok(Math.min(...gaps) >= 1 && gaps.length > 100);
    gapsOf(laneOf({ count: 9 })).forEach((gap) => near(gap, 1));
  });

  it('travels in convoys, spaced by the gap unless it has a spacing', () => {
    const [a, b, between, c, d, last] = gapsOf(laneOf({ count: 6, group: 3, spacing: 0.25, gap: 1.5 }));
    [a, b, c, d].forEach((gap) => near(gap, 0.25));
    assert.ok(between >= 1.5 && last >= 1.5);
    near(gapsOf(laneOf({ count: 2, group: 2, gap: 1.5 }))[0], 1.5);
  });

  it('keeps pieces that hold still on the field', () => {
    for (const seed of SEEDS) {
      const pieces = piecesOf(courseOf(boardOf([river('log', 2, { count: 3 })]), { seed }), 5000);
      assert.ok(pieces.every(({ x, length }) => x >= 0 && x + length <= 10));
    }
  });

  it('moves each piece at its speed, and brings it round only where no frog can be', () => {
    const course = froggerDefinition({ seed: 3, level: 4, rules: { drift: 2 } });
    let before = piecesOf(course);
    let turns = 0;
    for (let time = 50; time < 40_000; time += 50) {
      const now = piecesOf(course, time);
      now.forEach(({ x, length, speed }, i) => {
        if (Math.abs(x - before[i].x - speed / 20) < 1e-6) return;
        turns++;
        const slack = Math.abs(speed) / 20;
        assert.ok(Math.min(x, before[i].x) + length <= -2 + slack && Math.max(x, before[i].x) >= 16 - slack);
      });
      before = now;
    }
    assert.ok(turns > 50);
  });
});

describe('divers', () => {
  const cycles = (more, options) => laneOf({ count: 4, ...more }, options).items.flatMap(({ cycle }) => cycle ?? []);

  it('are as many as the lane asks, chosen by seed', () => {
    assert.deepEqual(
      [0, 1, 3, 'all', 9].map((divers) => cycles({ divers }).length),
      [0, 1, 3, 4, 4],
    );
    assert.deepEqual(
      overSeeds(({ items }) => items.findIndex(({ cycle }) => cycle), { count: 3, divers: 1 }),
      [0, 1, 2],
    );
  });

  it('take their times from the lane, then the options, then the defaults', () => {
    const usual = { surface: 5000, warning: 750, submerged: 1100, rising: 350, offset: 0 };
    assert.deepEqual(cycles({ divers: 1 }), [usual]);
    const options = { turtleSurface: 4, turtleUnderwater: 2 };
    assert.deepEqual(cycles({ divers: 1 }, options), [{ ...usual, surface: 4000, submerged: 2000 }]);
    const dive = { surface: 2, warning: 4, submerged: 6, rising: 8, offset: 1, pace: 2 };
    assert.deepEqual(cycles({ divers: 1, dive }, options), [
      { surface: 1000, warning: 2000, submerged: 3000, rising: 4000, offset: 500 },
    ]);
  });

  it('are spread evenly round the cycle from its offset', () => {
    const offsets = cycles({ divers: 2, dive: { offset: 1 } }).map(({ offset }) => offset);
    assert.deepEqual(offsets.sort(), [1000, 4600]);
  });

  it('go through four phases', () => {
    const course = courseOf(boardOf([river('turtle', 1, { divers: 1 })]));
    const phases = [4990, 5000, 5750, 6850, 7200].map((time) => piecesOf(course, time)[0].phase);
    assert.deepEqual(phases, ['surface', 'warning', 'submerged', 'rising', 'surface']);
  });
});

describe('hazards', () => {
  const swap = { from: 2, kind: 'crocodile', dive: { surface: 1 } };
  const board = boardOf([river('log', 2, { count: 3, swap }), SAFE], {
    hazards: [{ row: 2, from: 3, lane: lane('snake', 1) }],
    homeCroc: { from: 4, period: 5, active: 1 },
  });
  const present = (options) => {
    const course = courseOf(board, options);
    return [
      ...piecesOf(course)
        .map(({ kind }) => kind)
        .filter((kind) => kind !== 'log'),
      ...(course.homeCroc ? ['bay'] : []),
    ];
  };

  it('appear from their levels', () => {
    assert.deepEqual(
      [1, 2, 3, 4].map((level) => present({ level }).join()),
      ['', 'crocodile', 'crocodile,snake', 'crocodile,snake,bay'],
    );
  });

  it('stay away when the rules turn them off', () => {
    assert.deepEqual(present({ level: 4, rules: { hazards: false } }), []);
  });

  it('give a swapped piece the cycle of the swap', () => {
    assert.equal(piecesOf(courseOf(board, { level: 2 })).find(({ kind }) => kind === 'crocodile').cycle.surface, 1000);
  });

  it('swap a piece that does not dive, where there is one', () => {
    const more = { count: 4, divers: 1, swap: { from: 1, kind: 'pike' } };
    assert.deepEqual(
      overSeeds(({ items }) => items.find(({ cycle }) => cycle).kind, more),
      ['log'],
    );
  });

  it('give a swap with no cycle the usual one only if its kind has jaws', () => {
    const rows = [river('log', 2, { swap: { from: 1, kind: 'pike' } })];
    const surface = (kinds) => piecesOf(courseOf(boardOf(rows, { kinds })))[0].cycle?.surface;
    assert.deepEqual([surface({ pike: { cycle: 'jaws' } }), surface({})], [5000, undefined]);
  });

  it('are there from level 1 unless they say otherwise, and a threat is a crocodile', () => {
    const course = courseOf(
      boardOf([SAFE], { hazards: [{ row: 1, lane: lane('snake', 1) }], homeCroc: { period: 5, active: 1 } }),
    );
    assert.deepEqual([course.hazards.length, course.homeCroc], [1, { kind: 'crocodile', period: 5000, active: 1000 }]);
  });
});

describe('a layout', () => {
  const board = boardOf(
    [
      { ...road('car', 1), name: 'avenue', edges: 'open' },
      river('turtle', 3, { id: 'pond', direction: 'left', speed: 2 }),
    ],
    {
      kinds: { turtle: { parts: 3 } },
      hazards: [{ row: 1, lane: lane('snake', 1) }],
      fly: { period: 2, active: 1 },
      lady: { lane: 'pond', kind: 'toad', period: 3, active: 2 },
    },
  );

  it('names its rows and lanes, and counts in milliseconds', () => {
    const layout = layoutFrogger(courseOf(board).options, 0);
    assert.deepEqual(layout.rows.slice(0, 2), [
      { kind: 'safe', name: 'safe', edges: 'block' },
      { kind: 'road', name: 'avenue', edges: 'open' },
    ]);
    assert.deepEqual(
      [layout.road, layout.river, layout.hazards],
      [[{ row: 1, lane: 'road-1' }], [{ row: 2, lane: 'pond' }], [{ row: 1, lane: 'hazard-1' }]],
    );
    assert.deepEqual([layout.homes, layout.between, layout.start, layout.homeCroc], [[5, 7], 'bush', 5, null]);
    assert.deepEqual(layout.fly, { kinds: ['fly'], period: 2000, active: 1000 });
    assert.deepEqual(layout.lady, { lane: 'pond', item: 'pond-0', kind: 'toad', period: 3000, active: 2000 });
    assert.deepEqual(layout.field, courseOf(board).field);
  });

  it('is sampled with each role, signed speed and number of parts', () => {
    const samples = piecesOf(courseOf(board)).map(({ role, row, speed, parts }) => [role, row, speed, parts]);
    assert.deepEqual(samples, [
      ['vehicle', 1, 0, 1],
      ['hazard', 1, 0, 1],
      ['platform', 2, -2, 3],
    ]);
  });

  it('is sampled afresh after an edit by hand', () => {
    const course = courseOf(board);
    piecesOf(course);
    course.hazards = [];
    assert.equal(piecesOf(course).length, 2);
  });

  it('is the same for the same seed and attempt, and otherwise differs', () => {
    const field = (seed, attempt) => JSON.stringify(froggerDefinition({ seed }, attempt).field);
    assert.equal(field(1, 0), field('1', 0));
    assert.equal(new Set([field(1, 0), field(1, 7), field(2, 0), field('pond', 0)]).size, 4);
  });

  it('never seats the escort on a diver while there is another piece', () => {
    const shared = boardOf([river('turtle', 2, { count: 3, divers: 2 })], {
      lady: { lane: 'river-1', period: 3, active: 2 },
    });
    for (const seed of SEEDS) {
      const course = courseOf(shared, { seed });
      assert.equal(piecesOf(course).find(({ id }) => id === course.lady.item).cycle, undefined);
    }
  });

  it("looks kinds up without finding an object's own machinery", () => {
    assert.equal(froggerKind({}, 'constructor'), undefined);
    assert.deepEqual(froggerKind({ log: { parts: 2 } }, 'log'), { parts: 2 });
    assert.equal(piecesOf(courseOf(boardOf([road('constructor', 1)])))[0].parts, 1);
  });
});

it('curb-hopper has convoys, lily pads, open sides, reeds and rules of its own', () => {
  const course = froggerDefinition({ seed: 1, preset: 'curb-hopper' });
  const { support, bufferHops, hopCarry, score } = course.options.rules;
  assert.deepEqual([support, bufferHops, hopCarry, score.forwardOnly], ['centre', true, true, true]);
  assert.deepEqual([course.between, course.rows[5].edges, course.lady.kind], ['reeds', 'open', 'lady']);
  const pads = course.field.lanes.find(({ items }) => items[0].kind === 'lily-pad');
  assert.deepEqual(
    gapsOf(pads).map((gap) => gap > 1),
    [false, false, true, false, false, true],
  );
});

describe('the classic board', () => {
  const kindsAt = (level) => new Set(piecesOf(froggerDefinition({ seed: 1, level })).map(({ kind }) => kind));

  it('is 14 cells by 13 rows, with five bays and two safe rows', () => {
    const { field, rows, homes } = froggerDefinition({ seed: 1 });
    assert.deepEqual([field.width, rows.length, homes], [14, 13, [1, 4, 7, 10, 13]]);
    assert.deepEqual(
      rows.flatMap(({ kind }, row) => (kind === 'safe' ? row : [])),
      [0, 6],
    );
  });

  it('has these lanes at medium, from the bottom up', () => {
    const lanes = froggerDefinition({ seed: 1 }).field.lanes.map(({ speed, items }) => {
      const [{ kind, length }] = items;
      return `${kind} ${speed} ${length}×${items.length}${items.flatMap(({ cycle }) => (cycle ? ' dives' : []))}`;
    });
    assert.deepEqual(lanes, [
      ...['car -0.63 1×3', 'bulldozer 0.75 1×3', 'car -0.94 1×3', 'racer 1.25 1×1', 'truck -1.9 2×2'],
      ...['turtle -1.9 3×4 dives', 'log 0.63 3×3', 'log 2.5 6×2', 'turtle-pair -1.9 2×4 dives', 'log 1.25 4×3'],
    ]);
  });

  it('has crocodiles from level 2, and snakes and otters from level 3', () => {
    const beasts = (level) => ['crocodile', 'snake', 'otter'].filter((kind) => kindsAt(level).has(kind)).length;
    assert.deepEqual([1, 2, 3].map(beasts), [0, 1, 3]);
  });
});
