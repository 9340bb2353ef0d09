// What can be read off a live sim without changing it.
import { clamp } from '../../../../core/math.js';
import { distance } from './geometry.js';
import type { Player, Side, Sim } from './simTypes.js';
import type { Both, MatchResult, MatchState, TeamStats } from './types.js';

/** Adding zero turns -0, which JSON cannot hold, into 0. */
export const rounded = (value: number): number => Math.round(value * 1000) / 1000 + 0;

/** How far time has gone into the next step, from 0 to 1. */
export const stepPart = (sim: Sim): number => clamp((sim.ms * sim.pitch.hz) / 1000 - sim.tick, 0, 1);

/** The reading of the match clock, in seconds, at which this half's own time is up. */
export const halfEnd = (sim: Sim): number => sim.definition.minutes * (sim.pitch.walls ? 60 : 30 * sim.half);

/** From 0 (quiet, or a long wait for a restart) to 1 (a shot, a goal, the ball in front of goal). */
export function danger(sim: Sim): number {
  const { phase, pitch, attack, spot } = sim;
  if (sim.shot || (phase === 'goal' && sim.time < sim.phaseAt + 4)) return 1;
  if (phase !== 'play' && sim.phaseUntil - sim.time > 2) return 0;
  const range = distance((attack.dir * pitch.length) / 2 - spot.x, spot.y) / pitch.length;
  return sim.time < sim.packedUntil ? 1 : clamp((0.38 - range) / 0.22, 0, 1);
}

export function statsOf({ totals, rival }: Side, { pitch }: Sim): TeamStats {
  const played = totals.possession + rival.totals.possession;
  return {
    ...totals,
    possession: played ? rounded((100 * totals.possession) / played) : 50,
    xg: rounded(totals.xg),
    outfieldKm: rounded(totals.outfieldKm / pitch.unit / 10_000),
  };
}

export const both = <T>({ sides }: Sim, read: (side: Side) => T): Both<T> => ({
  home: read(sides[0]),
  away: read(sides[1]),
});

export const resultOf = (sim: Sim): MatchResult => ({
  score: both(sim, (side) => side.goals),
  stats: both(sim, (side) => statsOf(side, sim)),
  events: sim.events.map((event) => ({ ...event })),
});

/** A place measured from the centre spot, as a state gives it. */
export const fromCorner = ({ pitch }: Sim, x: number, y: number): { x: number; y: number } => ({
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
    attacksRight: sim.half > 1 ? 'away' : 'home',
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
