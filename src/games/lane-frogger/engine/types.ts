// Courses and play. Times are in milliseconds unless a name says seconds, and rows count from 0 at the start.
import type { Difficulty } from '../../../core/options.js';
import type { Seed } from '../../../core/random.js';
import type { Advance, Direction, Timeline } from '../../../core/types.js';
import type { Player } from '../../../scoring/index.js';
import type { FroggerBoard, FroggerCause, FroggerEdges, FroggerKind } from './boardTypes.js';
import type { FroggerRow, FroggerRules, FroggerRulesInput } from './boardTypes.js';
import type { LaneField, LaneItem, LanePhase } from './lanes.js';

export type FroggerOptions = {
  seed: Seed;
  /** Multiplies speeds by 0.8, 1 or 1.13, and picks tuned counts and gaps. `medium` unless set. */
  difficulty?: Difficulty;
  /** The first level, 1 to `rules.levels`. */
  level?: number;
  /** 1 to 9; 3 unless set. */
  lives?: number;
  /** The timer, 10 to 300, or 0 for none; 60 unless set. */
  seconds?: number;
  /** Seconds that a diver stays up, 3 to 12; 5 unless set. */
  turtleSurface?: number;
  /** Seconds that a diver stays under, 0.6 to 2; 1.1 unless set. */
  turtleUnderwater?: number;
  preset?: 'classic' | 'curb-hopper';
  /** Takes the place of the preset's board. */
  board?: FroggerBoard;
  /** Merged over the preset's rules. */
  rules?: FroggerRulesInput;
  /** New furthest rows and bays build a multiplier. */
  combo?: boolean;
  /** Marks the run as assisted, and gives the element's player rewind and hints. */
  practice?: boolean;
};

/** Options with the defaults and the preset filled in. */
export type FroggerSettings = {
  seed: Seed;
  difficulty: Difficulty;
  level: number;
  lives: number;
  seconds: number;
  turtleSurface: number;
  turtleUnderwater: number;
  board: FroggerBoard;
  rules: FroggerRules;
  combo?: boolean;
  practice?: boolean;
};

/** A board with every seeded choice made. */
export type FroggerLayout = {
  rows: { kind: FroggerRow['kind']; name: string; edges: FroggerEdges }[];
  field: LaneField;
  road: { row: number; lane: string }[];
  river: { row: number; lane: string }[];
  hazards: { row: number; lane: string }[];
  kinds: Record<string, FroggerKind>;
  /** The centre of each bay. */
  homes: number[];
  between: string;
  start: number;
  fly: { kinds: string[]; period: number; active: number } | null;
  homeCroc: { kind: string; period: number; active: number } | null;
  lady: { lane: string; item: string; kind: string; period: number; active: number } | null;
  /** An empty one is made from the kind that killed. */
  messages: Record<FroggerCause, string>;
};

/** One level's course. */
export type FroggerDefinition = FroggerLayout & {
  /** Which of the eight formations this is. */
  attempt: number;
  options: FroggerSettings;
  hopMs: number;
  radius: number;
  /** The wait after a death. */
  respawnMs: number;
  /** The scoring kit's settings, for the `combo` option. */
  combo: { window: number; steps: number[] };
};

export type FrogHop = {
  fromX: number;
  fromRow: number;
  toX: number;
  toRow: number;
  elapsed: number;
  direction: Direction;
  /** The speed kept from a platform, in cells a second. */
  carry: number;
  /** The cells that this speed has added so far. */
  drift: number;
};

export type Frog = {
  /** The centre. */
  x: number;
  /** Fractional during a hop. */
  row: number;
  facing: Direction;
  hop: FrogHop | null;
  escort: boolean;
  /** The speed of its footing, in cells a second. */
  ride: number;
  queued: Direction | null;
};

export type PointSource = 'hop' | 'bay' | 'second' | 'fly' | 'lady' | 'clear' | 'combo';

export type FroggerState = {
  /** This level's definition, with lane speeds as `homeSpeedUp` has left them. */
  course: FroggerDefinition;
  /** Whole ticks since the level began. */
  time: number;
  /** What has been taken in towards the next tick. */
  remainder: number;
  /** On the timer; always 0 without one. */
  remaining: number;
  /** A lost frog stays where it fell until `respawn` runs out. */
  frog: Frog;
  lives: number;
  score: number;
  homes: boolean[];
  status: 'playing' | 'level-complete' | 'won' | 'game-over';
  /** The wait for the next frog. */
  respawn: number;
  deaths: number;
  flies: number;
  escorts: number;
  /** Whether the extra life has been given. */
  extraLife: boolean;
  /** The escort's period, from 0, in which she was last picked up; -1 for none. */
  ladyTaken: number;
  /** The same for the insect. */
  flyTaken: number;
  /** The latest news, in English. */
  message: string;
  lastDeath: string;
  lastCause: FroggerCause | '';
  /** The index of the bay last filled on this level. */
  lastHome: number | null;
  /** The highest row that this frog has landed on. */
  best: number;
  /** The kind of piece behind the last death, if there was one. */
  lastKind: string;
  /** The time spent on earlier levels. */
  earlier: number;
  /** Bays filled on all levels. */
  bays: number;
  /** The score by source. `combo` is what multipliers added. */
  points: Record<PointSource, number>;
  /** The scoring kit's player, with the `combo` option. */
  combo: Player | null;
};

export type FroggerAction =
  | Advance
  | { kind: 'hop'; direction: Direction }
  /** Without a definition, one is generated. `null` says that the next level cannot be won, and ends the game. */
  | { kind: 'next-level'; definition?: FroggerDefinition | null };

export type FroggerObject = LaneItem & {
  lane: string;
  row: number;
  phase: LanePhase;
  /** Cells a second; negative is leftwards. */
  speed: number;
  role: 'vehicle' | 'platform' | 'hazard';
  parts: number;
};

export type FroggerGame = Timeline<FroggerDefinition, FroggerState, FroggerAction> & {
  hint(): { action: FroggerAction | null; reason: string };
};

export type FroggerSearchError = Error & {
  /** The highest row that any route landed on. */
  furthest: number;
  /** The highest row where a frog lived for the length of a hop. */
  stood: number;
};

export interface FroggerTypes {
  options: FroggerSettings;
  definition: FroggerDefinition;
  sim: FroggerState;
  state: FroggerState;
  action: FroggerAction;
}
