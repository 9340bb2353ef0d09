import type { Rules } from '../../../core/types.js';
import { pack, play, unpack } from './actions.js';
import { generate, inputs, options, optionsOf, validate } from './definition.js';
import { CELLS } from './puzzle/grid.js';
import { liveScore } from './score.js';
import { snapshot } from './snapshot.js';
import type { Sim, SudokuAction, SudokuDefinition, SudokuTypes } from './types.js';

export type { SudokuTypes };

const NO_MASKS = CELLS.map(() => 0);

const start = (definition: SudokuDefinition): Sim => ({
  definition,
  reason: null,
  mode: 'normal',
  grid: definition.puzzle,
  notes: NO_MASKS,
  cell: 0,
  anchor: -1,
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
  marks: { "'": 0 },
  ruledOut: NO_MASKS,
});

function step(before: Sim, action: SudokuAction): Sim | string {
  const sim = { ...before };
  if (action.kind !== 'advance') return play(sim, action) ?? sim;
  const { timeLimit } = sim.definition;
  const limit = timeLimit ? Math.round(timeLimit * 1000) || 1 : Infinity;
  sim.elapsedMs = Math.min(sim.elapsedMs + action.ms, limit);
  if (sim.elapsedMs === limit) sim.reason = 'time-up';
  return sim;
}

/** The worst case of each: a search for chains, 999 undos at once, the longest `:` line, a block of notes. */
function cost(action: SudokuAction): number {
  const name = action.kind === 'key' ? action.key : action.kind === 'command' ? action.name : '';
  return ['K', 'explain'].includes(name) ? 2500 : ['u', 'U', 'Ctrl-r', 'Enter'].includes(name) ? 40 : 2;
}

export const sudokuRules: Rules<SudokuTypes> = {
  game: 'vim-sudoku',
  version: 1,
  generator: 1,
  inputs,
  options,
  generate,
  optionsOf,
  validate,
  start,
  step,
  snapshot,
  clock: (sim) => sim.elapsedMs,
  ended: (sim) => !!sim.reason,
  summary: (sim) => ({
    outcome: sim.reason ? (sim.reason === 'solved' ? 'won' : 'lost') : 'abandoned',
    reason: sim.reason ?? 'quit',
    score: sim.reason ? liveScore(sim) : 0,
    stats: { keystrokes: sim.keystrokes, hints: sim.hints },
    assisted: sim.assisted,
  }),
  pack,
  unpack,
  cost,
};
