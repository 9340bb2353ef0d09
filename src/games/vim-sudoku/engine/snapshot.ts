import { copyJson } from '../../../core/json.js';
import { hasBlock, selection } from './board.js';
import { NO_PAINT } from './paint.js';
import { colOf, digitsOf, rowOf } from './puzzle/grid.js';
import { hintsLeft, liveScore } from './score.js';
import type { Sim, SudokuState } from './types.js';

const COPIED_FIELDS = [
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

type CopiedFields = Pick<Sim, (typeof COPIED_FIELDS)[number]>;

function statusOf({ reason }: Sim): SudokuState['status'] {
  if (!reason) return 'started';
  return reason === 'solved' ? 'game-won' : 'game-over';
}

export function snapshot(sim: Sim): SudokuState {
  const { reason, cell, features, asking, finishing } = sim;
  const shown = copyJson(Object.fromEntries(COPIED_FIELDS.map((name) => [name, sim[name]]))) as CopiedFields;
  if (reason || sim.elapsedMs >= (sim.flash?.until ?? 0)) shown.flash = null;
  return {
    ...shown,
    status: statusOf(sim),
    cursor: { row: rowOf(cell), col: colOf(cell) },
    notes: sim.notes.map(digitsOf),
    block: hasBlock(sim) ? selection(sim) : [],
    search: sim.searchLit ? Number(sim.lastSearch) : 0,
    completions: sim.mode === 'command' ? sim.tools().completionsOf(sim) : [],
    fullButWrong: reason !== 'solved' && !sim.grid.includes('.'),
    canUndo: sim.undo !== null,
    canRedo: sim.redo !== null,
    score: liveScore(sim),
    ...(features.asksBeforeLastHint && { asking, hintsLeft: Number.isFinite(hintsLeft(sim)) ? hintsLeft(sim) : null }),
    ...(features.paints && {
      colors: sim.paint === NO_PAINT ? [] : sim.tools().colorsIn(sim.paint),
      lit: sim.paint.lit,
    }),
    ...(features.startsFromPosition && { finishing }),
  };
}
