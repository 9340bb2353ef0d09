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

export type GuardSpec = StaticSpec | RotatingSpec | BlinkingSpec | PatrollingSpec;
export type GuardType = GuardSpec['type'];

export interface NinjaLevel {
  name: string;
  briefing?: string;
  /** A string of tiles for each row. */
  map: string[];
  guards: GuardSpec[];
}

/** What the player does with a turn. */
export type NinjaTurn = { kind: 'move'; direction: Direction } | { kind: 'wait' };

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
  /** Where the run starts, from 1. */
  level: number;
  /** An endless run is won after this many levels. */
  nights?: number;
  lives: number;
  practice: boolean;
  /** A host's own levels. */
  levels?: NinjaLevel[];
}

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
  tuning: NinjaTuning;
}

export type NinjaStatus = 'playing' | 'caught' | 'level-complete' | 'won' | 'game-over';

/** Where a guard is on some turn, and where its lamp would shine. */
export interface GuardPose extends Position {
  facing: Direction;
  rays: Direction[];
}

export interface NinjaState {
  status: NinjaStatus;
  /** The level's number, from 1. */
  level: number;
  name: string;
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
  outlook: Record<Direction | 'wait', 'safe' | 'caught' | 'blocked'>;
  /** The index of the guard that has caught the player. */
  caughtBy: number | null;
  /** After a `hint`: the first turn of a shortest win from here, or `undo` if the solver finds none. */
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
