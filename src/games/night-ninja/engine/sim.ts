import { copyJson } from '../../../core/json.js';
import { add, breakCombo, config, newPlayer, rate, type Player, type Rating } from '../../../scoring/index.js';
import { indexOf } from './definition.js';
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

/** Par earns three stars, and any win one. */
export const rateMoves = (moves: number, par: number, { twoStars }: NinjaTuning, flawless = true): Rating =>
  rate(moves, { time: [1e9, Math.ceil((par * twoStars) / 100), par], grades: { S: flawless ? par : 0 } });

/** The part of a sim that each level starts afresh. */
export function opening(definition: NinjaDefinition, level: number, layout?: NinjaLevel, par?: number) {
  const index = indexOf(definition, level);
  const world = new World(layout ?? definition.levels[index]);
  return {
    status: 'playing',
    level,
    world,
    par: par ?? definition.pars[index],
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
  ...opening(definition, definition.level),
  player: newPlayer(),
  totals: { levels: 0, stars: 0, moves: 0, par: 0, captures: 0, hints: 0 },
  elapsedMs: 0,
});

export const hasListedNext = ({ definition, level }: Sim): boolean =>
  indexOf(definition, level + 1) < definition.levels.length;

export const isFinal = (sim: Sim): boolean => !sim.definition.endless && !hasListedNext(sim);

export const isAssisted = (sim: Sim): boolean => sim.definition.practice || sim.totals.hints > 0;

export const counting = ({ totals }: Sim, more: Partial<Totals>): Totals =>
  Object.fromEntries(
    Object.entries(totals).map(([name, count]) => [name, count + (more[name as keyof Totals] ?? 0)]),
  ) as Totals;

/** Checks for a capture, then for the exit. The combo has no clock, so the scoring kit is always told time 0. */
export function judge(sim: Sim): Sim {
  const { definition, world, trail, par } = sim;
  const { tuning, practice } = definition;
  const caught = world.captor(trail.spot) >= 0;
  if (!caught && cellOf(trail.spot) !== world.exit) return sim;
  const scoring = config({ steps: tuning.comboSteps });
  const player = copyJson(sim.player);
  if (caught) {
    const lives = sim.lives - +!practice;
    if (!practice) breakCombo(scoring, player, 0, 'caught');
    return { ...sim, status: lives ? 'caught' : 'game-over', lives, player, totals: counting(sim, { captures: 1 }) };
  }
  const { stars } = rateMoves(trail.moves, par, tuning);
  const amount = par * tuning.parPoints + stars * tuning.starPoints;
  const { awarded } = add(scoring, player, amount, 0, { reason: 'level', combo: sim.lives === definition.lives });
  const totals = counting(sim, { levels: 1, stars, moves: trail.moves, par });
  return { ...sim, status: isFinal(sim) ? 'won' : 'level-complete', stars, points: awarded, player, totals };
}
