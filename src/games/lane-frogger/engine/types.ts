// Courses and play. Times are in milliseconds unless a name says seconds, and rows count from 0 at the start.
import type { Difficulty } from '../../../core/options.js';
import type { Seed } from '../../../core/random.js';
import type { Advance, Direction, Timeline } from '../../../core/types.js';
import type { Player } from '../../../scoring/index.js';
import type { ArcadeCause, FroggerBoard, FroggerCause, FroggerEdges, FroggerKind } from './boardTypes.js';
import type { FroggerPlace, FroggerRules, FroggerRulesInput } from './boardTypes.js';
import type { LaneField, LaneItem, LanePhase } from './lanes.js';

export type FroggerMode = 'arcade' | 'tour' | 'endless';

export type FroggerTwist = 'none' | 'fog' | 'rush-hour' | 'flood';

export type FroggerOptions = {
  seed: Seed;
  /** `arcade` unless set. The other two bring their own boards, rules and timers. */
  mode?: FroggerMode;
  /** What is different about an endless road. `daily` lets the seed choose, and is the default if that is a date. */
  twist?: FroggerTwist | 'daily';
  /** Multiplies speeds by 0.8, 1 or 1.13, and picks tuned counts and gaps. `medium` unless set. */
  difficulty?: Difficulty;
  /** The first level, 1 to `rules.levels`, or the board of the tour. */
  level?: number;
  /** 1 to 9; 3 unless set, but 1 on an endless road whose seed is no date. */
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
  /** Left out for `arcade`. */
  mode?: Exclude<FroggerMode, 'arcade'>;
  twist?: FroggerTwist | 'daily';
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
  /** A railway or a street is a `road` here, and ice or a tide a `river`: the rest is in their lanes. */
  rows: { kind: 'safe' | 'road' | 'river' | 'home'; name: string; edges: FroggerEdges; place?: FroggerPlace }[];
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
  messages: Record<ArcadeCause, string> & Partial<Record<FroggerCause, string>>;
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
  /** On the tour, the time to beat for a star. */
  parMs?: number;
  /** On an endless road, the course is the few stretches round the frog. */
  endless?: {
    twist: FroggerTwist;
    /** The number of `rows[0]`. */
    firstRow: number;
    stretches: Stretch[];
  };
};

/** A verge and the lanes above it, up to the next verge. */
export type Stretch = {
  /** Its place on the road, from 0. */
  index: number;
  /** The row of its verge. */
  row: number;
  /** Which of the layouts that the seed offers was the first to be proven and fair. */
  draw: number;
};

/** How far a run on an endless road has come. */
export type Journey = {
  /** The `draw` of every stretch so far, a digit each. */
  draws: string;
  /** The storm's edge was on this row at `since`, and climbs `pace` rows a second. */
  storm: { row: number; since: number; pace: number };
  /** How far each lost frog came. */
  distances: number[];
  /** When, on the run's clock, the frog that came furthest set out. */
  furthestFrom: number;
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
  /** How long it has stood on ice since it landed. */
  stood?: number;
};

export type PointSource = 'hop' | 'bay' | 'second' | 'fly' | 'lady' | 'clear' | 'combo';

export type FroggerState = {
  /** This level's definition, with lane speeds as `homeSpeedUp` has left them. */
  course: FroggerDefinition;
  /** Whole ticks since the level began or, on an endless road, since this frog set out. */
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
  /** The furthest that the run has come, in rows, a bay counting as all of them, and when. It is for results, and is in no snapshot. */
  progress?: { rows: number; ms: number };
  journey?: Journey;
};

export type FroggerAction =
  | Advance
  /** On an endless road the engine adds the `draw` of a stretch that this hop brings near. */
  | { kind: 'hop'; direction: Direction; draw?: number }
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
