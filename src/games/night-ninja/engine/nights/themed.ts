// Builds a night round its mechanics: first a scene for each, which par depends on, and then guards to lengthen the win.
import type { Job } from '../../../../core/job.js';
import type { Random } from '../../../../core/random.js';
import { botWinRate } from '../bot.js';
import { misplacement } from '../level.js';
import { isAvoidable, isNeedless, leastPar } from '../quality.js';
import { search, type Win } from '../solver.js';
import { NOWHERE } from '../spot.js';
import type { GuardSpec, NightMechanic, NinjaLevel } from '../types.js';
import { World } from '../World.js';
import { foilsBot, guardAgainst, paddingOf, withoutIdleGuards } from './guarding.js';
import type { Plan } from './plan.js';
import { drawCourt, drawMap, drawRiver } from './scenery.js';
import { isScene, withHedge, withScene } from './scenes.js';

/** Tries at a scene, and changes to the guards in a row that bring no gain, before a map is given up. */
const SCENE_TRIES = 40;
const PATIENCE = 120;
const PAR_HEADROOM = 3;
/** Within this many moves of its par, a draft is worth this many times the patience. */
const NEAR_MOVES = 6;
const NEAR_PATIENCE = 3;
/** A winding night's map is hedged until its own way is this share of par, in this many tries. */
const BARE_SHARE = 0.58;
const HEDGE_TRIES = 40;
/** A pebble multiplies every position after it, so on such a night it lies within this many steps of the gate. */
const PEBBLE_STEPS = 10;
/** One map in this many is a pair of gardens, and the others are courts. */
const GARDEN_ODDS = 3;
/** What a turn of padding takes off a draft's merit, and the most merit that one change may lose, in moves. */
const PADDING_PENALTY = 3;
const TEMPERATURE = 1.5;
/** One change in this many is a further scene of the night's own mechanic, if that can have several. */
const ENCORE_ODDS = 5;
const REPEATABLE: NightMechanic[] = ['grass', 'slide'];
/** These multiply the positions to search, so the guards beside them all repeat within a short cycle. */
const COSTLY: NightMechanic[] = ['hound', 'pebble'];
const SHORT_CYCLE = 4;
const MAX_BOT_WIN_RATE = 0.035;
/** The careless bot wins a gentle night at least this often. */
const GENTLE_BOT_TRIES = 40;
const MIN_GENTLE_WIN_RATE = 0.25;

interface Draft {
  world: World;
  win: Win;
  merit: number;
}

/** `undefined` for a level that is misbuilt, has no win that is short enough, or does not stop `known`. */
function* draftOf(level: NinjaLevel | undefined, plan: Plan, known?: Win): Job<Draft | undefined> {
  if (!level || level.guards.length > plan.maxGuards) return undefined;
  const world = new World(level);
  if (plan.mechanics.some((mechanic) => COSTLY.includes(mechanic)) && SHORT_CYCLE % world.cycle) return undefined;
  if (misplacement(world) || world.captor(world.start) >= 0) return undefined;
  if (known && survives(known, world)) return undefined;
  yield 0;
  const win = yield* search(world, world.start, { maxMoves: plan.maxPar });
  return win ? { world, win, merit: win.moves.length - PADDING_PENALTY * paddingOf(win, world) } : undefined;
}

function* lacksAny(mechanics: NightMechanic[], { world, win }: Draft, test = isNeedless): Job<boolean> {
  for (const mechanic of mechanics) {
    if (mechanic !== 'key' && (yield* test(mechanic, world, win.moves.length))) return true;
  }
  return false;
}

/** Whether the win of a draft would do on another level too, which then cannot have a longer par. */
function survives({ moves }: Win, world: World): boolean {
  let spot = world.start;
  for (const move of moves) {
    spot = world.safelyAfter(spot, move);
    if (spot === NOWHERE) return false;
  }
  return true;
}

function* setScenes(random: Random, bare: Draft, plan: Plan): Job<Draft | undefined> {
  let draft = bare;
  for (const [i, mechanic] of plan.mechanics.entries()) {
    if (!isScene(mechanic)) continue;
    const lastSteps = plan.winding && mechanic === 'pebble' ? PEBBLE_STEPS : undefined;
    let tried: Draft | undefined;
    for (let tries = 0; !tried; tries++) {
      if (tries === SCENE_TRIES) return undefined;
      tried = yield* draftOf(withScene(mechanic, draft.world, draft.win, random, lastSteps), plan);
      if (tried && (yield* lacksAny(plan.mechanics.slice(0, i + 1), tried))) tried = undefined;
    }
    draft = tried;
  }
  return draft;
}

