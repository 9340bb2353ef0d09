import { clamp } from '../../../../../core/math.js';
import { between, chance, distance, inBox } from '../geometry.js';
import type { Player, Sim } from '../simTypes.js';
import { record, setPose } from './events.js';
import { deflect, takeBall } from './kicks.js';
import { award } from './restarts.js';
import { book } from './squad.js';

/** Gives the free kick or penalty. A card is likelier when the foul stops an attack with few defenders left. */
export function foul(sim: Sim, offender: Player, victim: Player): void {
  const { side } = offender;
  const { dir } = victim.side;
  let cover = 0;
  for (const other of side.squad) if (other !== offender && other.x * dir > victim.x * dir) cover++;
  const clearChance = cover < 2 && distance(dir * 52.5 - victim.x, victim.y) < 28;
  const cardChance = sim.tuning.cardChance * (cover < 5 ? 1.6 : 0.8) * (offender.booked ? 0.3 : 1);
  side.totals.fouls++;
  record(sim, 'foul', offender);
  setPose(sim, victim, 'fallen', 1.1);
  victim.downUntil = sim.time + 1.1;
  if (chance(sim, clearChance ? 0.1 : 0.001)) book(sim, offender, true);
  else if (chance(sim, cardChance)) book(sim, offender, false);
  if (inBox(sim, side, victim)) award(sim, 'penalty', victim.side, dir * 41.5, 0);
  else awardFreeKick(sim, victim, victim);
}

/** A free kick for the side of `player`, where `at` stands. */
export function awardFreeKick(sim: Sim, player: Player, at: Player): void {
  award(sim, 'free-kick', player.side, clamp(at.x, -50, 50), clamp(at.y, -33, 33));
}

/** A challenge on the carrier: a foul, the ball won or knocked loose, or a miss that leaves the tackler behind. */
export function tackle(sim: Sim, tackler: Player, carrier: Player): void {
  const { ball, time } = sim;
  const fromBehind = between(tackler, carrier) < between(tackler, ball);
  const care = (inBox(sim, tackler.side, carrier) ? 0.3 : 1) * (tackler.booked ? 0.6 : 1);
  setPose(sim, tackler, 'tackle', 0.5);
  if (chance(sim, sim.tuning.foulChance * care * (fromBehind ? 1.5 : 0.8) * (1 - tackler.tackleSkill * 0.3)))
    return foul(sim, tackler, carrier);
  const skill = tackler.tackleSkill + +(tackler === tackler.side.steered) * 0.7 - carrier.passSkill;
  if (!chance(sim, (fromBehind ? 0.3 : 0.5) + skill * 0.15)) {
    tackler.downUntil = time + 0.5;
    tackler.busyUntil = time + 1.2;
    return;
  }
  carrier.busyUntil = time + 0.8;
  if (chance(sim, tackler === tackler.side.steered ? 0.85 : 0.35)) takeBall(sim, tackler);
  else
    deflect(
      sim,
      tackler,
      ball.x - tackler.x + carrier.vx * 0.15,
      ball.y * 1.03 - tackler.y,
      5 + sim.random.next() * 7,
      3,
    );
}

/** A steered player whose stick is at rest only stands in the way. */
export const mayChallenge = ({ time }: Sim, player: Player): boolean =>
  time >= player.busyUntil && (player !== player.side.steered || !!(player.side.pad.x || player.side.pad.y));

/** Any opponent in reach of the carrier's ball may try for it. */
export function challenge(sim: Sim, carrier: Player): void {
  const { ball, tuning } = sim;
  const { squad, edge } = carrier.side.rival;
  for (let i = 0; i < squad.length; i++) {
    const dx = squad[i].x - ball.x;
    const dy = squad[i].y - ball.y;
    if (
      dx * dx + dy * dy > 2.2 ||
      !mayChallenge(sim, squad[i]) ||
      !chance(
        sim,
        (tuning.tackleRate * (+carrier.side.human * (1.3 + edge) + (ball.x * carrier.side.dir > 28 ? 1.8 : 1))) /
          sim.pitch.hz,
      )
    )
      continue;
    if (i) return tackle(sim, squad[i], carrier);
    // The keeper smothers it.
    carrier.busyUntil = sim.time + 1;
    return takeBall(sim, squad[0], inBox(sim, squad[0].side, ball));
  }
}
