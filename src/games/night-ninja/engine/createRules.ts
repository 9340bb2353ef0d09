import { finish } from '../../../core/job.js';
import { own, type Json } from '../../../core/json.js';
import type { Packed, Rules } from '../../../core/types.js';
import { generate, inputs, isPar, options, optionsOf, validate, type Library } from './definition.js';
import { DIRECTIONS, moveOf, THROW, turnOf } from './directions.js';
import { parOf } from './par.js';
import { addTotals, hasListedNext, isAssisted, levelStart, resolveTurn, start, type Sim } from './sim.js';
import { snapshot } from './snapshot.js';
import { NOWHERE, type Spot } from './spot.js';
import type { NinjaAction, NinjaDefinition, NinjaLevel, NinjaOptions, NinjaState, NinjaTurn } from './types.js';

export interface NinjaTypes {
  options: NinjaOptions;
  definition: NinjaDefinition;
  sim: Sim;
  state: NinjaState;
  action: NinjaAction;
}

/** Each action's letter in the log. A move is logged as the initial of its direction, and a throw as that in capitals. */
const CODES = { wait: 'w', undo: 'z', redo: 'y', restart: 'x', hint: 'h', 'next-level': 'n' };

/** The steps that generating a level takes: about twice the mean. */
const GENERATION_COST = { easy: 24_000, medium: 24_000, hard: 48_000 };
/** The same for a night with `chapter`, `rising` or `mechanic`, which grows with the square of its par. */
const COST_PER_SQUARED_PAR = 120;
/** A listed level is only laid out, and a turn casts each guard's light at most once. */
const LISTED_LEVEL_COST = 100;
const TURN_COST = 2;

function prepare(sim: Sim, action: NinjaAction, library: Library): NinjaAction {
  if (action.kind !== 'next-level') return action;
  const { kind } = action;
  if (sim.status !== 'level-complete' || hasListedNext(sim)) return { kind };
  const level = library.readLevel(action.level ?? finish(library.generated(sim.definition, sim.level + 1)));
  return { kind, level, par: finish(parOf(level)) };
}

function nextLevel(sim: Sim, library: Library, level?: NinjaLevel, par?: number): Sim | string {
  if (sim.status !== 'level-complete') return 'level-not-complete';
  if (hasListedNext(sim)) {
    if (level !== undefined || par !== undefined) return 'bad-level';
    return { ...sim, ...levelStart(sim.definition, sim.level + 1) };
  }
  if (!isPar(par)) return 'bad-level';
  return { ...sim, ...levelStart(sim.definition, sim.level + 1, library.readLevel(level), par) };
}

function step(sim: Sim, action: NinjaAction, library: Library): Sim | string {
  const { status, trail, undone, world } = sim;
  const { kind } = action;
  if (kind === 'advance') return { ...sim, elapsedMs: sim.elapsedMs + action.ms };
  if (kind !== 'move' && kind !== 'throw' && !own(CODES, kind)) return 'unknown-action';
  if (kind === 'next-level') return nextLevel(sim, library, action.level, action.par);
  const caught = status === 'caught';
  const goesBack = kind === 'undo' || kind === 'restart';
  const isAllowed = status === 'playing' || (caught && goesBack);
  if (!isAllowed) return status;

  const next: Sim = { ...sim, status: 'playing', hinting: false, undone: null };
  const trailTo = (spot: Spot) => ({ spot, moves: trail.moves + 1, rest: trail });
  switch (kind) {
    case 'hint':
      return sim.hinting ? sim : { ...sim, hinting: true, aided: true, totals: addTotals(sim, { hints: 1 }) };
    case 'restart':
      return { ...next, trail: { spot: world.start, moves: 0, rest: null } };
    case 'undo':
      if (!trail.rest) return 'nothing-to-undo';
      // Redo never leads back into a capture.
      return { ...next, trail: trail.rest, undone: caught ? null : { ...trail, rest: undone } };
    case 'redo':
      return undone ? { ...next, trail: trailTo(undone.spot), undone: undone.rest } : 'nothing-to-redo';
  }
  const move = moveOf(action as NinjaTurn);
  if (move < 0) return 'bad-direction';
  if (move >= THROW && !world.props.of(trail.spot).pebbles) return 'no-pebble';
  const spot = world.after(trail.spot, move);
  return spot === NOWHERE ? 'blocked' : resolveTurn({ ...next, trail: trailTo(spot) });
}

function pack(action: NinjaAction): Packed {
  if (action.kind === 'next-level' && action.level) return [action.level as unknown as Json, action.par!];
  if (action.kind === 'throw') return action.direction[0].toUpperCase();
  return action.kind === 'move' ? action.direction[0] : own(CODES, action.kind)!;
}

function unpack(packed: Packed): NinjaAction {
  if (typeof packed !== 'string') return { kind: 'next-level', level: packed[0] as never, par: packed[1] as number };
  const way = DIRECTIONS.findIndex((direction) => direction[0] === packed.toLowerCase());
  if (way >= 0) return turnOf(packed === packed.toLowerCase() ? way : THROW + way);
  const kind = Object.entries(CODES).find(([, code]) => code === packed)?.[0] ?? '';
  return { kind } as NinjaAction;
}

function endingOf({ status, lives }: Sim) {
  if (status === 'won') return { outcome: 'won', reason: 'all-levels' } as const;
  if (lives === 0) return { outcome: 'lost', reason: 'caught' } as const;
  return { outcome: 'abandoned', reason: 'quit' } as const;
}

function cost(action: NinjaAction, { difficulty, chapter, rising, mechanic }: NinjaDefinition): number {
  if (action.kind !== 'next-level') return TURN_COST;
  if (!action.level) return LISTED_LEVEL_COST;
  const par = isPar(action.par) ? action.par : 0;
  const themed = chapter || rising || mechanic ? par * par * COST_PER_SQUARED_PAR : 0;
  return Math.max(GENERATION_COST[difficulty], themed);
}

export const createRules = (library: Library): Rules<NinjaTypes> => ({
  game: 'night-ninja',
  version: 1,
  generator: 1,
  inputs,
  options: (input) => options(input, library),
  generate: (options) => generate(options, library),
  optionsOf,
  validate: (definition) => validate(definition, library),
  start,
  prepare: (sim, action) => prepare(sim, action, library),
  step: (sim, action) => step(sim, action, library),
  snapshot,
  clock: (sim) => sim.elapsedMs,
  ended: ({ status }) => status === 'won' || status === 'game-over',
  summary: (sim) => ({
    ...endingOf(sim),
    score: sim.player.total,
    stats: { level: sim.level, ...sim.totals, bestCombo: sim.player.bestCombo },
    assisted: isAssisted(sim),
  }),
  pack,
  unpack,
  cost,
});