/** The guards of the scenes, which are the first `fixed` in the list, stay. */
function changed({ world, win }: Draft, fixed: number, plan: Plan, random: Random): NinjaLevel | undefined {
  const [mechanic] = plan.mechanics;
  const isEncore = isScene(mechanic) && REPEATABLE.includes(mechanic) && random.below(ENCORE_ODDS) === 0;
  if (isEncore) return withScene(mechanic, world, win, random);
  // A place past the end of the list adds the guard, and any other replaces one.
  const place = fixed + random.below(plan.maxGuards - fixed);
  const guards: GuardSpec[] = world.level.guards.toSpliced(place, 1, guardAgainst(win, world, random));
  return { ...world.level, guards };
}

/** The finished level, if the draft makes one. */
function* accepted(draft: Draft, plan: Plan): Job<NinjaLevel | undefined> {
  const par = draft.win.moves.length;
  if (par < plan.minPar || (yield* lacksAny(plan.mechanics, draft))) return undefined;
  const level = yield* withoutIdleGuards(draft.world.level, par);
  const lean = yield* draftOf(level, plan);
  if (!lean || !level.guards.length || (yield* lacksAny(plan.mechanics, lean))) return undefined;
  const { world, win } = lean;
  if (plan.gentle)
    return (yield* botWinRate(world, par, { tries: GENTLE_BOT_TRIES })) >= MIN_GENTLE_WIN_RATE ? level : undefined;
  return paddingOf(win, world) === 0 && (yield* foilsBot(world, par, MAX_BOT_WIN_RATE)) ? level : undefined;
}

function* unguardedPar({ world }: Draft): Job<number> {
  return (yield* search(new World({ ...world.level, guards: [] })))?.moves.length ?? Infinity;
}

/** Whether the standard leaves a few pars to aim for. */
function* hasHeadroom(draft: Draft, { gentle, minPar, maxPar }: Plan): Job<boolean> {
  return gentle || leastPar(yield* unguardedPar(draft)) <= Math.max(minPar, maxPar - PAR_HEADROOM);
}

function mapFor({ mechanics, side }: Plan, random: Random): string[] {
  if (mechanics.includes('plank')) return drawRiver(random, side);
  if (mechanics.includes('key')) return drawMap(random, side, 'K');
  return random.below(GARDEN_ODDS) === 0 ? drawMap(random, side, '') : drawCourt(random, side);
}

/** The draft with hedges that make its way long enough for guards to do the rest, if they can. */
function* wound(bare: Draft, plan: Plan, random: Random): Job<Draft | undefined> {
  let draft = bare;
  for (let tries = 0; draft.merit < plan.minPar * BARE_SHARE; tries++) {
    if (tries === HEDGE_TRIES) return undefined;
    const tried = yield* draftOf(withHedge(draft.world, draft.win, random), plan);
    if (tried && tried.merit > draft.merit && leastPar(tried.merit) < plan.minPar) draft = tried;
  }
  return draft;
}

/** A night on one new map, or `undefined` if that map does not give one. */
export function* themedAttempt(random: Random, name: string, plan: Plan): Job<NinjaLevel | undefined> {
  const drawn = yield* draftOf({ name, map: mapFor(plan, random), guards: [] }, plan);
  const bare = drawn && plan.winding ? yield* wound(drawn, plan, random) : drawn;
  if (!bare || !(yield* hasHeadroom(bare, plan))) return undefined;
  let draft = yield* setScenes(random, bare, plan);
  if (!draft || !(yield* hasHeadroom(draft, plan))) return undefined;
  const fixed = draft.world.guards.length;
  let best = -Infinity;
  for (
    let stale = 0;
    stale < PATIENCE * (plan.winding && best + NEAR_MOVES >= plan.minPar ? NEAR_PATIENCE : 1);
    stale++
  ) {
    const tried: Draft | undefined = yield* draftOf(changed(draft, fixed, plan, random), plan, draft.win);
    if (!tried || tried.merit < draft.merit - TEMPERATURE * random.next()) continue;
    const isNews = tried.merit !== draft.merit;
    // Tiles are never taken back, so a scene has to earn its place.
    if (tried.world.tiles !== draft.world.tiles && tried.merit <= draft.merit) continue;
    if (yield* lacksAny(plan.mechanics, tried, plan.winding ? isNeedless : isAvoidable)) continue;
    draft = tried;
    if (draft.merit > best) {
      best = draft.merit;
      stale = 0;
    }
    const par = draft.win.moves.length;
    if (par < plan.minPar || !(isNews || plan.gentle)) continue;
    if (!plan.gentle && (draft.merit < par || par < leastPar(yield* unguardedPar(draft)))) continue;
    const level = yield* accepted(draft, plan);
    if (level) return level;
  }
  return undefined;
}
