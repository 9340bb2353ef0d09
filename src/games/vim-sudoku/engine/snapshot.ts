import { copyJson } from '../../../core/json.js';
import { selection } from './board.js';
import { completionsOf } from './keys/commandLine.js';
import { colOf, digitsOf, rowOf } from './puzzle/grid.js';
import { liveScore } from './score.js';
import type { Sim, SudokuState } from './types.js';

const AS_THEY_ARE = [
  'reason',
  'mode',
  'grid',
  'pending',
  'line',
  'history',
  'keystrokes',
  'hints',
  'assisted',
  'elapsedMs',
  'flash',
  'explanation',
  'check',
  'message',
  'request',
  'handled',
] as const;

export function snapshot(sim: Sim): SudokuState {
  const { reason, cell } = sim;
  const shown = copyJson(Object.fromEntries(AS_THEY_ARE.map((name) => [name, sim[name]]))) as Pick<
    Sim,
    (typeof AS_THEY_ARE)[number]
  >;
  if (reason || sim.elapsedMs >= (sim.flash?.until ?? 0)) shown.flash = null;
  return {
    ...shown,
    status: reason ? (reason === 'solved' ? 'game-won' : 'game-over') : 'started',
    cursor: { row: rowOf(cell), col: colOf(cell) },
    notes: sim.notes.map(digitsOf),
    block: sim.anchor < 0 ? [] : selection(sim),
    search: sim.searchLit ? +sim.lastSearch : 0,
    completions: sim.mode === 'command' ? completionsOf(sim.line) : [],
    fullButWrong: reason !== 'solved' && !sim.grid.includes('.'),
    canUndo: !!sim.undo,
    canRedo: !!sim.redo,
    score: liveScore(sim),
  };
}
