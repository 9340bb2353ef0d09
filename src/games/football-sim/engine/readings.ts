// What can be read off a match in progress without changing it, under any version of the rules.
import { clamp } from '../../../core/math.js';
import type { Summary } from '../../../core/types.js';
import type { Player, Point, Side, Sim } from './simTypes.js';
import type { Both, MatchResult, MatchSettings, MatchState, Scenario, TeamId, TeamStats } from './types.js';

export const TEAM_IDS: TeamId[] = ['home', 'away'];

export const LAST_HALF = 2;
export const LAST_EXTRA_HALF = 4;

const OUTFIELD_PLACES = 10;

/** Each half of extra time, as a share of the match: 15 minutes in 90. */
const EXTRA_HALF_SHARE = 1 / 6;

/** To three decimals. Adding zero turns -0, which JSON cannot hold, into 0. */
export const rounded = (value: number): number => Math.round(value * 1000) / 1000 + 0;

/** How far time has gone into the next step, from 0 to 1. */
export const stepPart = (sim: Sim): number => clamp((sim.ms * sim.pitch.hz) / 1000 - sim.tick, 0, 1);

/** With a person playing, and in classic, nobody waits for players to walk to their places. */
export const isQuick = (sim: Sim): boolean => sim.pitch.walls || sim.definition.control !== 'none';

/** The reading of the match clock, in seconds, at which this half's own time is up. */
export function halfEnd({ definition, pitch, half }: Sim): number {
  const length = definition.minutes * 60;
  if (pitch.walls) return length;
  return half <= LAST_HALF ? (length * half) / 2 : length + length * EXTRA_HALF_SHARE * (half - LAST_HALF);
}

export function statsOf({ totals, rival }: Side, { pitch }: Sim): TeamStats {
  const played = totals.possession + rival.totals.possession;
  return {
    ...totals,
    possession: played ? rounded((100 * totals.possession) / played) : 50,
    xg: rounded(totals.xg),
    outfieldKm: rounded(totals.outfieldKm / pitch.unit / (OUTFIELD_PLACES * 1000)),
  };
}

export const both = <T>({ sides }: Sim, read: (side: Side) => T): Both<T> => ({
  home: read(sides[0]),
  away: read(sides[1]),
});

export const sideOf = <S extends Side>({ sides }: { sides: S[] }, id: TeamId): S => sides[TEAM_IDS.indexOf(id)];

/** The side that a person plays or manages, or else home. */
export const ownSideOf = ({ control, manage }: Pick<MatchSettings, 'control' | 'manage'>): TeamId =>
  manage ?? (control === 'away' ? 'away' : 'home');

/** Whether a person plays or manages against the computer. */
export const isContest = ({ control, manage }: Pick<MatchSettings, 'control' | 'manage'>): boolean =>
  !!manage || control === 'home' || control === 'away';

/** Until the first kick, however long its taker waits. */
export const isBeforeKickOff = ({ events, definition }: Sim): boolean =>
  !definition.scenario && !events.some(({ kind }) => kind === 'kick-off');

/** The side whose goals are the run's score: the person's, or else home. */
export const scoringSide = <S extends Side>(sim: Sim & { sides: S[] }): S => sideOf<S>(sim, ownSideOf(sim.definition));

/** The goals by which a side is ahead, counting any first leg. */
export const leadOf = ({ definition: { lead = 0 } }: Sim, { id, goals, rival }: Side): number =>
  goals - rival.goals + (id === 'home' ? lead : -lead);

export function shootOutScore(sim: Sim): Both<number> | null {
  const { shootOut } = sim;
  return shootOut ? both(sim, ({ id }) => shootOut[id].filter(Boolean).length) : null;
}

export function winnerOf(sim: Sim): TeamId | null {
  const { home, away } = shootOutScore(sim) ?? both(sim, (side) => side.goals);
  if (sim.phase !== 'full-time' || home === away) return null;
  return home > away ? 'home' : 'away';
}

export const resultOf = (sim: Sim): MatchResult => ({
  score: both(sim, (side) => side.goals),
  winner: winnerOf(sim),
  shootOut: shootOutScore(sim),
  stats: both(sim, (side) => statsOf(side, sim)),
  events: sim.events.map((event) => ({ ...event })),
});

/** To hold is to end no worse off than at the start. */
export const drawWillDo = ({ goal, score }: Scenario): boolean =>
  goal === 'draw' || (goal === 'hold' && score.home === score.away);

function isTaskDone(sim: Sim, scenario: Scenario): boolean {
  const { id, goals, rival } = scoringSide(sim);
  return winnerOf(sim) === id || (drawWillDo(scenario) && goals === rival.goals);
}

export function outcomeOf(sim: Sim): Summary['outcome'] {
  const side = scoringSide(sim);
  const winner = winnerOf(sim);
  if (sim.phase !== 'full-time') return 'abandoned';
  if (!isContest(sim.definition)) return 'finished';
  if (sim.definition.scenario) return isTaskDone(sim, sim.definition.scenario) ? 'won' : 'lost';
  if (!winner) return 'draw';
  return winner === side.id ? 'won' : 'lost';
}

/** A place measured from the centre spot, as a state gives it. */
export const fromCorner = ({ pitch }: Sim, x: number, y: number): Point => ({
  x: rounded(x + pitch.length / 2 + pitch.margin),
  y: rounded(y + pitch.width / 2 + pitch.margin),
});

export function snapshot(sim: Sim): MatchState {
  const { ball, players } = sim;
  const indexOf = (player: Player | null) => player && players.indexOf(player);
  return {
    ...resultOf(sim),
    phase: sim.phase,
    half: sim.half,
    clock: rounded(sim.clock),
    addedTime: sim.addedTime,
    indirect: sim.phase === 'free-kick' && !!sim.indirect,
    attacksRight: sim.sides[0].dir > 0 ? 'home' : 'away',
    ball: { ...fromCorner(sim, ball.x, ball.y), z: rounded(ball.z) },
    players: players.map(({ side, role, sheet, x, y, stamina }) => ({
      team: side.id,
      role,
      name: sheet.name,
      number: sheet.number,
      ...fromCorner(sim, x, y),
      stamina: rounded(stamina),
    })),
    carrier: indexOf(sim.carrier),
    controlled: both(sim, (side) => indexOf(side.steered)),
  };
}

/** The sides whose orders a person gives. */
export const managedSides = (sim: Sim): Side[] =>
  sim.pitch.walls || sim.shootOut ? [] : sim.sides.filter((side) => side.managed);
