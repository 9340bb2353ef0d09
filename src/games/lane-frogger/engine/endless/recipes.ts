// What each place's stretches are made of. Saves hold only a stretch's draw, so a change here is a change of rules.
import { lerp, range } from '../../../../core/math.js';
import type { Random } from '../../../../core/random.js';
import type { FroggerPlace, FroggerRow } from '../boardTypes.js';
import { DIVE, ice, rail, street, tide } from '../modeParts.js';
import { lane, river, road } from '../classic.js';
import type { FroggerTwist } from '../types.js';

/** What a lane is made from. */
export interface Mood {
  random: Random;
  /** How hard it is to be, from 0 to 1. */
  heat: number;
  /** 1 for rightwards, and -1 for leftwards. */
  way: number;
  twist: FroggerTwist;
}

type LaneRecipe = (mood: Mood) => FroggerRow;

/** Lanes of one kind differ in speed by up to this share, either way. */
const SPEED_SPREAD = 0.25;
/** The cells over which a lane's pieces are spread. */
const LOOP_CELLS = 15;
/** In rush hour, this share of the room between vehicles is left. */
const RUSH_GAP = 0.72;

const speedIn = ({ random, heat, way }: Mood, gentle: number, fierce: number) =>
  way * lerp(gentle, fierce, heat) * (1 + SPEED_SPREAD * (2 * random.next() - 1));

const countFor = (length: number, gap: number) => Math.ceil(LOOP_CELLS / (length + gap));

const traffic =
  (kinds: string[], length: number, pace = 1): LaneRecipe =>
  (mood) => {
    const gap = lerp(5, 3.6, mood.heat) * (mood.twist === 'rush-hour' ? RUSH_GAP : 1) * pace;
    return road(speedIn(mood, 1.3, 3.6) * pace, kinds, length, countFor(length, gap), { gap });
  };

function floating(mood: Mood, kind: string, lengths: number[]) {
  const shortest = Math.min(...lengths);
  const gap = lerp(1, 2, mood.heat);
  return lane(speedIn(mood, 0.8, 2.2), kind, lengths, countFor(shortest, gap), { gap });
}

const lengthsAt = ({ heat }: Mood) => (heat < 0.45 ? [3, 4] : [2, 3]);

const afloat =
  (kind: string): LaneRecipe =>
  (mood) => ({ kind: 'river', lane: floating(mood, kind, lengthsAt(mood)) });

const turtles: LaneRecipe = (mood) => {
  const divers = Math.floor(mood.heat * 5);
  return river(speedIn(mood, 0.8, 2), 'turtle', 3, 4, { gap: lerp(1, 1.8, mood.heat), divers, dive: DIVE });
};

// Every timing below fits a whole number of times into the road's period.

const lights: LaneRecipe = (mood) =>
  street(mood.way * lerp(2.7, 4.2, mood.heat), ['car', 'taxi'], lerp(2.4, 1.6, mood.heat), { green: 3, red: 3 });

const trains =
  (kind: string): LaneRecipe =>
  ({ random, heat, way }) => {
    const every = random.pick(heat < 0.4 ? [6, 9] : [4, 4.5, 6]);
    return rail(way * lerp(9, 15, heat), kind, random.pick([6, 8, 10]), { every });
  };

const floes: LaneRecipe = (mood) => ice(floating(mood, 'floe', lengthsAt(mood)), { holds: lerp(3, 1.2, mood.heat) });

const boats: LaneRecipe = (mood) =>
  tide(floating(mood, 'boat', lengthsAt(mood)), { turn: mood.random.pick([3, 4.5]), offset: mood.random.below(6) });

const cars = traffic(['car', 'taxi'], 1.25);
const bikes = traffic(['bike'], 1, 1.15);
const buses = traffic(['bus'], 2.5, 0.9);
const trucks = traffic(['truck'], 2);
const forklifts = traffic(['forklift'], 1.25, 0.9);
const ploughs = traffic(['plough'], 2, 0.9);
const sledges = traffic(['sledge'], 1.25, 1.15);

/** A stretch draws each of its lanes from one of these lists. */
const THEMES: Record<FroggerPlace, Record<'roads' | 'own' | 'waters', LaneRecipe[]>> = {
  town: { roads: [cars, cars, bikes, buses], own: [lights], waters: [afloat('log'), turtles] },
  railway: {
    roads: [trucks, cars, trains('freight')],
    own: [trains('train'), trains('freight')],
    waters: [afloat('raft'), afloat('log')],
  },
  harbour: { roads: [forklifts, trucks], own: [boats], waters: [afloat('barge'), turtles, boats] },
  winter: { roads: [ploughs, sledges, trains('train')], own: [floes], waters: [afloat('log'), floes] },
};

/** The themes of a place's stretches, in turn. */
const TURNS: Record<FroggerTwist, ('roads' | 'own' | 'waters')[]> = {
  none: ['roads', 'own', 'waters', 'own'],
  fog: ['roads', 'own', 'waters', 'own'],
  'rush-hour': ['roads', 'roads', 'own', 'roads'],
  flood: ['waters', 'waters', 'own', 'waters'],
};

export const STRETCHES_PER_PLACE = TURNS.none.length;

/** Lights hold up all the lanes of a street at once, so more of them only make it longer. */
const MAX_STREET_LANES = 3;

/** The lanes of a place's stretch number `turn`. Neighbours run opposite ways. */
export function lanesFor(place: FroggerPlace, turn: number, mood: Omit<Mood, 'way'>): FroggerRow[] {
  const { random, heat, twist } = mood;
  const recipes = THEMES[place][TURNS[twist][turn]];
  const wanted = Math.floor(lerp(2, 6, heat) + random.next());
  const count = recipes.includes(lights) ? Math.min(wanted, MAX_STREET_LANES) : wanted;
  const first = random.pick([1, -1]);
  return range(count).map((i) => random.pick(recipes)({ ...mood, way: i % 2 ? -first : first }));
}
