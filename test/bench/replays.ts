// What verifying and watching cost: growth with the log, the worst replays that the default limit admits, and seeks.
import { finish } from '../../src/core/job.js';
import { Playback } from '../../src/core/Playback.js';
import { Run } from '../../src/core/Run.js';
import { costOf } from '../../src/core/entries.js';
import { DEFAULT_MAX_STEPS } from '../../src/core/verification.js';
import { footballRules } from '../../src/games/football-sim/engine/rules.js';
import { froggerRules } from '../../src/games/lane-frogger/engine/rules.js';
import { solveLevel } from '../../src/games/night-ninja/engine/index.js';
import { ninjaRules } from '../../src/games/night-ninja/engine/rules.js';
import { sudokuRules } from '../../src/games/vim-sudoku/engine/rules.js';
import { verifyReplay } from '../../src/verify.js';
import * as costly from '../support/costlyReplays.js';
import { cpuMs, printTable } from './measure.js';

const advance = (ms) => ({ kind: 'advance', ms });
const keys = (text) => [...text].map((key) => ({ kind: 'key', key: { '~': 'Escape', '\n': 'Enter' }[key] ?? key }));
const hop = (direction) => [{ kind: 'hop', direction }, advance(200)];

/** Repeats a round of actions until there have been `rounds`, the run has ended or the verifier's limit is near. */
function record(rules, options, round, rounds = Infinity) {
  const definition = finish(rules.generate(rules.options({ seed: 1, ...options })));
  const run = Run.on(rules, definition);
  let steps = 0;
  for (let i = 0; i < rounds && !run.ended; i++) {
    const actions = round(i, run);
    const filled = actions.map((action) => (action.kind === 'next-level' ? { ...action, level: {} } : action));
    steps += filled.reduce((sum, action) => sum + Math.max(1, rules.cost(action, definition)), 0);
    if (steps > DEFAULT_MAX_STEPS) break;
    for (const action of actions) run.dispatch(action);
  }
  return { rules, run, definition, options: { game: rules.game, seed: 1, ...options } };
}

function verifyMs({ run, options }) {
  const text = run.save();
  return cpuMs(() => {
    const verdict = verifyReplay(text, options);
    if (!verdict.ok) throw new Error(verdict.message);
  });
}

function heapOf(make) {
  gc();
  const before = process.memoryUsage().heapUsed;
  const made = make();
  gc();
  return [made, process.memoryUsage().heapUsed - before];
}

const editing = (i) => (i ? keys(`r${(i % 9) + 1}r${(i % 8) + 1}u`) : keys('wi1~'));
const pacing = (i) => (i % 3 === 2 ? [{ kind: 'undo' }] : [{ kind: 'wait' }]);
const steering = (i) => [{ kind: 'stick', x: (i % 3) - 1, y: (i % 2) * 2 - 1 }, advance(50)];

const GROWING = {
  'sudoku: edits and undos': (rounds) => record(sudokuRules, { timeLimit: 0 }, editing, rounds),
  'ninja: turns and undos': (rounds) => record(ninjaRules, { practice: true }, pacing, rounds * 5),
  'frogger: hops': (rounds) => record(froggerRules, { seconds: 0 }, (i) => hop(i % 2 ? 'left' : 'right'), rounds),
  'football: a stick': (rounds) => record(footballRules, { control: 'home', minutes: 120 }, steering, rounds),
};

printTable(
  'Ten times the actions',
  Object.entries(GROWING).map(([run, make]) => {
    const [[small, smallHeap], [large, largeHeap]] = [3000, 30_000].map((rounds) => heapOf(() => make(rounds)));
    const [smallMs, largeMs] = [small, large].map((made) => Math.min(verifyMs(made), verifyMs(made), verifyMs(made)));
    const { length } = large.run.log;
    return {
      run,
      entries: length,
      'verify ms': largeMs,
      'times as long': largeMs / smallMs,
      'bytes an entry': (largeHeap - smallHeap) / (length - small.run.log.length),
    };
  }),
);

const REFUSED = {
  'frogger padded with 4.1 million entries': () => costly.padded(froggerRules, { seconds: 0 }, 4_100_000),
  '8 MB of [': costly.brackets,
  'options with 500,000 keys': () => costly.wideOptions(sudokuRules),
  'a definition with 500,000 keys': () => costly.wideDefinition(sudokuRules),
  '500,000 keys in 100 objects': () => costly.nestedOptions(sudokuRules),
};

printTable(
  `Refusals, with a limit of ${costly.MAX_STEPS} steps`,
  Object.entries(REFUSED).map(([replay, make]) => {
    const text = make();
    let verdict;
    gc();
    const ms = cpuMs(() => (verdict = verifyReplay(text, undefined, { maxSteps: costly.MAX_STEPS })));
    if (verdict.ok) throw new Error(`${replay} was accepted`);
    return { replay, reason: verdict.reason, ms };
  }),
);

const crowded = { direction: 'left', speed: 30, pieces: [{ kind: 'log', length: 0.5 }], count: 64, gap: 0.1 };
const crowdedBoard = {
  width: 64,
  rows: [
    { kind: 'safe' },
    { kind: 'river', lane: { ...crowded, speed: 0, pieces: [{ kind: 'log', length: 0.9 }] } },
    { kind: 'home', bays: [32.5] },
  ],
  start: 32.5,
};

const WORST = {
  'sudoku: the longest log of edits': () => GROWING['sudoku: edits and undos'](Infinity),
  'sudoku: 999 undos and redos at a time': () =>
    record(sudokuRules, { timeLimit: 0 }, (i) => (i < 1000 ? keys(i ? `r${(i % 2) + 1}` : 'wi9~') : keys('999u999U'))),
  'ninja: the longest log of turns': () => GROWING['ninja: turns and undos'](Infinity),
  'ninja: hard endless levels, each generated again': () =>
    record(ninjaRules, { mode: 'endless', difficulty: 'hard' }, (_, run) => [
      ...solveLevel(run.sim.world.level),
      { kind: 'next-level' },
    ]),
  'frogger: hours of hops': () => GROWING['frogger: hops'](Infinity),
  'frogger: hours on a lane of 64 pieces': () =>
    record(froggerRules, { seconds: 0, board: crowdedBoard, rules: { support: 'centre' } }, (i) =>
      i ? [advance(60_000)] : hop('up'),
    ),
  'football: 120 minutes, a stick on every step': () => GROWING['football: a stick'](Infinity),
  'football: 120 classic minutes': () =>
    record(footballRules, { preset: 'classic', minutes: 120 }, () => [advance(60_000)]),
};

printTable(
  'The slowest replays found within the default limit',
  Object.entries(WORST).map(([replay, make]) => {
    const made = make();
    const { rules, definition, run } = made;
    const playback = finish(Playback.of(rules, definition, run.log, run.summary().durationMs ? 0 : 120));
    const seeks = Array.from({ length: 30 }, (_, i) =>
      cpuMs(() => playback.seek(playback.duration * (1 - i / 30) - 1)),
    );
    return {
      replay,
      steps: Math.round(run.log.reduce((sum, entry) => sum + costOf(rules, definition, entry), 0)),
      'verify s': verifyMs(made) / 1000,
      'slowest seek ms': Math.max(...seeks),
    };
  }),
);
