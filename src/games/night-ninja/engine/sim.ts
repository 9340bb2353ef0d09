import { copyJson } from '../../../core/json.js';
import { add, breakCombo, config, newPlayer, rate, type Player, type Rating } from '../../../scoring/index.js';
import { listIndexOf } from './definition.js';
import { cellOf, type Spot } from './spot.js';
import type { NinjaDefinition, NinjaLevel, NinjaStatus, NinjaTuning } from './types.js';
import { World } from './World.js';

/** A persistent list of turns: each sim shares all but its head with the one before. */
export interface Trail {
  spot: Spot;
  moves: number;
  rest: Trail | null;
}

/** What a run adds up to. `moves` and `par` count cleared levels only. */
export type Totals = Record<'levels' | 'stars' | 'moves' | 'par' | 'captures' | 'hints', number>;

/** Never changed once it is handed out. */
export interface Sim {
  definition: NinjaDefinition;
  status: NinjaStatus;
  level: number;
  world: World;
  par: number;
  /** The shortest win with the level's carrot, if it has one. */
  carrotPar: number | null;
  lives: number;
  trail: Trail;
  /** Turns that were undone, the next to redo first. */
  undone: Trail | null;
  /** Whether a hint was taken for this turn. */
  hinting: boolean;
  /** Whether this level has had an aid. */
  aided: boolean;
  /** This level's stars and points, once it is cleared. */
  stars: number;
  points: number;
  player: Player;
  totals: Totals;
  elapsedMs: number;
}

/** More moves than any win takes. */
const ANY_MOVES = 1e9;
/** The combo has no clock, so the scoring kit is always told this time. */
const COMBO_TIME = 0;

/** Par earns three stars, and any win one. */
export const rateMoves = (moves: number, par: number, { twoStars }: NinjaTuning, flawless = true): Rating =>
  rate(moves, { time: [ANY_MOVES, Math.ceil((par * twoStars) / 100), par], grades: { S: flawless ? par : 0 } });

/** The part of a sim that each level starts afresh. */
export function levelStart(definition: NinjaDefinition, level: number, layout?: NinjaLevel, par?: number) {
  const index = listIndexOf(definition, level);
  const world = new World(layout ?? definition.levels[index]);
  return {
    status: 'playing',
    level,
    world,
    par: par ?? definition.pars[index],
    carrotPar: layout ? null : (definition.carrotPars?.[index] ?? null),
    lives: definition.lives,
    trail: { spot: world.start, moves: 0, rest: null },
    undone: null,
    hinting: false,
    aided: definition.practice,
    stars: 0,
    points: 0,
  } as const;
}

export const start = (definition: NinjaDefinition): Sim => ({
  definition,
  ...levelStart(definition, definition.level),
  player: newPlayer(),
  totals: { levels: 0, stars: 0, moves: 0, par: 0, captures: 0, hints: 0 },
  elapsedMs: 0,
});

export const hasListedNext = ({ definition, level }: Sim): boolean =>
  listIndexOf(definition, level + 1) < definition.levels.length;

export function isFinal(sim: Sim): boolean {
  const { endless, nights = Infinity, level: first } = sim.definition;
  return endless ? sim.level - first + 1 >= nights : !hasListedNext(sim);
}

/** What the moves are measured against: a player who has gone for the carrot is held to the carrot's par. */
export const parToMake = ({ world, trail, par, carrotPar }: Sim): number =>
  (world.hasCarrot(trail.spot) && carrotPar) || par;

export const isAssisted = (sim: Sim): boolean => sim.definition.practice || sim.totals.hints > 0;

export const addTotals = ({ totals }: Sim, more: Partial<Totals>): Totals =>
  Object.fromEntries(
    Object.entries(totals).map(([name, count]) => [name, count + (more[name as keyof Totals] ?? 0)]),
  ) as Totals;

const scoringOf = ({ tuning }: NinjaDefinition) => config({ steps: tuning.comboSteps });

function capture(sim: Sim): Sim {
  const totals = addTotals(sim, { captures: 1 });
  if (sim.definition.practice) return { ...sim, status: 'caught', totals };
  const player = copyJson(sim.player);
  breakCombo(scoringOf(sim.definition), player, COMBO_TIME, 'caught');
  const lives = sim.lives - 1;
  return { ...sim, status: lives ? 'caught' : 'game-over', lives, player, totals };
}

function clearLevel(sim: Sim): Sim {
  const { definition, trail, par } = sim;
  const { tuning } = definition;
  const { stars } = rateMoves(trail.moves, parToMake(sim), tuning);
  const amount = par * tuning.parPoints + stars * tuning.starPoints;
  const player = copyJson(sim.player);
  const uncaught = sim.lives === definition.lives;
  const { awarded } = add(scoringOf(definition), player, amount, COMBO_TIME, { reason: 'level', combo: uncaught });
  const totals = addTotals(sim, { levels: 1, stars, moves: trail.moves, par: parToMake(sim) });
  return { ...sim, status: isFinal(sim) ? 'won' : 'level-complete', stars, points: awarded, player, totals };
}

/** Checks for a capture, then for the exit. */
export function resolveTurn(sim: Sim): Sim {
  const { world, trail } = sim;
  if (world.captor(trail.spot) >= 0) return capture(sim);
  return cellOf(trail.spot) === world.exit ? clearLevel(sim) : sim;
}
