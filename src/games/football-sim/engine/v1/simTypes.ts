// The live sim, which the view reads in place and the rules change in place. It never leaves the package.
// Unlike a state, it measures from the CENTRE SPOT: x to the right, y down, z up, in the pitch's units and seconds.
// To draw between steps, blend `px` towards `x` by `stepPart(sim)`; see readings.ts for that and other helpers.
import type { Random } from '../../../../core/random.js';
import type { Tuning } from './presets.js';
import type {
  Button,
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
  /** From 1 down towards 0. */
  stamina: number;
  booked: boolean;
  /** The last pose, which lasts from `poseAt` to `poseUntil` in `sim.time`; after that he runs. */
  pose: Pose;
  poseAt: number;
  poseUntil: number;

  // The rest is the engine's own.
  /** His place in the formation: 0 (back line) to 1 (front line), and -1 (left) to 1 (right). */
  depth: number;
  lane: number;
  /** Where he is going, and how fast. */
  tx: number;
  ty: number;
  effort: number;
  /** The open spot that he has chosen, as an offset from his place in the shape. */
  ox: number;
  oy: number;
  topSpeed: number;
  acceleration: number;
  /** Abilities as the play uses them: 0 for a rating of 70, and 1 for each 30 points more. */
  passSkill: number;
  shotSkill: number;
  tackleSkill: number;
  keepSkill: number;
  /** When he next looks for an open spot, ends a run in behind, may touch the ball, and may steer. */
  lookAt: number;
  runUntil: number;
  busyUntil: number;
  downUntil: number;
  /** He stood offside when a team-mate last played the ball. */
  flagged: boolean;
  marked: boolean;
}

/** What a person is doing with the stick and buttons. */
export interface Pad extends Point {
  /** A bit for each held button. */
  held: number;
  /** The power of the shot being gathered, from 0 to 1. */
  charge: number;
  /** A press that waits, until `wishUntil`, for the ball to arrive. */
  wish: Button | null;
  wishUntil: number;
  /** Automatic switching leaves the choice alone until then. */
  keepUntil: number;
  /** When the person last did anything. */
  usedAt: number;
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
  /** Those on the pitch, the keeper first. */
  squad: Player[];
  /** Whether a person plays this side, whom that person steers, and how. */
  human: boolean;
  steered: Player | null;
  pad: Pad;

  // The rest is the engine's own.
  /** Substitutes who may yet come on. */
  bench: PlayerSheet[];
  /** What the difficulty adds to every skill. */
  edge: number;
  /** The one player who goes for the ball or presses its carrier. */
  chaser: Player | null;
  /** Eases from 0 (defending) to 1 (attacking). */
  stance: number;
  /** How far forward its players may stand without being offside. */
  offsideLine: number;
}

/** A shot on its way. */
export interface Shot {
  readonly details: Pick<MatchEvent, 'x' | 'y' | 'xg' | 'how'>;
  readonly onTarget: boolean;
  readonly struckAt: number;
}

export interface Sim {
  definition: MatchDefinition;
  pitch: Pitch;
  /** Whole milliseconds taken in, steps made, and those steps in seconds. A step lasts `1 / pitch.hz`. */
  ms: number;
  tick: number;
  time: number;
  /** Seconds on the match clock, which starts the second half at half of `definition.minutes`. */
  clock: number;
  half: number;
  /** Seconds added to this half; 0 until its time is up. */
  addedTime: number;
  phase: Phase;
  /** The `time` at which the phase began, and before which it will not end. */
  phaseAt: number;
  phaseUntil: number;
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
  /** Whom a pass on its way is meant for. */
  receiver: Player | null;
  shot: Shot | null;
  /** Only ever added to; an event never changes. */
  events: MatchEvent[];
  /** Where the restart is taken. In open play, the place that the teams form around. */
  spot: Point;

  // The rest is the engine's own.
  tuning: Tuning;
  random: Random;
  /** A pass that counts is on its way. */
  passing: boolean;
  /** When the carrier got the ball, when he next decides, and when the teams next think. */
  heldAt: number;
  decideAt: number;
  thinkAt: number;
  /** Until then the teams stay packed in the box for a set piece. */
  packedUntil: number;
  /** In classic: the place near which the ball has stayed, and since when. */
  scrumX: number;
  scrumY: number;
  scrumAt: number;
  /** Seconds of this half with the ball dead. */
  deadTime: number;
}

export interface FootballTypes {
  options: MatchSettings;
  definition: MatchDefinition;
  sim: Sim;
  state: MatchState;
  action: MatchAction;
}
