// The live match, which the rules change in place. simTypes.ts describes the fields that the view also reads.
// These are classes so that every copy has the same hidden class: with spread copies a step takes three times as long.
import { deriveSeed, Random } from '../../../../core/random.js';

import type * as View from '../simTypes.js';
import type { Tuning } from '../tuning.js';
import type { Job } from '../teams/formation.js';
import type {
  Approach,
  Both,
  Button,
  MatchDefinition,
  MatchEvent,
  Offence,
  Phase,
  Pitch,
  PlayerSheet,
  Role,
  ShotOutcome,
  Tactics,
  TeamId,
  TeamSheet,
  TeamStats,
} from '../types.js';
import { VERSIONS, type Features, type Version } from '../versions.js';

export const TEAM_SIZE = 11;

export class Ball implements View.Ball {
  x = 0;
  y = 0;
  z = 0;
  px = 0;
  py = 0;
  pz = 0;
  vx = 0;
  vy = 0;
  vz = 0;
}

export class Player implements View.Player {
  x = 0;
  y = 0;
  px = 0;
  py = 0;
  vx = 0;
  vy = 0;
  fx = 1;
  fy = 0;
  /** Where he is going, and how fast. */
  tx = 0;
  ty = 0;
  effort = 0;
  topSpeed = 0;
  stamina = 1;
  pose: View.Pose = 'run';
  poseAt = 0;
  poseUntil = 0;

  /** His place in the formation; see `Place`. */
  place = 0;
  role: Role = 'forward';
  job: Job = 'striker';
  depth = 0;
  lane = 0;
  noHolder = false;
  /** Abilities as the play uses them: 0 for a rating of 70. */
  passing = 0;
  shooting = 0;
  tackling = 0;
  keeping = 0;
  /** The skill that a substitute gains from coming on against tired legs. */
  lift = 0;

  /** The open spot that he has chosen, as an offset from his place in the shape, and when he next looks for one. */
  roamX = 0;
  roamY = 0;
  lookAt = 0;
  /** When he ends a forward run, may next touch the ball, and is back on his feet. */
  runUntil = 0;
  busyUntil = 0;
  downUntil = 0;
  /** He stood offside when a team-mate last played the ball. */
  offside = false;
  marked = false;
  fouls = 0;
  booked = false;
  /** A yellow card waits for the next stoppage. */
  cardDue = false;
  injured = false;

  constructor(
    public side: Side,
    public sheet: PlayerSheet,
  ) {}
}

export class Pad implements View.Pad {
  x = 0;
  y = 0;
  held = 0;
  charge = 0;
  /** A press that waits, until `queuedUntil`, for the ball to arrive. */
  queued: Button | null = null;
  queuedUntil = 0;
  /** Automatic switching leaves the choice alone until then. */
  switchAt = 0;
  /** When the person last did anything. */
  usedAt = 0;
}

/** The tactics of the moment. See realistic/plan.ts. */
export class Plan {
  /** From -1 (protecting a lead) to 1 (chasing the match). */
  urgency = 0;
  pressing = 0;
  directness = 0;
  /** Metres further up than usual. */
  height = 0;
  /** From -1 (the wary opening) to 1 (the last minutes), for both sides alike. */
  abandon = 0;
  /** From about -1 to 1: how well its way of passing suits the opponents' way of defending. */
  ease = 0;
  /** From 0 to 1: how far it sits back, with the play in front of it. */
  cover = 0;
  /** From 0 to 1: how far it goes all out, squeezing up and playing directly at once. */
  commitment = 0;
  /** From 0 to 1: how far the opponents' pressing hurries it in its own half. */
  harried = 0;
}

const zeros = (count: number) => new Array<number>(count).fill(0);

export class Side implements View.Side {
  rival: Side = this;
  team: TeamSheet;
  dir: number;
  human: boolean;
  managed: boolean;
  formation: string;
  tactics: Tactics;
  approach: Approach = 'usual';
  goals = 0;
  // prettier-ignore
  totals: TeamStats = {
    shots: 0, shotsOnTarget: 0, corners: 0, fouls: 0, yellowCards: 0, redCards: 0, offsides: 0,
    throwIns: 0, goalKicks: 0, passes: 0, passesCompleted: 0, possession: 0, xg: 0, outfieldKm: 0,
  };
  network = {
    counts: zeros(TEAM_SIZE * TEAM_SIZE),
    touches: zeros(TEAM_SIZE),
    sumX: zeros(TEAM_SIZE),
    sumY: zeros(TEAM_SIZE),
  };
  squad: Player[] = [];
  steered: Player | null = null;
  pad = new Pad();
  plan = new Plan();

