import { deriveSeed, Random } from '../../../core/random.js';
import { kickOff } from './play/restarts.js';
import { enlist } from './play/squad.js';
import type { Tuning } from './presets.js';
import type { Player, Side, Sim } from './simTypes.js';
import { placesOf, readFormation } from './teams/lineup.js';
import type { MatchDefinition, TeamId } from './types.js';

/** What a difficulty adds to the skills of the side that a person plays against. */
const EDGES = { easy: -1.2, medium: 0.7, hard: 1.9 };

// prettier-ignore
function sideOf({ teams, control, difficulty }: MatchDefinition, id: TeamId): Side {
  const human = control === id || control === 'both';
  return {
    id, team: teams[id], rival: null!, dir: id === 'home' ? 1 : -1, goals: 0,
    totals: {
      shots: 0, shotsOnTarget: 0, corners: 0, fouls: 0, yellowCards: 0, redCards: 0, offsides: 0,
      throwIns: 0, goalKicks: 0, passes: 0, passesCompleted: 0, possession: 0, xg: 0, outfieldKm: 0,
    },
    squad: [], human, steered: null,
    pad: { x: 0, y: 0, held: 0, charge: 0, wish: null, wishUntil: 0, keepUntil: 0 },
    bench: teams[id].players.slice(11).filter((sheet) => sheet.position !== 'goalkeeper'),
    edge: human || control === 'none' ? 0 : EDGES[difficulty],
    chaser: null, stance: 0, offsideLine: 0,
  };
}

// prettier-ignore
const squadOf = (side: Side): Player[] =>
  placesOf(readFormation(side.team.formation, '')).map(({ role, depth, lane }, i) => ({
    x: 0, y: 0, px: 0, py: 0, vx: 0, vy: 0, tx: 0, ty: 0, ox: 0, oy: 0, fx: side.dir, fy: 0,
    side, sheet: side.team.players[i], role, depth, lane,
    effort: 0, topSpeed: 0, acceleration: 0, stamina: 1, passSkill: 0, shotSkill: 0, tackleSkill: 0, keepSkill: 0,
    pose: 'run', poseAt: 0, poseUntil: 0, lookAt: 0, runUntil: 0, busyUntil: 0, downUntil: 0,
    booked: false, flagged: false, marked: false,
  }));

/** Points each side at the other and each player at his side. */
function link(sides: Side[]): Player[] {
  return sides.flatMap((side, i) => {
    side.rival = sides[1 - i];
    for (const player of side.squad) player.side = side;
    return side.squad;
  });
}

export function start(definition: MatchDefinition): Sim {
  const sides = [sideOf(definition, 'home'), sideOf(definition, 'away')];
  for (const side of sides) side.squad = squadOf(side);
  const players = link(sides);
  // prettier-ignore
  const sim: Sim = {
    definition, pitch: definition.pitch, tuning: definition.tuning as Tuning,
    random: new Random(deriveSeed(definition.seed, 0)),
    ms: 0, tick: 0, time: 0, clock: 0, half: 1, addedTime: 0, deadTime: 0,
    phase: 'kick-off', phaseAt: 0, phaseUntil: 0, heldAt: 0, decideAt: 0, thinkAt: 0, packedUntil: 0,
    sides, players, ball: { x: 0, y: 0, px: 0, py: 0, vx: 0, vy: 0, z: 0, pz: 0, vz: 0 }, spot: { x: 0, y: 0 },
    carrier: null, inHands: false, toucher: players[0], attack: sides[0], receiver: null, passing: false, shot: null,
    events: [],
  };
  for (const player of players) enlist(sim, player, player.sheet);
  kickOff(sim, sides[0]);
  return sim;
}

export function copy(sim: Sim): Sim {
  const sides = sim.sides.map((side) => ({
    ...side,
    totals: { ...side.totals },
    pad: { ...side.pad },
    squad: side.squad.map((player) => ({ ...player })),
  }));
  const players = link(sides);
  const twin = (player: Player | null) => player && players[sim.players.indexOf(player)];
  for (const side of sides) {
    side.steered = twin(side.steered);
    side.chaser = twin(side.chaser);
  }
  return {
    ...sim,
    random: new Random(sim.random.state),
    sides,
    players,
    ball: { ...sim.ball },
    spot: { ...sim.spot },
    carrier: twin(sim.carrier),
    toucher: twin(sim.toucher)!,
    receiver: twin(sim.receiver),
    attack: sides[sim.sides.indexOf(sim.attack)],
    events: [...sim.events],
  };
}
