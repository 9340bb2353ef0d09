// What leaves the package: options, definitions, states, events and actions. The live sim is in simTypes.ts.
import type { Difficulty } from '../../../core/options.js';
import type { Seed } from '../../../core/random.js';
import type { Advance, Timeline } from '../../../core/types.js';
import type { CRESTS } from './teams/crests.js';

export type TeamId = 'home' | 'away';
export type Both<T> = { home: T; away: T };
export type Preset = 'realistic' | 'classic';
export type Control = 'none' | TeamId | 'both';
export type Role = 'goalkeeper' | 'defender' | 'midfielder' | 'forward';

/** Each from 0 to 1; 0.5 is ordinary. */
export interface Tactics {
  pressing: number;
  lineHeight: number;
  directness: number;
}

/** A player with everything filled in. Abilities run from 1 to 99. */
export interface PlayerSheet {
  name: string;
  number: number;
  position: Role;
  rating: number;
  pace: number;
  passing: number;
  shooting: number;
  tackling: number;
  keeping: number;
}

/** The emblem of a crest. */
export type Crest = (typeof CRESTS)[number];

/** A team with everything filled in. */
export interface TeamSheet {
  /** `Home` or `Away` if none was given. */
  name: string;
  /** Shirt and trim as `#rrggbb`, after any switch for a clash. */
  colors: [string, string];
  crest?: Crest;
  /** How it plays, in one line. */
  style?: string;
  /** Such as `4-2-3-1`. */
  formation: string;
  tactics: Tactics;
  rating: number;
  /** The keeper, then each line from the back and from its right, then the substitutes. */
  players: PlayerSheet[];
}

/** A player as a club types one. */
export type PlayerInput =
  string | { [Field in keyof PlayerSheet]?: Field extends 'name' | 'position' ? string : number | string };

/** A team as a club types one. */
export interface TeamInput {
  name?: string;
  colors?: string | readonly string[] | { shirt?: string; trim?: string };
  crest?: string;
  style?: string;
  formation?: string | number | readonly number[];
  tactics?: { [Field in keyof Tactics]?: number | string };
  rating?: number | string;
  players?: readonly PlayerInput[];
}

export type TeamsInput = Partial<Both<TeamInput | string>>;

/** A match that starts late, with a task for the side that a person plays or manages. */
export interface Scenario {
  minute: number;
  score: Both<number>;
  /** `draw` means at least a draw, and `hold` a result no worse than `score`. */
  goal: 'win' | 'draw' | 'hold';
  /** The side that has had a player sent off. */
  redCard?: TeamId;
  /** Play starts with this, for the side with the task or, if that is to hold, against it. */
  setPiece?: 'corner' | 'free-kick' | 'penalty';
}

export type ScenarioInput = 'random' | (Omit<Scenario, 'score'> & { score?: Partial<Both<number>> });

export interface MatchOptions {
  seed: Seed;
  preset?: Preset;
  /** Match time, 1 to 120. The default is 90 for a watched realistic match, and otherwise 6. */
  minutes?: number;
  /** The teams, or their JSON text. */
  teams?: TeamsInput | string;
  control?: Control;
  /** The skill of the side that a person plays against. */
  difficulty?: Difficulty;
  /** A level match goes to extra time and then a shoot-out. In classic, play goes on until the next goal. */
  knockout?: boolean;
  /** In a second leg: the goals by which home is ahead from the first, or behind if negative. `knockout` goes by the aggregate. */
  lead?: number;
  /** The home side plays a little better, as real ones do. */
  homeAdvantage?: boolean;
  /** The side whose orders a person gives, while the computer plays both. */
  manage?: TeamId | 'none';
  /** The seed draws a club for each side that `teams` leaves out. */
  clubs?: boolean;
  /** A scenario, its JSON text, or `random` for one that the seed draws. */
  scenario?: ScenarioInput | string;
}

/** The options that a definition made under rules 1 lacks. */
type LaterOption = 'knockout' | 'homeAdvantage' | 'clubs' | 'lead';

