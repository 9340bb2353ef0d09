import { finish } from '../../../core/job.js';
import type { Rules } from '../../../core/types.js';
import { pack, play, unpack } from './actions.js';
import { NO_ANCHOR } from './board.js';
import { definitionsOf, versionsOf } from './definition.js';
import { separateForDates, shared } from './generators.js';
import { JUMP_MARK } from './keys/motions.js';
import { NO_PAINT } from './paint.js';
import { findStep, need, type Parts } from './parts.js';
import { CELLS } from './puzzle/grid.js';
import { liveScore } from './score.js';
import { snapshot } from './snapshot.js';
import type { Step } from './techniques/step.js';
import type { Sim, SudokuAction, SudokuDefinition, SudokuTypes } from './types.js';
import { featuresOf, isVersion, LATEST, type Version } from './versions.js';

const NO_MASKS = CELLS.map(() => 0);

const start = (definition: SudokuDefinition, tools: Sim['tools']): Sim => ({
  definition,
  tools,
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
  ruledOut: definition.position ? tools().ruledOutBy(definition.position, definition.solution) : NO_MASKS,
  told: [],
  digitPaidFor: false,
  asking: null,
  asked: null,
  finishing: false,
  deletedAt: null,
});

const loggedStepOf = (action: SudokuAction) => ('step' in action ? action.step : undefined) ?? undefined;

const isExplain = (action: SudokuAction): boolean =>
  (action.kind === 'key' && action.key === 'K') || (action.kind === 'command' && action.name === 'explain');

/** Whether an action asks for a step that has yet to be found. */
export function needsStep(before: Sim, action: SudokuAction): boolean {
  if (!before.features.logsSteps || !isExplain(action) || loggedStepOf(action) !== undefined) return false;
  const sim = { ...before };
  return !play(sim, action) && sim.seeking;
}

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

/** In the verifier's steps, each at its worst: a search for chains; 999 undos or the longest `:` line; a block of notes. */
const SEARCH_COST = 2500;
const LONG_KEY_COST = 40;
const KEYSTROKE_COST = 2;
const LONG_KEYS = ['u', 'U', 'Ctrl-r', 'Enter'];

/** A logged step is read and checked, which takes a step for about this many of its characters. */
const STEP_CHARACTERS = 10;

function cost(action: SudokuAction, definition: SudokuDefinition): number {
  if (isExplain(action)) {
    if (!featuresOf(definition).logsSteps) return SEARCH_COST;
    return LONG_KEY_COST + Math.ceil(JSON.stringify(loggedStepOf(action) ?? null).length / STEP_CHARACTERS);
  }
  if (action.kind !== 'key' && action.kind !== 'command') return KEYSTROKE_COST;
  const name = action.kind === 'key' ? action.key : action.name;
  return LONG_KEYS.includes(name) ? LONG_KEY_COST : KEYSTROKE_COST;
}

function outcomeOf({ reason }: Sim): 'won' | 'lost' | 'abandoned' {
  if (!reason) return 'abandoned';
  return reason === 'solved' ? 'won' : 'lost';
}

function rulesOf(version: Version, parts: Parts): Rules<SudokuTypes> {
  const { generateWith, ...definitions } = definitionsOf(version, parts);
  const tools = () => need(parts, 'tools');
  return {
    game: 'vim-sudoku',
    version,
    generator: 2,
    generate: (options) => generateWith(options, separateForDates),
    olderGenerators: { 1: { generate: (options) => generateWith(options, shared) } },
    ...definitions,
    start: (definition) => start(definition, tools),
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
    cost,
  };
}

/** Every version of the rules, on whichever parts are at hand when they come to be needed. */
export const rulesWith = (parts: Parts): Rules<SudokuTypes> => ({
  ...rulesOf(LATEST, parts),
  olderRules: (version) => (isVersion(version) ? rulesOf(version, parts) : undefined),
  versionsOf,
});