  /** Substitutes who may yet come on, and how many have. */
  bench: readonly PlayerSheet[];
  substitutions = 0;
  pending: readonly View.Change[] = [];
  /** What the difficulty, playing at home and the day's form add to every skill. */
  edge = 0;
  /** The mean skill of the starters. */
  quality = 0;
  /** The one player who goes for the ball or presses its carrier. */
  chaser: Player | null = null;
  /** Eases from 0 (defending) to 1 (attacking). */
  stance = 0;
  /** How far forward its players may stand without being offside. */
  offsideLine = 0;

  constructor(
    { teams, control, manage }: MatchDefinition,
    public id: TeamId,
    readonly features: Features,
  ) {
    this.team = teams[id];
    this.dir = id === 'home' ? 1 : -1;
    this.human = control === id || control === 'both';
    this.managed = features.managers && (this.human || manage === id);
    this.formation = this.team.formation;
    this.tactics = this.team.tactics;
    this.bench = this.team.players.slice(TEAM_SIZE);
  }

  get keeper(): Player {
    return this.squad[0];
  }
}

/** A shot on its way. It is replaced, never changed, so copies of a match may share it. */
export interface Shot {
  readonly details: View.Point & { xg: number; how: NonNullable<MatchEvent['how']> };
  readonly struckAt: number;
  /** What it counts as unless it goes in. */
  readonly outcome: ShotOutcome;
  /** It was going wide when an opponent touched it, so a goal would be his own. */
  readonly diverted: boolean;
}

/** A foul that the referee has yet to whistle for or wave away. */
export interface Advantage extends Readonly<View.Point> {
  readonly offence: Offence;
  readonly until: number;
}

/** How a restart is to be played: to feet, into the box, far upfield, or at goal. */
export type Routine = 'short' | 'cross' | 'long' | 'shot';

/** How a preset is played. */
export interface Play {
  kickOff(match: Match, side: Side): void;
  step(match: Match): void;
  /** In the realistic preset, how a person plays, and what a match has only if it is a knockout. */
  person?: {
    /** One step of a person's side. */
    act(match: Match, side: Side): void;
    /** Plays the kick that is waiting, for a player who has the ball or is meeting it. Returns whether there was one. */
    kick(match: Match, player: Player): boolean;
  };
  shootOut?: { nextKick(match: Match): void; judgeKick(match: Match): void };
}

export class Match implements View.Sim {
  pitch: Pitch;
  tuning: Tuning;
  features: Features;
  random: Random;
  sides: Side[];
  players: Player[] = [];
  ball = new Ball();
  events: MatchEvent[] = [];

  ms = 0;
  tick = 0;
  time = 0;
  clock = 0;
  /** Seconds on the clock for each second of play: more than 1 only in a scenario that a person plays. */
  clockRate = 1;
  half = 1;
  addedTime = 0;
  /** Seconds of this half that the referee will add on. */
  lostTime = 0;
  shootOut: Both<readonly boolean[]> | null = null;

  phase: Phase = 'kick-off';
  phaseAt = 0;
  /** The phase will not end before this. */
  phaseUntil = 0;
  /** Where the restart is taken. In open play, the place that the teams form around. */
  spot = { x: 0, y: 0 };
  routine: Routine = 'short';
  /** Until then the teams keep their places for the routine. */
  routineUntil = 0;
  indirect = false;

  attack: Side;
  /** When that side won the ball. */
  wonAt = 0;
  carrier: Player | null = null;
  inHands = false;
  /** When the carrier got the ball, and for how many seconds he would like to keep it. */
  heldAt = 0;
  patience = 0;
  toucher: Player;
  /** When and where the ball was last touched. */
  touchedAt = 0;
  touchX = 0;
  touchY = 0;
  /** Whom a pass on its way is meant for, and whether it counts in the statistics. */
  receiver: Player | null = null;
  passCounts = false;
  /** The last touch was a kick or throw to a team-mate, which his keeper may not handle. */
  backPass = false;
  shot: Shot | null = null;
  shooter: Player | null = null;
  advantage: Advantage | null = null;
  offender: Player | null = null;

  /** When the carrier next decides, and when the teams next think. */
  decideAt = 0;
  thinkAt = 0;
  /** In classic: the place near which the ball has stayed, and since when. */
  scrum = { x: 0, y: 0, since: 0 };

  constructor(
    public definition: MatchDefinition,
    public play: Play,
  ) {
    this.features = VERSIONS[definition.rules as Version];
    const home = new Side(definition, 'home', this.features);
    const away = new Side(definition, 'away', this.features);
    home.rival = away;
    away.rival = home;
    this.pitch = definition.pitch;
    this.tuning = definition.tuning as Tuning;
    this.random = new Random(deriveSeed(definition.seed, 0));
    this.sides = [home, away];
    this.attack = home;
    // A stand-in until the kick-off has its taker.
    this.toucher = new Player(home, home.team.players[0]);
  }
}
