// What happens when a free ball reaches a player.
import { clamp } from '../../../../../core/math.js';
import { between, chance, distance, inBox, isOut, nearest } from '../geometry.js';
import type { Player, Sim } from '../simTypes.js';
import { clear, decide } from './carrier.js';
import { awardFreeKick, foul } from './duels.js';
import { endShot, record } from './events.js';
import { playWish } from './human.js';
import { deflect, pressureOn, takeBall, touch } from './kicks.js';

/** A keeper may not handle a team-mate's pass. */
const mayHandle = (sim: Sim, player: Player): boolean =>
  player === player.side.squad[0] && inBox(sim, player.side, sim.ball) && sim.receiver?.side !== player.side;

/** Puts the ball over his own goal line, aiming well wide of the nearer post. */
function turnBehind(sim: Sim, player: Player): void {
  const { ball } = sim;
  const dx = -player.side.dir * 53.5 - ball.x;
  const dy = (ball.y < 0 ? -1 : 1) * (7 + Math.abs(dx) * 0.4);
  deflect(sim, player, 0, 0, 0, 7);
  ball.vx = (dx * 13) / distance(dx, dy);
  ball.vy = (dy * 13) / distance(dx, dy);
}

/** A ball at the keeper's body is held; one at his fingertips is pushed wide, or beats him. */
function save(sim: Sim, keeper: Player): void {
  const { ball, shot } = sim;
  const speed = distance(ball.vx, ball.vy);
  const stretch = distance(between(ball, keeper), (ball.z - 1) * 0.5) / sim.tuning.keeperReach;
  const ease =
    1.24 -
    stretch * 0.6 -
    speed * 0.025 +
    keeper.keepSkill * 0.2 +
    (shot ? Math.min(1, sim.time - shot.struckAt) * 0.7 : 0.3);
  if (shot && !chance(sim, ease + 0.3)) return void (keeper.busyUntil = sim.time + 0.5);
  if (shot?.onTarget) {
    endShot(sim, 'saved');
    record(sim, 'save', keeper);
  }
  if (chance(sim, shot ? ease - 0.35 : ease + 0.2)) return takeBall(sim, keeper, true);
  if (chance(sim, 0.65)) turnBehind(sim, keeper);
  else deflect(sim, keeper, keeper.side.dir, Math.sign(ball.y), 4 + speed * 0.25, 5);
}

/** A high ball: whoever wins it shoots, passes or clears with his head, unless he has the room to bring it down. */
function head(sim: Sim, first: Player): void {
  const { ball } = sim;
  const rival = nearest(first.side.rival, ball);
  const contested = between(rival, ball) < 1.8 && sim.time >= rival.busyUntil;
  const lost =
    contested &&
    !rival.flagged &&
    chance(sim, (inBox(sim, rival.side, ball) ? 0.6 : 0.35) + (rival.tackleSkill - first.tackleSkill) * 0.1);
  const winner = lost ? rival : first;
  const loser = lost ? first : rival;
  const forward = ball.x * winner.side.dir;
  if (contested) loser.busyUntil = sim.time + 0.5;
  if (contested && !inBox(sim, winner.side, loser) && chance(sim, sim.tuning.foulChance * 0.6))
    return foul(sim, winner, loser);
  if (winner.side.human ? Math.abs(forward) < 36 : pressureOn(sim, winner) < 0.2 && Math.abs(forward) < 36)
    return takeBall(sim, winner);
  // Near his own goal a defender who cannot clear it heads it behind, wide of the post.
  if (forward < -41 && chance(sim, 0.3)) return turnBehind(sim, winner);
  if (forward > -36 && chance(sim, contested ? 0.25 : 0.1)) return deflect(sim, winner, ball.vx, ball.vy, 11, 6);
  touch(sim, winner);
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
  if (sim.shot)
    return chance(sim, 0.3) ? turnBehind(sim, player) : deflect(sim, player, -ball.vx, ball.y, speed * 0.45, 7);
  if (player === side.steered && playWish(sim, player)) return;
  if (ball.z > 1.2) return head(sim, player);
  const cutOut = side !== sim.toucher.side;
  const control =
    1.1 +
    (cutOut ? player.tackleSkill * 0.15 : player.passSkill * 0.06) -
    speed * (cutOut ? 0.04 : 0.009) -
    pressureOn(sim, player) * 0.05;
  if (!chance(sim, control + +(player === side.steered) * 0.2)) {
    if (cutOut && ball.x * side.dir < -41) return turnBehind(sim, player);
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
        : tuning.reach * (player === sim.receiver || ball.z > 1.2 ? 1.4 : 1 + player.tackleSkill * 0.15);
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
  if (!isOut(sim, ball)) meet(sim, first);
}
