import type { Difficulty } from '../../../core/options.js';
import type { Seed } from '../../../core/random.js';
import type { Advance, Direction, Timeline } from '../../../core/types.js';

/** From the top left, counting from 0. */
export interface Position {
  row: number;
  col: number;
}

interface BaseSpec extends Position {
  /** The number of the lever that switches this guard's lamp. */
  lever?: number;
  /** The lamp starts switched off. */
  dark?: boolean;
}

export interface StaticSpec extends BaseSpec {
  type: 'static';
  facing: Direction;
  /** How many cells the ray reaches. Unset, it runs until something stops it. */
  range?: number;
}

export interface RotatingSpec extends BaseSpec {
  type: 'rotating';
  facing: Direction;
  range?: number;
  /** `right`, the default, is clockwise. */
  turn?: 'left' | 'right';
}

export interface BlinkingSpec extends BaseSpec {
  type: 'blinking';
  /** Turns from one lighting up to the next; 2 unless set. */
  period?: number;
  /** How many of them are lit; half, rounded down, unless set. */
  on?: number;
  /** Turns that the guard has already had when the level starts. */
  phase?: number;
  /** 2 unless set. */
  range?: number;
}

export interface PatrollingSpec extends BaseSpec {
  type: 'patrolling';
  /** Steps as the letters U, R, D and L. A route that ends where it began is a loop; any other is walked to and fro. */
  route: string;
  phase?: number;
}

export interface HoundSpec extends Position {
  type: 'hound';
  /** How many cells it sees along its row and column; 3 unless set. */
  range?: number;
  /** It has no lamp to switch. */
  lever?: never;
  dark?: never;
}

export type GuardSpec = StaticSpec | RotatingSpec | BlinkingSpec | PatrollingSpec | HoundSpec;
export type GuardType = GuardSpec['type'];

export interface NinjaLevel {
  name: string;
  briefing?: string;
  /** A string of tiles for each row. */
  map: string[];
  guards: GuardSpec[];
}

export interface NinjaChapter {
  name: string;
  levels: NinjaLevel[];
}

export type Mechanic = 'lever' | 'key' | 'crate' | 'grass' | 'mirror' | 'pebble' | 'slide' | 'hound' | 'plank';
/** Generated levels have no crate, which would make generating much slower. */
export type NightMechanic = Exclude<Mechanic, 'crate'>;

/** What the player does with a turn. */
export type NinjaTurn =
  { kind: 'move'; direction: Direction } | { kind: 'wait' } | { kind: 'throw'; direction: Direction };

export type NinjaAction =
  | NinjaTurn
  | { kind: 'undo' | 'redo' | 'restart' | 'hint' }
  /** In an endless run it may carry the level; the engine fills in `par`. */
  | { kind: 'next-level'; level?: NinjaLevel; par?: number }
  | Advance;

export type NinjaMode = 'campaign' | 'endless';

export interface NinjaOptions {
  seed: Seed;
  mode: NinjaMode;
  difficulty: Difficulty;
  /** 2 or 3. The first chapter is left unset, as it was before there were others. */
  chapter?: number;
  /** Each generated level is harder than the last. */
  rising?: boolean;
  /** The mechanic that every generated level turns on. */
  mechanic?: NightMechanic;
  /** Where the run starts, from 1. */
  level: number;
  /** An endless run is won after this many levels. */
  nights?: number;
  lives: number;
  practice: boolean;
  /** A host's own levels. */
  levels?: NinjaLevel[];
}

/** What decides the levels of an endless run. */
export type NightOptions = Pick<NinjaOptions, 'seed' | 'difficulty' | 'chapter' | 'rising' | 'mechanic'>;

export interface NinjaTuning {
  /** Points for each move of a level's par. */
  parPoints: number;
  starPoints: number;
  /** The most moves for two stars, as a percentage of par. */
  twoStars: number;
  /** Levels in a row, uncaught, at which x2, x3 and so on start. */
  comboSteps: number[];
}

export interface NinjaDefinition extends Omit<NinjaOptions, 'mode' | 'levels'> {
  /** Whether generated levels follow the last of `levels`. */
  endless: boolean;
  /** Whether `levels` are a host's own. */
  custom: boolean;
  levels: NinjaLevel[];
  /** The length of each level's shortest win. */
  pars: number[];
  /** The same for a win with its carrot, or `null` for a level without one. Unset if none has one. */
  carrotPars?: (number | null)[];
  tuning: NinjaTuning;
}

export type NinjaStatus = 'playing' | 'caught' | 'level-complete' | 'won' | 'game-over';

/** Where a guard is on some turn, and where its lamp would shine. */
export interface GuardPose extends Position {
  facing: Direction;
  rays: Direction[];
}

export type Outlook = 'safe' | 'caught' | 'blocked';

/** What the state also has on a level with a carrot, or with a mechanic of the later chapters. */
export interface LaterState {
  /** The shortest win with the carrot; `null` on a level without one. */
  carrotPar: number | null;
  hasCarrot: boolean;
  /** How many pebbles the rabbit holds. */
  pebbles: number;
  /** Where a thrown pebble rattles, and for how many turns after this one. */
  noise: (Position & { turns: number }) | null;
  /** Whether the hound is after the rabbit. */
  chased: boolean;
  /** The mirrors that are turned, the planks that have fallen, and the pebbles and carrot that were taken. */
  changed: Position[];
  /** What each throw would come to. */
  throws: Record<Direction, Outlook>;
}

export interface NinjaState extends Partial<LaterState> {
  status: NinjaStatus;
  /** The level's number, from 1. */
  level: number;
  name: string;
  /** The level's tiles as they were at its start. */
  map: string[];
  par: number;
  /** Turns from the level's start to here; undo takes them back. */
  moves: number;
  lives: number;
  player: Position;
  /** `rays` is empty while a lamp is off. */
  guards: (GuardPose & { type: GuardType })[];
  crate: Position | null;
  hasKey: boolean;
  doorOpen: boolean;
  /** The numbers of the levers that are pulled. */
  levers: number[];
  light: Position[];
  /** The light after a wait. */
  nextLight: Position[];
  /** What each turn would come to. */
  outlook: Record<Direction | 'wait', Outlook>;
  /** The index of the guard that has caught the player. */
  caughtBy: number | null;
  /** After a `hint`: the first turn of a shortest win from here, `undo` if there is none, or `null` past the search's limit. */
  hint: NinjaTurn | { kind: 'undo' } | null;
  /** This level's stars, once it is cleared. */
  stars: number;
  canUndo: boolean;
  canRedo: boolean;
  score: number;
  /** Levels cleared in a row without a capture. */
  combo: number;
  assisted: boolean;
  elapsedMs: number;
}

export type NinjaTimeline = Timeline<NinjaDefinition, NinjaState, NinjaAction>;