/** Options with every default filled in. */
export interface MatchSettings
  extends Required<Omit<MatchOptions, LaterOption | 'manage' | 'scenario'>>, Pick<MatchOptions, LaterOption> {
  teams: Both<TeamSheet>;
  manage?: TeamId;
  scenario?: Scenario | 'random';
}

/** In metres, or pixels in classic. */
export interface Pitch {
  /** From goal line to goal line. */
  length: number;
  width: number;
  /** From the corner that states measure from to the lines: 30 in classic, which makes 900×600, and otherwise 0. */
  margin: number;
  goalWidth: number;
  goalHeight: number;
  /** The penalty area. */
  boxLength: number;
  boxWidth: number;
  /** The radius of the centre circle. */
  circle: number;
  playerRadius: number;
  ballRadius: number;
  /** What stands for a metre: 1, or 8 in classic. */
  unit: number;
  /** Steps a second. */
  hz: number;
  /** The ball bounces off the lines, there is no referee, and the match has one period. */
  walls: boolean;
}

export interface MatchDefinition extends Omit<MatchSettings, 'clubs'> {
  scenario?: Scenario;
  /** What the seed drew, for `clubs` and for a `random` scenario. */
  drawn?: (TeamId | 'scenario')[];
  /** The version of the rules that it plays under. Without one, that is 1. */
  rules?: number;
  pitch: Pitch;
  /** The preset's numbers. Their names are not part of the API. */
  tuning: Record<string, number>;
}

export type Restart = 'kick-off' | 'throw-in' | 'corner' | 'goal-kick' | 'free-kick' | 'penalty';

/** `play` is open play, `goal` the celebration, `half-time` any interval, and a restart's name the wait for it. */
export type Phase = 'play' | Restart | 'goal' | 'half-time' | 'full-time';

export type ShotOutcome = 'goal' | 'saved' | 'blocked' | 'woodwork' | 'missed';

/** `back-pass` is a keeper handling a team-mate's pass. It and `dangerous-play` give an indirect free kick. */
export type Offence = 'tackle' | 'push' | 'handball' | 'dangerous-play' | 'back-pass';

/** What the computer is after: its usual game, a goal at any risk, or keeping its lead. */
export type Approach = 'usual' | 'chase' | 'protect';

/**
 * Something that happened. `team` and `player` are who did it: the taker of a `kick-off`, `corner` or `penalty`, the
 * offender in a `foul`, `card` or `offside`, the keeper in a `save`, the newcomer in a `substitution`. An
 * `advantage` has the offender, an `injury` the player who is hurt, and a `shoot-out` the taker of one kick. They are
 * `null` for `half-time`, `extra-time` and `full-time`, and `tactics` has only a team. A `goal` has the team that it counts for, even if it is an own goal.
 */
export interface MatchEvent {
  /** A `shot` is listed once its outcome is known, just before its `save` or `goal`. */
  kind:
    | 'kick-off'
    | 'shot'
    | 'save'
    | 'goal'
    | 'foul'
    | 'card'
    | 'corner'
    | 'offside'
    | 'penalty'
    | 'substitution'
    | 'half-time'
    | 'full-time'
    | 'advantage'
    | 'injury'
    | 'extra-time'
    | 'shoot-out'
    | 'tactics';
  team: TeamId | null;
  /** The player's name. */
  player: string | null;
  /** His shirt number. Matches under rules 1 give none. */
  number?: number;
  /** From 1. Added time stays at the half's last minute and counts in `added`, as in 45+2. */
  minute: number;
  added: number;
  /** 3 and 4 are extra time. */
  half: number;
  /** Of a shot, a goal or a foul: where it was struck or committed, measured as in a state but as if home always attacked to the right. */
  x?: number;
  y?: number;
  /** Of a goal, since rules 3: its time in the replay, as `watch` takes it. */
  ms?: number;
  /** Of a shot: its chance of scoring. */
  xg?: number;
  outcome?: ShotOutcome;
  /** Of a shot or a goal. `own-goal` is for goals only. */
  how?: 'foot' | 'header' | 'free-kick' | 'penalty' | 'own-goal';
  /** Of a card. A second yellow is followed by a red. */
  card?: 'yellow' | 'red';
  /** Of a substitution: the name of the player who goes off. */
  replaces?: string;
  /** Of a substitution: that player's number. */
  replacesNumber?: number;
  /** Of a foul or an advantage. */
  offence?: Offence;
  /** Of a change of tactics: the formation from now on and, if the computer made it, why. */
  formation?: string;
  approach?: Approach;
}

