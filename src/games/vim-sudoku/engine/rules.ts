import type { Rules } from '../../../core/types.js';
import { pack, play, unpack } from './actions.js';
import { NO_ANCHOR } from './board.js';
import { definitionsOf, versionsOf } from './definition.js';
import { separateForDates, shared } from './generators.js';
import { JUMP_MARK } from './keys/motions.js';
import { CELLS } from './puzzle/grid.js';
import { liveScore } from './score.js';
import { snapshot } from './snapshot.js';
import type { Sim, SudokuAction, SudokuDefinition, SudokuTypes } from './types.js';
import { featuresOf, LATEST, type Version } from './versions.js';

export type { SudokuTypes };

const NO_MASKS = CELLS.map(() => 0);

const start = (definition: SudokuDefinition): Sim => ({
  definition,
  features: featuresOf(definition),
  reason: null,
  mode: 'normal',
  grid: definition.puzzle,
  notes: NO_MASKS,
  cell: 0,
  anchor: NO_ANCHOR,
  single: false,
  pending: '',
  line: '',
  history: [],
  recall: null,
  keystrokes: 0,
  hints: 0,
  assisted: false,
  elapsedMs: 0,
  flash: null,
  explanation: null,
  check: null,
  message: null,
  request: null,
  handled: false,
  undo: null,
  redo: null,
  typing: null,
  lastMotion: null,
  lastFind: null,
  lastSearch: '',
  searchLit: false,
  marks: { [JUMP_MARK]: 0 },
  ruledOut: NO_MASKS,
  told: [],
  digitPaidFor: false,
  asking: null,
  asked: null,
  finishing: false,
  deletedAt: null,
});

function step(before: Sim, action: SudokuAction): Sim | string {
  const sim = { ...before };
  if (action.kind !== 'advance') return play(sim, action) ?? sim;
  const { timeLimit } = sim.definition;
  const limit = timeLimit && !sim.finishing ? Math.max(1, Math.round(timeLimit * 1000)) : Infinity;
  sim.elapsedMs = Math.min(sim.elapsedMs + action.ms, limit);
  if (sim.elapsedMs === limit) sim.reason = 'time-up';
  return sim;
}

/** In the verifier's steps, each at its worst: a search for chains; 999 undos or the longest `:` line; a block of notes. */
const EXPLAIN_COST = 2500;
const LONG_KEY_COST = 40;
const KEYSTROKE_COST = 2;
const LONG_KEYS = ['u', 'U', 'Ctrl-r', 'Enter'];

function cost(action: SudokuAction): number {
  if (action.kind !== 'key' && action.kind !== 'command') return KEYSTROKE_COST;
  const name = action.kind === 'key' ? action.key : action.name;
  if (name === 'K' || name === 'explain') return EXPLAIN_COST;
  return LONG_KEYS.includes(name) ? LONG_KEY_COST : KEYSTROKE_COST;
}

function outcomeOf({ reason }: Sim): 'won' | 'lost' | 'abandoned' {
  if (!reason) return 'abandoned';
  return reason === 'solved' ? 'won' : 'lost';
}

function rulesOf(version: Version): Rules<SudokuTypes> {
  const { generateWith, ...definitions } = definitionsOf(version);
  return {
    game: 'vim-sudoku',
    version,
    generator: 2,
    generate: (options) => generateWith(options, separateForDates),
    olderGenerators: { 1: { generate: (options) => generateWith(options, shared) } },
    ...definitions,
    start,
    step,
    snapshot,
    clock: (sim) => sim.elapsedMs,
    ended: (sim) => sim.reason !== null,
    summary: (sim) => ({
      outcome: outcomeOf(sim),
      reason: sim.reason ?? 'quit',
      score: sim.reason ? liveScore(sim) : 0,
      stats: { keystrokes: sim.keystrokes, hints: sim.hints },
      assisted: sim.assisted,
    }),
    timeBreaksTies: true,
    pack,
    unpack,
    cost,
  };
}

export const sudokuRules: Rules<SudokuTypes> = {
  ...rulesOf(LATEST),
  olderRules: (version) => (version === 1 ? rulesOf(version) : undefined),
  versionsOf,
};
