import { deriveSeed, Random } from '../../../core/random.js';
import { commit, isBlank } from './board.js';
import { flash, say } from './feedback.js';
import { bitOf, candidatesOf, CELLS, colOf, rowOf } from './puzzle/grid.js';
import { HINT_LIMIT, HINT_PENALTY } from './score.js';
import { nextStep } from './techniques/index.js';
import type { Sim } from './types.js';

const wrongCells = (sim: Sim) =>
  CELLS.filter((cell) => !isBlank(sim, cell) && sim.grid[cell] !== sim.definition.solution[cell]);

/** Charges for a hint. False if that ended the run. */
function chargeHint(sim: Sim): boolean {
  sim.assisted = true;
  sim.hints++;
  if (sim.hints * HINT_PENALTY[sim.definition.difficulty] >= HINT_LIMIT) sim.reason = 'too-many-hints';
  return !sim.reason;
}

const placeOf = (cell: number) => ({ row: rowOf(cell) + 1, col: colOf(cell) + 1 });

/** Flashes a wrong entry or, if there is none, the digit of a blank. */
function reveal(sim: Sim, code: 'hint_digit' | 'no_step'): void {
  const { seed, solution } = sim.definition;
  const random = new Random(deriveSeed(seed, sim.hints));
  const wrong = wrongCells(sim);
  if (wrong.length) {
    const cell = random.pick(wrong);
    flash(sim, 'hint-flash-error', cell);
    say(sim, 'hint_wrong', { ...placeOf(cell), digit: 0 });
    return;
  }
  const cell = random.pick(CELLS.filter((other) => isBlank(sim, other)));
  const digit = Number(solution[cell]);
  flash(sim, 'hint-flash-correct', cell, digit);
  say(sim, code, { ...placeOf(cell), digit });
}

export function hint(sim: Sim): void {
  if (chargeHint(sim)) reveal(sim, 'hint_digit');
}

/**
 * Shows the next step of reasoning. Nothing follows from a wrong entry, so that is pointed out first. The step never
 * touches the board, so a new technique cannot change how an old replay ends.
 */
export function explain(sim: Sim): void {
  if (!chargeHint(sim)) return;
  const { grid } = sim;
  const candidates = candidatesOf(grid).map((mask, cell) => mask & ~sim.ruledOut[cell]);
  const step = wrongCells(sim).length ? null : nextStep(grid, candidates);
  sim.explanation = step && { step, candidates };
  if (!step) return reveal(sim, 'no_step');
  sim.ruledOut = [...sim.ruledOut];
  for (const { cell, digit } of step.remove) sim.ruledOut[cell] |= bitOf(digit);
}

export function fillNotes(sim: Sim): void {
  sim.assisted = true;
  commit(sim, sim.grid, candidatesOf(sim.grid));
}

export function check(sim: Sim): void {
  sim.assisted = true;
  sim.check = wrongCells(sim);
  say(sim, 'checked', { count: sim.check.length });
}
