import { deriveSeed, Random } from '../../../core/random.js';
import { commit, isBlank, place } from './board.js';
import { deny, flash, say } from './feedback.js';
import { bitOf, candidatesOf, CELLS, colOf, digitsOf, rowOf } from './puzzle/grid.js';
import { hintsLeft } from './score.js';
import { BEYOND_RATING } from './techniques/catalog.js';
import type { Step } from './techniques/step.js';
import type { Aid, Sim } from './types.js';

const wrongCells = (sim: Sim) =>
  CELLS.filter((cell) => !isBlank(sim, cell) && sim.grid[cell] !== sim.definition.solution[cell]);

const placeOf = (cell: number) => ({ row: rowOf(cell) + 1, col: colOf(cell) + 1 });

/** What a hint tells of a cell: the digit of a blank, or that this entry is wrong. */
const factOf = (sim: Sim, cell: number) => `${cell}:${sim.grid[cell]}`;
const wasTold = (sim: Sim, cell: number) => sim.told.includes(factOf(sim, cell));

function noteTold(sim: Sim, cell: number): void {
  if (sim.features.chargesOnce && !wasTold(sim, cell)) sim.told = [...sim.told, factOf(sim, cell)];
}

/** The candidates that the grid allows and no explanation has ruled out. */
export const candidatesLeft = (sim: Sim): number[] =>
  candidatesOf(sim.grid).map((mask, cell) => mask & ~sim.ruledOut[cell]);

/** Charges for a hint. False if it is not to be given: the player must be asked first, or it has ended the run. */
function charge(sim: Sim, aid: Aid): boolean {
  const isLast = hintsLeft(sim) === 1;
  if (isLast && sim.features.asksBeforeLastHint && sim.asked !== aid) {
    sim.asking = aid;
    say(sim, 'last_hint');
    return false;
  }
  sim.assisted = true;
  sim.hints++;
  if (isLast) sim.reason = 'too-many-hints';
  return !isLast;
}

/** The seed's pick for the next hint, from the preferred cells if there are any. */
function pick(sim: Sim, cells: number[], isPreferred: (cell: number) => boolean): number {
  const preferred = cells.filter(isPreferred);
  return new Random(deriveSeed(sim.definition.seed, sim.hints + 1)).pick(preferred.length ? preferred : cells);
}

const blanksOf = (sim: Sim) => CELLS.filter((cell) => isBlank(sim, cell));

/** Flashes a wrong entry, and the same one until it is changed. False if there is none. */
function pointOutMistake(sim: Sim, aid: Aid): boolean {
  const wrong = wrongCells(sim);
  if (!wrong.length) return false;
  const cell = pick(sim, wrong, (other) => wasTold(sim, other));
  if (wasTold(sim, cell) || charge(sim, aid)) {
    if (aid === 'explain') sim.explanation = null;
    noteTold(sim, cell);
    flash(sim, 'hint-flash-error', cell);
    say(sim, 'hint_wrong', { ...placeOf(cell), digit: 0 });
  }
  return true;
}

function reveal(sim: Sim, cell: number, code: 'hint_digit' | 'no_step'): void {
  const digit = Number(sim.definition.solution[cell]);
  noteTold(sim, cell);
  flash(sim, 'hint-flash-correct', cell, digit);
  say(sim, code, { ...placeOf(cell), digit });
}

export function hint(sim: Sim): void {
  if (pointOutMistake(sim, 'hint')) return;
  const cell = pick(sim, blanksOf(sim), (other) => !wasTold(sim, other));
  if (wasTold(sim, cell) || charge(sim, 'hint')) reveal(sim, cell, 'hint_digit');
}

/** The digit that an explanation ends in is paid for once, however many removals lead to it and however often it is shown. */
function payForStep(sim: Sim, cell?: number): boolean {
  if (cell !== undefined && wasTold(sim, cell)) return true;
  if (!sim.digitPaidFor && !charge(sim, 'explain')) return false;
  sim.digitPaidFor = sim.features.chargesOnce && cell === undefined;
  if (cell !== undefined) noteTold(sim, cell);
  return true;
}

/** Asks for the next step of reasoning. Nothing follows from a wrong entry, so that is pointed out first. */
export function explain(sim: Sim): void {
  sim.seeking = !pointOutMistake(sim, 'explain');
}

/** Where the techniques run out, the digit of a cell with the fewest candidates, which opens up the most. */
function stepBeyond(sim: Sim, candidates: number[]): Step {
  const sizeOf = (cell: number) => digitsOf(candidates[cell]).length;
  const cell = blanksOf(sim).reduce((best, other) => (sizeOf(other) < sizeOf(best) ? other : best));
  const digit = Number(sim.definition.solution[cell]);
  const place = { cell, digit };
  return { technique: 'beyond', rating: BEYOND_RATING, digits: [digit], cells: [cell], units: [], place, remove: [] };
}

/** Shows the step that was asked for, or `null` if there is none. */
export function showStep(sim: Sim, found: Step | null): void {
  const candidates = candidatesLeft(sim);
  const step = found ?? (sim.features.logsSteps ? stepBeyond(sim, candidates) : null);
  sim.seeking = false;
  const cell = step ? step.place?.cell : pick(sim, blanksOf(sim), (other) => wasTold(sim, other));
  if (!payForStep(sim, cell)) return;
  sim.explanation = step && { step, candidates };
  if (!step) return reveal(sim, cell!, 'no_step');
  sim.ruledOut = [...sim.ruledOut];
  for (const removal of step.remove) sim.ruledOut[removal.cell] |= bitOf(removal.digit);
}

/** Puts an explanation away. It may not have been read to its end, so the next Explain tells it again. */
export function dismissExplanation(sim: Sim): void {
  const removals = sim.features.logsSteps ? (sim.explanation?.step.remove ?? []) : [];
  if (removals.length) sim.ruledOut = [...sim.ruledOut];
  for (const { cell, digit } of removals) sim.ruledOut[cell] &= ~bitOf(digit);
  sim.explanation = null;
}

/** Takes all that has been ruled out from the notes, and enters the step's digit if it has one. One change for undo. */
export function applyExplanation(sim: Sim): void {
  const step = sim.explanation?.step;
  if (!step) return deny(sim, 'nothing_to_apply');
  const left = candidatesLeft(sim);
  const notes = sim.notes.map((mask, cell) => mask & ~sim.ruledOut[cell]);
  // A removal would leave no trace in a cell without notes, so that gets the candidates that remain.
  for (const { cell } of step.remove) notes[cell] ||= left[cell];
  sim.cell = (step.place ?? step.remove[0]).cell;
  sim.explanation = null;
  if (step.place) return place(sim, step.place.digit, notes);
  commit(sim, sim.grid, notes);
  say(sim, 'applied');
}

export function fillNotes(sim: Sim): void {
  sim.assisted = true;
  commit(sim, sim.grid, sim.features.appliesSteps ? candidatesLeft(sim) : candidatesOf(sim.grid));
}

export function check(sim: Sim): void {
  sim.assisted = true;
  sim.check = wrongCells(sim);
  say(sim, 'checked', { count: sim.check.length });
}
