// What happens when a free ball reaches a player.
import { clamp } from '../../../../core/math.js';
import { between, chance, distance, inBox, nearest } from '../geometry.js';
import type { Player, Sim } from '../simTypes.js';
import { clear, decide } from './carrier.js';
import { awardFreeKick, foul } from './duels.js';
import { endShot, record } from './events.js';
import { deflect, pressureOn, takeBall, touch } from './kicks.js';

/** A keeper may not handle a team-mate's pass. */
const mayHandle = (sim: Sim, player: Player): boolean =>
  player === player.side.squad[0] && inBox(sim, player.side, sim.ball) && sim.receiver?.side !== player.side;

/** A ball at the keeper's body is held; one at his fingertips is pushed wide, or beats him. */
function save(sim: Sim, keeper: Player): void {
  const { ball, shot } = sim;
  const speed = distance(ball.vx, ball.vy);
  const stretch = distance(between(ball, keeper), (ball.z - 1) * 0.5) / sim.tuning.keeperReach;
  const ease = 1.75 - stretch * 0.6 - speed * 0.025 + keeper.keepSkill * 0.15;
  if (shot && !chance(sim, ease + 0.3)) return void (keeper.busyUntil = sim.time + 0.5);
  if (shot?.onTarget) {
    endShot(sim, 'saved');
    record(sim, 'save', keeper);
  }
  if (chance(sim, shot ? ease - 0.35 : ease + 0.2)) return takeBall(sim, keeper, true);
  const behind = chance(sim, 0.6);
  deflect(sim, keeper, 0, 0, 0, 5);
  ball.vx = keeper.side.dir * (behind ? -3 : 3 + speed * 0.2);
  ball.vy = (ball.y < 0 ? -1 : 1) * (behind ? 12 : 3 + sim.random.next() * 8);
}

/** A high ball: whoever wins it shoots, passes or clears with his head, unless he has the room to bring it down. */
function head(sim: Sim, first: Player): void {
  const { ball } = sim;
  const rival = nearest(first.side.rival, ball);
  const contested = between(rival, ball) < 1.8 && sim.time >= rival.busyUntil;
  const lost = contested && !rival.flagged && chance(sim, 0.45 + (rival.tackleSkill - first.tackleSkill) * 0.1);
  const winner = lost ? rival : first;
  const loser = lost ? first : rival;
  const forward = ball.x * winner.side.dir;
  if (contested) loser.busyUntil = sim.time + 0.5;
  if (contested && !inBox(sim, winner.side, loser) && chance(sim, sim.tuning.foulChance * 0.6))
    return foul(sim, winner, loser);
  if (pressureOn(sim, winner) < 0.2 && Math.abs(forward) < 36) return takeBall(sim, winner);
  // A glancing header, which near his own goal often goes behind.
  if (chance(sim, contested ? 0.25 : 0.1))
    return deflect(sim, winner, ball.vx - winner.side.dir * (forward < -36 ? 12 : 0), ball.vy, 11, 6);
  touch(sim, winner, true);
  if (forward < -25) clear(sim, winner);
  else decide(sim, winner);
}

function meet(sim: Sim, player: Player): void {
  const { ball } = sim;
  const { side } = player;
  const speed = distance(ball.vx, ball.vy);
  if (player.flagged) {
    side.totals.offsides++;
    endShot(sim, 'missed');
    record(sim, 'offside', player);
    return awardFreeKick(sim, side.rival.squad[0], player);
  }
  if (mayHandle(sim, player)) return save(sim, player);
  if (sim.shot) return deflect(sim, player, ball.vx * (chance(sim, 0.5) ? 1 : -1), ball.vy + ball.y, speed * 0.5, 7);
  if (ball.z > 1.2) return head(sim, player);
  const cutOut = side !== sim.toucher.side;
  const control = 1.1 + player.passSkill * 0.04 - speed * (cutOut ? 0.045 : 0.011) - pressureOn(sim, player) * 0.05;
  if (!chance(sim, control + +(player === side.steered) * 0.2)) {
    return deflect(sim, player, ball.vx, ball.vy, 2 + speed * 0.55, cutOut ? 5 : 1);
  }
  takeBall(sim, player);
  if (cutOut && !side.human && ball.x * side.dir < -30 && chance(sim, pressureOn(sim, player))) clear(sim, player);
}

/** Finds the player nearest to the ball's path in this step, if any is in reach. */
export function contact(sim: Sim): void {
  const { ball, players, tuning, shot } = sim;
  if (ball.z > 2.7) return;
  const stepX = ball.x - ball.px;
  const stepY = ball.y - ball.py;
  const length = stepX * stepX + stepY * stepY + 1e-9;
  let first: Player | undefined;
  let least = 9;
  let part = 0;
  for (let i = 0; i < players.length; i++) {
    const player = players[i];
    const dx = player.x - ball.px;
    const dy = player.y - ball.py;
    if (dx * dx + dy * dy > 9 || sim.time < player.busyUntil || (shot && player.side === sim.toucher.side)) continue;
    const along = (dx * stepX + dy * stepY) / length;
    // A quick ball that is still coming closer is met in a later step.
    if (along > 1 && length > 0.3) continue;
    const at = clamp(along, 0, 1);
    const gap = distance(dx - stepX * at, dy - stepY * at);
    const hands = mayHandle(sim, player);
    if (hands && shot && !shot.onTarget && length > 0.3) continue;
    const reach = hands
      ? tuning.keeperReach * 1.3
      : shot
        ? tuning.blockReach
        : tuning.reach * (player === sim.receiver || ball.z > 1.2 ? 1.4 : 1);
    if (gap > reach || gap > least || (!hands && ball.z > (shot ? 1.8 : 2.3))) continue;
    first = player;
    least = gap;
    part = at;
  }
  if (!first) return;
  if (shot) {
    ball.x = ball.px + stepX * part;
    ball.y = ball.py + stepY * part;
  }
  if (Math.abs(ball.x) < 52.6 && Math.abs(ball.y) < 34.1) meet(sim, first);
}
