import { deriveSeed, Random } from '../../../../core/random.js';
import { kickOff } from './play/restarts.js';
import { enlist } from './play/squad.js';
import type { Tuning } from './presets.js';
import type { Player, Side, Sim } from './simTypes.js';
import { placesOf, readFormation } from './teams/lineup.js';
import type { MatchDefinition, TeamId } from './types.js';

/** What a difficulty adds to the skills of the side that a person plays against. */
const EDGES = { easy: -1.2, medium: 0.7, hard: 1.9 };

// Every object of a sim, copies included, comes from one of these literals. A spread would give a copy another hidden
// class, and the step would then run at a third of the speed.

// prettier-ignore
const blankPlayer = (): Player => ({
  x: 0, y: 0, px: 0, py: 0, vx: 0, vy: 0, tx: 0, ty: 0, ox: 0, oy: 0, fx: 1, fy: 0,
  side: null!, sheet: null!, role: 'forward', depth: 0, lane: 0,
  effort: 0, topSpeed: 0, acceleration: 0, stamina: 1, passSkill: 0, shotSkill: 0, tackleSkill: 0, keepSkill: 0,
  pose: 'run', poseAt: 0, poseUntil: 0, lookAt: 0, runUntil: 0, busyUntil: 0, downUntil: 0,
  booked: false, flagged: false, marked: false,
});

// prettier-ignore
function blankSide({ teams, control, difficulty }: MatchDefinition, id: TeamId): Side {
  const human = control === id || control === 'both';
  return {
    id, team: teams[id], rival: null!, dir: id === 'home' ? 1 : -1, goals: 0,
    totals: {
      shots: 0, shotsOnTarget: 0, corners: 0, fouls: 0, yellowCards: 0, redCards: 0, offsides: 0,
      throwIns: 0, goalKicks: 0, passes: 0, passesCompleted: 0, possession: 0, xg: 0, outfieldKm: 0,
    },
    squad: [], human, steered: null,
    pad: { x: 0, y: 0, held: 0, charge: 0, wish: null, wishUntil: 0, keepUntil: 0, usedAt: 0 },
    bench: teams[id].players.slice(11).filter((sheet) => sheet.position !== 'goalkeeper'),
    edge: human || control === 'none' ? 0 : EDGES[difficulty],
    chaser: null, stance: 0, offsideLine: 0,
  };
}

// prettier-ignore
const blankSim = (definition: MatchDefinition): Sim => ({
  definition, pitch: definition.pitch, tuning: definition.tuning as Tuning,
  random: new Random(deriveSeed(definition.seed, 0)),
  ms: 0, tick: 0, time: 0, clock: 0, half: 1, addedTime: 0, deadTime: 0,
  phase: 'kick-off', phaseAt: 0, phaseUntil: 0, heldAt: 0, decideAt: 0, thinkAt: 0, packedUntil: 0,
  scrumX: 0, scrumY: 0, scrumAt: 0,
  sides: [blankSide(definition, 'home'), blankSide(definition, 'away')], players: [],
  ball: { x: 0, y: 0, px: 0, py: 0, vx: 0, vy: 0, z: 0, pz: 0, vz: 0 }, spot: { x: 0, y: 0 },
  carrier: null, inHands: false, toucher: null!, attack: null!, receiver: null, passing: false, shot: null, events: [],
});

/** Gives the sides their players, and points each side at the other and each player at his side. */
function field(sim: Sim, squadOf: (side: Side) => Partial<Player>[]): void {
  sim.players = sim.sides.flatMap((side, i) => {
    side.rival = sim.sides[1 - i];
    return (side.squad = squadOf(side).map((player) => Object.assign(blankPlayer(), player, { side })));
  });
}

export function start(definition: MatchDefinition): Sim {
  const sim = blankSim(definition);
  field(sim, (side) => placesOf(readFormation(side.team.formation, '')));
  sim.players.forEach((player, i) => enlist(sim, player, player.side.team.players[i % 11]));
  kickOff(sim, sim.sides[0]);
  return sim;
}

export function copy(from: Sim): Sim {
  const sim = blankSim(from.definition);
  const { sides, ball, spot, random } = sim;
  const { assign } = Object;
  const twin = (player: Player | null) => player && sim.players[from.players.indexOf(player)];
  assign(sim, from, {
    sides,
    ball: assign(ball, from.ball),
    spot: assign(spot, from.spot),
    random: assign(random, from.random),
  });
  sides.forEach((side, i) => {
    const old = from.sides[i];
    assign(side, old, { totals: assign(side.totals, old.totals), pad: assign(side.pad, old.pad) });
  });
  field(sim, (side) => side.squad);
  for (const side of sides) assign(side, { steered: twin(side.steered), chaser: twin(side.chaser) });
  return assign(sim, {
    carrier: twin(from.carrier),
    toucher: twin(from.toucher),
    receiver: twin(from.receiver),
    attack: sides[from.sides.indexOf(from.attack)],
    events: [...from.events],
  });
}
