// One level, as pure functions of a state. Inside a step a private draft is changed in place.
import type { Direction } from '../../../core/types.js';
import { flyBay, ladyWaits, periodOf } from './bonuses.js';
import { speedUp } from './lanes.js';
import { deathBy } from './messages.js';
import { DIRECTIONS, enterBay, hopFrom, moveFrog, TICK_MS, type Death } from './motion.js';
import { award, type Combos } from './score.js';
import { froggerKind, leftOf, trackOf, type Track } from './track.js';
import type { Frog, FroggerDefinition, FroggerState } from './types.js';

/** The timer is urgent for its last 30%, but for no more than ten seconds. */
const URGENT_MS_PER_SECOND = 300;
const MAX_URGENT_MS = 10_000;

export const newFrog = (course: FroggerDefinition): Frog => ({
  x: course.start,
  row: 0,
  facing: 'up',
  hop: null,
  escort: false,
  ride: 0,
  queued: null,
});

const fullTimer = (course: FroggerDefinition) => course.options.seconds * 1000;

/** The fields that each level begins afresh. */
export const levelStart = (course: FroggerDefinition) =>
  ({
    course,
    time: 0,
    remainder: 0,
    remaining: fullTimer(course),
    frog: newFrog(course),
    homes: course.homes.map(() => false),
    status: 'playing',
    respawn: 0,
    ladyTaken: -1,
    flyTaken: -1,
    message: `Level ${course.options.level}`,
    lastHome: null,
    best: 0,
  }) satisfies Partial<FroggerState>;

export const start = (course: FroggerDefinition, combos?: Combos): FroggerState => ({
  ...levelStart(course),
  lives: course.options.lives,
  score: 0,
  deaths: 0,
  flies: 0,
  escorts: 0,
  extraLife: false,
  lastDeath: '',
  lastCause: '',
  lastKind: '',
  earlier: 0,
  bays: 0,
  points: { hop: 0, bay: 0, second: 0, fly: 0, lady: 0, clear: 0, combo: 0 },
  combo: combos?.start() ?? null,
});

export const ended = ({ status }: FroggerState): boolean => status === 'won' || status === 'game-over';

export const draftOf = (state: FroggerState): FroggerState => ({
  ...state,
  frog: { ...state.frog, hop: state.frog.hop && { ...state.frog.hop } },
});

export function die(state: FroggerState, [cause, kind = '']: Death, combos?: Combos): void {
  const { course } = state;
  state.message = course.messages[cause] || froggerKind(course.kinds, kind)?.message || deathBy(cause, kind);
  state.lastDeath = state.message;
  state.lastCause = cause;
  state.lastKind = kind;
  state.frog = { ...state.frog, hop: null, escort: false, ride: 0, queued: null };
  state.best = 0;
  state.deaths++;
  combos?.lose(state);
  state.lives--;
  if (state.lives) {
    state.respawn = course.respawnMs;
    state.remaining = fullTimer(course);
  } else {
    state.status = 'game-over';
  }
}

export function noteProgress(state: FroggerState): void {
  const rows = state.bays * (state.course.rows.length - 1) + state.best;
  if (rows > (state.progress?.rows ?? 0)) state.progress = { rows, ms: state.earlier + state.time };
}

function fillBay(state: FroggerState, bay: number, combos?: Combos): void {
  const { course } = state;
  const { rules, level } = course.options;
  award(state, combos, 'hop');
  award(state, combos, 'bay', { hit: true });
  award(state, combos, 'second', { times: Math.floor(state.remaining / 1000) });
  if (bay === flyBay(state)) {
    state.flies++;
    state.flyTaken = periodOf(course.fly!, state.time);
    award(state, combos, 'fly');
  }
  if (state.frog.escort) {
    state.escorts++;
    award(state, combos, 'lady');
  }
  state.homes = state.homes.map((filled, i) => filled || i === bay);
  state.lastHome = bay;
  state.bays++;
  state.frog = newFrog(course);
  state.best = 0;
  noteProgress(state);
  state.message = 'Home';
  if (rules.timer === 'attempt') state.remaining = fullTimer(course);
  if (rules.homeSpeedUp) state.course = { ...course, field: speedUp(course.field, 1 + rules.homeSpeedUp, state.time) };
  if (state.homes.includes(false)) return;
  award(state, combos, 'clear');
  state.status = level < rules.levels ? 'level-complete' : 'won';
  state.message = 'Every bay is filled';
}

