import { finish } from '../../../core/job.js';
import type { Rules } from '../../../core/types.js';
import { isExplain, loggedStepOf, pack, play, unpack } from './actions.js';
import { NO_ANCHOR } from './board.js';
import { definitionsOf, versionsOf } from './definition.js';
import { separateForDates, shared } from './generators.js';
import { JUMP_MARK } from './keys/basics.js';
import { NO_PAINT } from './paint.js';
import { findStep, need, type Parts } from './parts.js';
import { CELLS } from './puzzle/grid.js';
import { liveScore } from './score.js';
import { snapshot } from './snapshot.js';
import type { Step } from './techniques/step.js';
import type { LateCode, Sim, SudokuAction, SudokuDefinition, SudokuTypes } from './types.js';
import { featuresOf, isVersion, LATEST, type Version } from './versions.js';

const NO_MASKS = CELLS.map(() => 0);

const start = (definition: SudokuDefinition, late: LateCode): Sim => ({
  definition,
  ...late,
  features: featuresOf(definition),
  reason: null,
  mode: 'normal',
  grid: definition.position?.grid ?? definition.puzzle,
  notes: definition.position?.notes ?? NO_MASKS,
  paint: NO_PAINT,
  brush: 1,
  seeking: false,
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
  ruledOut: definition.position ? late.tools().ruledOutBy(definition.position, definition.solution) : NO_MASKS,
  told: [],
  digitPaidFor: false,
  asking: null,
  asked: null,
  finishing: false,
  deletedAt: null,
});

export function asksForStep(before: Sim, action: SudokuAction): boolean {
  if (!isExplain(action)) return false;
  const sim = { ...before };
  return !play(sim, action) && sim.seeking;
}

/** Whether an action asks for a step that has yet to be found. */
export const needsStep = (sim: Sim, action: SudokuAction): boolean =>
  sim.features.logsSteps && loggedStepOf(action) === undefined && asksForStep(sim, action);

export const withStep = (action: SudokuAction, found: Step | null, parts: Parts): SudokuAction =>
  ({ ...action, step: need(parts, 'basics').packStep(found) }) as SudokuAction;

/** Gives a keystroke the step that it asked for: the logged one, or under rules 1 and 2 the one that they find. */
function answer(sim: Sim, action: SudokuAction, parts: Parts): string | undefined {
  const logged = loggedStepOf(action);
  if (logged !== undefined && !(sim.seeking && sim.features.logsSteps)) return 'bad-step';
  if (!sim.seeking) return undefined;
  const candidates = sim.tools().candidatesLeft(sim);
  const found = sim.features.logsSteps
    ? need(parts, 'basics').readStep(logged, candidates, sim.definition.solution)
    : need(parts, 'basics').nextStep(sim.grid, candidates);
  sim.tools().showStep(sim, found);
  return undefined;
}

function step(before: Sim, action: SudokuAction, parts: Parts): Sim | string {
  const sim = { ...before };
  if (action.kind !== 'advance') return play(sim, action) ?? answer(sim, action, parts) ?? sim;
  const { timeLimit } = sim.definition;
  const limit = timeLimit && !sim.finishing ? Math.max(1, Math.round(timeLimit * 1000)) : Infinity;
  sim.elapsedMs = Math.min(sim.elapsedMs + action.ms, limit);
  if (sim.elapsedMs === limit) sim.reason = 'time-up';
  return sim;
}

function outcomeOf({ reason }: Sim): 'won' | 'lost' | 'abandoned' {
  if (!reason) return 'abandoned';
  return reason === 'solved' ? 'won' : 'lost';
}

function rulesOf(version: Version, parts: Parts): Rules<SudokuTypes> {
  const { generateWith, ...definitions } = definitionsOf(version, parts);
  const late: LateCode = {
    vim: () => need(parts, 'vim'),
    plain: () => need(parts, 'plain'),
    tools: () => need(parts, 'tools'),
  };
  return {
    game: 'vim-sudoku',
    version,
    generator: 2,
    generate: (options) => generateWith(options, separateForDates),
    olderGenerators: { 1: { generate: (options) => generateWith(options, shared) } },
    ...definitions,
    start: (definition) => start(definition, late),
    prepare: (sim, action) =>
      needsStep(sim, action)
        ? withStep(action, finish(findStep(sim.tools().candidatesLeft(sim), parts)), parts)
        : action,
    step: (sim, action) => step(sim, action, parts),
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
    cost: (action, definition) => need(parts, 'tools').costOf(action, definition),
  };
}

/** Every version of the rules, on whichever parts are at hand when they come to be needed. */
export const rulesWith = (parts: Parts): Rules<SudokuTypes> => ({
  ...rulesOf(LATEST, parts),
  olderRules: (version) => (isVersion(version) ? rulesOf(version, parts) : undefined),
  versionsOf,
});
