// A match in progress as the view reads it, under any version of the rules. It never leaves the package.
// Unlike a state, it measures from the CENTRE SPOT: x to the right, y down, z up, in the pitch's units and seconds.
// To draw between steps, blend `px` towards `x` by `stepPart(sim)`; see readings.ts for that and other helpers.
import type {
  Both,
  MatchAction,
  MatchDefinition,
  MatchEvent,
  MatchSettings,
  MatchState,
  Phase,
  Pitch,
  PlayerSheet,
  Role,
  TeamId,
  TeamSheet,
  TeamStats,
} from './types.js';

export interface Point {
  x: number;
  y: number;
}

export interface Body extends Point {
  /** The place one step ago. After a cut to a restart it equals the new place. */
  px: number;
  py: number;
  vx: number;
  vy: number;
}

export interface Ball extends Body {
  /** The height of its underside. */
  z: number;
  pz: number;
  vz: number;
}

/** `run` also covers standing. */
export type Pose = 'run' | 'kick' | 'header' | 'tackle' | 'dive' | 'fallen' | 'throw' | 'celebrate';

export interface Player extends Body {
  side: Side;
  /** Name and number. A substitute takes over the `Player`, with a new sheet. */
  sheet: PlayerSheet;
  role: Role;
  /** Facing, of length 1. In a dive, the way that he dives. */
  fx: number;
  fy: number;
  topSpeed: number;
  /** From 1 down towards 0. */
  stamina: number;
  /** The last pose, which lasts from `poseAt` to `poseUntil` in `sim.time`; after that he runs. */
  pose: Pose;
  poseAt: number;
  poseUntil: number;
}

/** What a person is doing with the stick and buttons. */
export interface Pad extends Point {
  /** A bit for each held button. */
  held: number;
  /** The power of the shot being gathered, from 0 to 1. */
  charge: number;
}

/** Completed passes, by the eleven places of the formation. */
export interface PassNetwork {
  /** From place `i` to place `j` at `i * 11 + j`. */
  counts: number[];
  /** For each place: how many passes it made or took, and the sums of where, as if the side attacked to the right. */
  touches: number[];
  sumX: number[];
  sumY: number[];
}

/** A substitution that waits for a stoppage. */
export interface Change {
  readonly off: PlayerSheet;
  readonly on: PlayerSheet;
}

export interface Side {
  id: TeamId;
  /** Name, kit colours and the rest. */
  team: TeamSheet;
  rival: Side;
  /** 1 if it attacks to the right, else -1. */
  dir: number;
  goals: number;
  /** Running totals: `possession` is in seconds and `outfieldKm` in pitch units. `statsOf` gives the public form. */
  totals: TeamStats;
  /** Rules 1 keep none. */
  network?: PassNetwork;
  /** Those on the pitch, the keeper first. */
  squad: Player[];
  /** Whether a person plays this side, whom that person steers, and how. */
  human: boolean;
  steered: Player | null;
  pad: Pad;
  /** Whether a person gives its orders. Before rules 3 nobody does. */
  managed?: boolean;
}

export interface Sim {
  definition: MatchDefinition;
  pitch: Pitch;
  /** Whole milliseconds taken in, steps made, and those steps in seconds. A step lasts `1 / pitch.hz`. */
  ms: number;
  tick: number;
  time: number;
  /** Seconds on the match clock, which starts each period where the one before was due to end. */
  clock: number;
  /** 3 and 4 are extra time. */
  half: number;
  /** Seconds added to this half; 0 until its time is up. */
  addedTime: number;
  phase: Phase;
  /** The `time` at which the phase began. */
  phaseAt: number;
  /** The restart cannot score until a second player has touched the ball. */
  indirect?: boolean;
  /** Whether each kick of the shoot-out scored, once one has begun. */
  shootOut?: Both<readonly boolean[]> | null;
  /** Home, then away. */
  sides: Side[];
  /** Those on the pitch, home first. A player who is sent off leaves the list. */
  players: Player[];
  ball: Ball;
  /** Who has the ball at his feet or in his hands. */
  carrier: Player | null;
  /** The carrier holds it: a keeper, or the taker of a throw-in. */
  inHands: boolean;
  /** Who touched the ball last. At a restart it is the taker, and after a goal the scorer. */
  toucher: Player;
  /** The side that had the ball last, has the restart, or has just scored. */
  attack: Side;
  /** A shot on its way. */
  shot: { readonly struckAt: number } | null;
  /** Only ever added to; an event never changes. */
  events: MatchEvent[];
}

export interface FootballTypes {
  options: MatchSettings;
  definition: MatchDefinition;
  sim: Sim;
  state: MatchState;
  action: MatchAction;
}