export interface TeamStats {
  shots: number;
  shotsOnTarget: number;
  corners: number;
  /** Committed. */
  fouls: number;
  yellowCards: number;
  redCards: number;
  offsides: number;
  throwIns: number;
  goalKicks: number;
  /** In open play. */
  passes: number;
  passesCompleted: number;
  /** The share of open play, in percent. */
  possession: number;
  xg: number;
  /** The mean for an outfield place in the team. */
  outfieldKm: number;
}

export interface MatchResult {
  /** Without the shoot-out. */
  score: Both<number>;
  /** `null` for a draw, and until the match is over. */
  winner: TeamId | null;
  /** The shoot-out's score, once one has begun. */
  shootOut: Both<number> | null;
  stats: Both<TeamStats>;
  events: MatchEvent[];
}

/** What a stored match under rules 1 lacks: its state stays as it always was. */
type SinceRules2 = 'winner' | 'shootOut';

/** What a side's manager has to work with. Players go by shirt number. */
export interface Bench {
  formation: string;
  tactics: Tactics;
  /** Those who may yet come on. */
  substitutes: number[];
  /** The substitutions that wait for a stoppage, and how many more may be ordered. */
  pending: { off: number; on: number }[];
  changesLeft: number;
}

/** Places are in metres from the top left corner, or pixels in classic. */
export interface MatchState extends Omit<MatchResult, SinceRules2>, Partial<Pick<MatchResult, SinceRules2>> {
  phase: Phase;
  half: number;
  /** Seconds on the match clock. */
  clock: number;
  /** Seconds added to this half; 0 until its time is up. */
  addedTime: number;
  /** The free kick that is awaited cannot score directly. */
  indirect?: boolean;
  /** The team that attacks to the right. */
  attacksRight: TeamId;
  ball: { x: number; y: number; z: number };
  /** Those on the pitch, home first. */
  players: { team: TeamId; role: Role; name: string; number: number; x: number; y: number; stamina: number }[];
  /** Who has the ball, as an index into `players`. */
  carrier: number | null;
  /** Whom each person steers, as an index into `players`. */
  controlled: Both<number | null>;
  /** Since rules 3. */
  benches?: Both<Bench>;
}

/**
 * `sprint` is held. `shoot` gathers power while it is held and strikes when let go. The rest act when pressed. While
 * the opponents have the ball, `pass` also switches `shoot` tackles, and `lob` tackles a carrier or clears a free
 * ball, so three buttons are enough.
 */
export type Button = 'sprint' | 'pass' | 'lob' | 'shoot' | 'tackle' | 'switch';

/**
 * A manager's order, with players by shirt number. A `lineup` lists those on the pitch in the order of the formation's
 * places. Before the kick-off it may name any of the squad, at no cost in changes.
 */
export type Order =
  | { kind: 'substitute'; team?: TeamId; off: number; on: number }
  | ({ kind: 'tactics'; team?: TeamId; formation?: string } & Partial<Tactics>)
  | { kind: 'lineup'; team?: TeamId; players: number[] };

/**
 * `team` defaults to the controlled or managed side, or home if both are. A stick's `x` (right) and `y` (down) run from -1 to 1
 * and are rounded to quarters. An action that changes nothing is accepted and not logged, so send them freely.
 */
export type MatchAction =
  | Advance
  | Order
  | { kind: 'stick'; team?: TeamId; x: number; y: number }
  | { kind: 'button'; team?: TeamId; button: Button; down: boolean };

export type MatchTimeline = Timeline<MatchDefinition, MatchState, MatchAction>;
