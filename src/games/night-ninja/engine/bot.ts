// A simple player, whose wins say that a level needs no thought.
import type { Job } from '../../../core/job.js';
import { Random } from '../../../core/random.js';
import { FLOOR, SLIDE } from './Grid.js';
import { cellOf, hasKey, NOWHERE, type Spot } from './spot.js';
import { PLANK } from './tiles.js';
import type { World } from './World.js';

const TRIES = 400;
const TRIES_PER_YIELD = 20;
/** The bot gives up after this many times par. */
const PAR_FACTOR = 3;
/** The share of its moves that are random. */
const RANDOMNESS = 0.2;

/** Steps to a cell from every other, round walls, water and the cells in `avoid`; 0 where there is no way. */
function distancesTo(world: World, target: number, avoid: number[]): number[] {
  const distances = world.grid.blank.slice();
  const reached = new Set([target]);
  for (const cell of reached) {
    for (const offset of world.offsets) {
      const next = cell + offset;
      const ground = world.grid.ground[next];
      if ((ground !== FLOOR && ground !== SLIDE) || avoid.includes(next) || reached.has(next)) continue;
      reached.add(next);
      distances[next] = distances[cell] + 1;
    }
  }
  return distances;
}

/** The choice that gets nearest or, without `distances`, a random one. `NOWHERE` if there is none. */
function nearest(choices: Spot[], random: Random, distances?: number[]): Spot {
  let best = NOWHERE;
  let least = Infinity;
  for (const next of choices) {
    // The random fraction breaks ties.
    const distance = (distances ? distances[cellOf(next)] : 0) + random.next();
    if (distance >= least) continue;
    least = distance;
    best = next;
  }
  return best;
}

/** A position as the bot knows it: where its safe moves lead, and how far each cell is from its goal. */
interface Known {
  choices: Spot[];
  distances: number[];
}

/** The bot comes to the same few positions over and over, so each is worked out once. */
function knowledgeOf(world: World, avoid: number[]): (spot: Spot) => Known {
  const key = world.tiles.indexOf('K');
  const planks = [...world.tiles].flatMap((tile, cell) => (tile === PLANK ? cell : []));
  const charts = new Map<number, number[]>();
  const positions = new Map<Spot, Known>();
  function learn(spot: Spot): Known {
    const goal = key < 0 || hasKey(spot) ? world.exit : key;
    const state = (planks.length ? world.props.of(spot).changed : 0) * world.tiles.length + goal;
    if (!charts.has(state)) {
      const holes = planks.filter((cell) => world.isChanged(cell, spot));
      charts.set(state, distancesTo(world, goal, [...avoid, ...holes]));
    }
    const after: Spot[] = [];
    world.listAfter(spot, world.view(spot), after);
    const choices = after.filter((next) => next !== NOWHERE && world.captor(next) < 0);
    const known = { choices, distances: charts.get(state)! };
    positions.set(spot, known);
    return known;
  }
  return (spot) => positions.get(spot) ?? learn(spot);
}

/** A bot that never steps into a capture, and mostly heads for the key, then the exit. */
function* greedyWinRate(world: World, par: number, tries: number, avoid: number[], enough: number): Job<number> {
  const random = new Random(0);
  const knownAt = knowledgeOf(world, avoid);
  let wins = 0;
  for (let attempt = 0; attempt < tries && wins / tries <= enough; attempt++) {
    let spot = world.start;
    for (let turn = 0; turn < par * PAR_FACTOR && spot !== NOWHERE && cellOf(spot) !== world.exit; turn++) {
      const wanders = random.next() < RANDOMNESS;
      const { choices, distances } = knownAt(spot);
      spot = nearest(choices, random, wanders ? undefined : distances);
    }
    if (cellOf(spot) === world.exit) wins++;
    if ((attempt + 1) % TRIES_PER_YIELD === 0) yield attempt / tries;
  }
  return wins / tries;
}

/**
 * The better of two bots: one that plans round the guards that stand still, and one that ignores them. The trial
 * stops as soon as the rate is known to be over `enough`.
 */
export function* botWinRate(world: World, par: number, { tries = TRIES, enough = 1 } = {}): Job<number> {
  const posts = world.level.guards
    .filter(({ type }) => type !== 'patrolling' && type !== 'hound')
    .map((guard) => world.cellAt(guard));
  const planning = yield* greedyWinRate(world, par, tries, posts, enough);
  return planning > enough ? planning : Math.max(planning, yield* greedyWinRate(world, par, tries, [], enough));
}
