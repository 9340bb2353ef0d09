import { clamp } from '../../../../../core/math.js';
import type { Player, Side, Sim } from '../simTypes.js';
import { ROLES } from '../teams/lineup.js';
import type { PlayerSheet } from '../types.js';
import { record } from './events.js';

const MAX_SUBSTITUTES = 5;

/** Gives a place in the team to a fresh player. */
export function enlist({ tuning, pitch }: Sim, player: Player, sheet: PlayerSheet): void {
  const role = ROLES.indexOf(player.role);
  const skill = (ability: number) => ((ability - 70) / 30) * tuning.skillWeight + player.side.edge;
  // On a real pitch, sprints stay between 7 and 9 m/s.
  const pace = clamp(1 + skill(sheet.pace) * 0.08, 0.89, pitch.walls ? 2 : 1.09);
  player.sheet = sheet;
  player.topSpeed =
    pace * [tuning.keeperSpeed, tuning.defenderSpeed, tuning.midfielderSpeed, tuning.forwardSpeed][role];
  player.acceleration =
    pace *
    [tuning.keeperAcceleration, tuning.defenderAcceleration, tuning.midfielderAcceleration, tuning.forwardAcceleration][
      role
    ];
  player.passSkill = skill(sheet.passing);
  player.shotSkill = skill(sheet.shooting);
  player.tackleSkill = skill(sheet.tackling);
  player.keepSkill = skill(sheet.keeping);
  player.stamina = 1;
  player.booked = false;
}

/** At a stoppage from the hour on, the next substitute replaces the most tired starter of his role. */
export function substitute(sim: Sim, side: Side): void {
  const { players } = side.team;
  const [sheet] = side.bench;
  if (!sheet) return;
  const used = players.slice(11, players.indexOf(sheet)).filter(({ position }) => position !== ROLES[0]).length;
  if (used >= MAX_SUBSTITUTES || sim.clock < sim.definition.minutes * (39 + used * 4)) return;
  const fitness = (player: Player) =>
    player.stamina + +(player.role !== sheet.position) + 2 * +(players.indexOf(player.sheet) > 10);
  const tired = side.squad.slice(1).reduce((a, b) => (fitness(b) < fitness(a) ? b : a));
  const replaces = tired.sheet.name;
  side.bench = side.bench.slice(1);
  enlist(sim, tired, sheet);
  record(sim, 'substitution', tired, { replaces });
}

/** Shows a card. Nobody is sent off from a side of seven, the fewest that may play. */
export function book(sim: Sim, player: Player, straightRed: boolean): void {
  const { side } = player;
  const off = straightRed || player.booked;
  if (off && side.squad.length < 8) return;
  if (!straightRed) {
    side.totals.yellowCards++;
    record(sim, 'card', player, { card: 'yellow' });
    player.booked = true;
  }
  if (!off) return;
  side.totals.redCards++;
  record(sim, 'card', player, { card: 'red' });
  // The player furthest forward drops into the gap.
  const cover = side.squad.at(-1)!;
  cover.depth = player.depth;
  cover.lane = player.lane;
  side.squad = side.squad.filter((other) => other !== player);
  sim.players = sim.players.filter((other) => other !== player);
  side.chaser = side.steered = null;
}