/** Returns whether the frog took off. */
export function takeOff({ course, frog }: FroggerState, direction: Direction): boolean {
  const hop = hopFrom(course, frog, direction);
  if (!hop) return false;
  frog.hop = hop;
  frog.facing = direction;
  frog.ride = 0;
  return true;
}

function meetLady(state: FroggerState, { seat }: Track): void {
  const { course, frog, time } = state;
  if (frog.row !== seat?.row || !ladyWaits(state)) return;
  const along = frog.x - leftOf(seat, course, time);
  if (along < 0 || along > seat.item.length) return;
  frog.escort = true;
  state.ladyTaken = periodOf(course.lady!, time);
}

function tick(state: FroggerState, track: Track, combos?: Combos): void {
  const { course, frog } = state;
  state.time += TICK_MS;
  if (state.status !== 'playing') return;
  if (state.respawn) {
    state.respawn -= TICK_MS;
    if (!state.respawn) state.frog = newFrog(course);
    return;
  }
  const timed = course.options.seconds > 0;
  if (timed && state.remaining) state.remaining -= TICK_MS;
  const { hop, queued } = frog;
  const death = moveFrog(track, frog, state.time);
  if (death) return die(state, death, combos);
  if (frog.row === course.rows.length - 1) {
    const bay = enterBay(state, frog.x);
    return typeof bay === 'number' ? fillBay(state, bay, combos) : die(state, bay, combos);
  }
  if (timed && !state.remaining) return die(state, ['timeout'], combos);
  if (frog.hop) return;
  meetLady(state, track);
  if (!hop) return;
  const further = frog.row > state.best;
  if (further) state.best = frog.row;
  noteProgress(state);
  if (further || !course.options.rules.score.forwardOnly) award(state, combos, 'hop', { hit: further });
  frog.queued = null;
  if (queued) takeOff(state, queued);
}

/** The lanes go on moving between levels, but nothing can happen to the frog. */
export function advance(before: FroggerState, ms: number, combos?: Combos): FroggerState {
  const state = draftOf(before);
  let track = trackOf(state.course);
  let left = state.remainder + ms;
  for (; left >= TICK_MS && !ended(state); left -= TICK_MS) {
    if (track.course !== state.course) track = trackOf(state.course);
    tick(state, track, combos);
  }
  state.remainder = ended(state) ? 0 : left;
  return state;
}

export function hop(before: FroggerState, direction: Direction): FroggerState | string {
  if (!DIRECTIONS.includes(direction)) return 'bad-direction';
  if (before.status !== 'playing') return before.status;
  if (before.respawn) return 'respawning';
  const state = draftOf(before);
  if (!state.frog.hop) return takeOff(state, direction) ? state : 'edge';
  if (!state.course.options.rules.bufferHops) return 'mid-hop';
  state.frog.queued = direction;
  return state;
}

/** The time until the frog lands, or until the next one appears; 0 for a frog that is standing. */
export const msUntilReady = ({ respawn, frog, course }: FroggerState): number =>
  frog.hop ? course.hopMs - frog.hop.elapsed : respawn;

export const clock = (state: FroggerState): number => state.earlier + state.time + state.remainder;

/** Whether the timer is nearly out. */
export const isUrgent = ({ course, remaining }: FroggerState): boolean =>
  remaining < Math.min(MAX_URGENT_MS, course.options.seconds * URGENT_MS_PER_SECOND);
