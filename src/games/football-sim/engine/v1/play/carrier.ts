// The player on the ball weighs every pass, run and shot in one currency: the goals that it is likely to bring or cost.
import { clamp } from '../../../../../core/math.js';
import { between, blur, chance, distance, nearest } from '../geometry.js';
import type { Player, Side, Sim } from '../simTypes.js';
import { isHeader, offsideLine, openChance, openCorner, pass, pressureOn, shoot, shotChance } from './kicks.js';
import { runTo, sprint } from './physics.js';

/** The option being weighed and the best so far, kept here so that deciding allocates nothing. */
const option = { x: 0, y: 0, odds: 0, room: 0, worth: 0 };
const best = { x: 0, y: 0, worth: 0 };

/** Sets the option's worth: having the ball there if it comes off, and the opponents having it if not. */
function weigh(sim: Sim, side: Side): void {
  const { ballValue } = sim.tuning;
  const { directness } = side.team.tactics;
  const forward = option.x * side.dir;
  const progress = forward / 105 + 0.5;
  const behind = 1 - progress;
  const keep = ballValue * (1.4 - directness * 0.8) * (side.rival.human ? 0.2 : 1);
  // Wide of the box there is no shot, but there is a cross.
  const wing = Math.min(Math.abs(option.y), 24) * progress * sim.tuning.wingValue;
  const gain = keep + wing + 0.06 * progress * progress + 0.4 * openChance(52.5 - forward, option.y);
  const loss = keep * behind + 0.04 * behind * behind * behind;
  option.worth =
    option.odds * gain * (0.8 + Math.min(option.room, 8) * 0.025) -
    (1 - option.odds) * loss +
    (sim.random.next() - 0.5) * 0.004;
}

function isBest(): boolean {
  if (option.worth <= best.worth) return false;
  best.x = option.x;
  best.y = option.y;
  best.worth = option.worth;
  return true;
}

/** Sets the odds of a pass, by comparing the ball's arrival at each opponent with how far he can reach by then. */
function judgePass(sim: Sim, mate: Player, lofted: boolean): void {
  const { ball, tuning } = sim;
  const { squad } = mate.side.rival;
  const length = distance(option.x - ball.x, option.y - ball.y);
  const ux = (option.x - ball.x) / length;
  const uy = (option.y - ball.y) / length;
  const speed = tuning.passSpeed + tuning.ballDrag * length;
  let odds = lofted ? 1 - length * 0.004 : 1 - Math.abs(length - 20) * 0.006;
  let room = 900;
  for (let i = 0; i < squad.length; i++) {
    const dx = squad[i].x + squad[i].vx * 0.3 - ball.x;
    const dy = squad[i].y + squad[i].vy * 0.3 - ball.y;
    const along = dx * ux + dy * uy;
    const across = Math.abs(dx * uy - dy * ux);
    room = Math.min(room, (along - length) * (along - length) + across * across);
    if (along < 0 || along > (lofted ? 3 : length) || across > 12) continue;
    const seconds = Math.max(0, along / (speed - (tuning.ballDrag * along) / 2) - 0.25);
    const reach = tuning.reach + (7 * seconds * seconds) / (seconds + 1.2);
    odds *= clamp(0.62 + (across - reach) * 0.28, 0.15, 1);
  }
  option.room = Math.sqrt(room);
  const lead = option.room - distance(option.x - mate.x - mate.vx * 0.8, option.y - mate.y - mate.vy * 0.8);
  option.odds = odds * clamp(lofted ? 0.44 + lead * 0.045 : 0.74 + lead * 0.08, 0.02, 1);
}

/** Makes the best pass that beats `best`, if there is one: to feet or into space, on the ground or in the air. */
function tryPass(sim: Sim, player: Player): boolean {
  const { ball, phase } = sim;
  const { side } = player;
  const header = !sim.carrier;
  const thrown = phase === 'throw-in';
  const range = header ? 18 : thrown ? 22 : 58;

  const line = offsideLine(sim, side) + sim.tuning.offsideError * sim.random.next();
  let receiver: Player | null = null;
  let high = false;
  for (let i = +(thrown || header); i < side.squad.length; i++) {
    const mate = side.squad[i];
    if (mate === player || mate.x * side.dir > line) continue;
    for (let kind = 0; kind < (mate.runUntil > sim.time ? 4 : 2); kind++) {
      const lofted = kind % 2 > 0;
      const through = kind > 1;
      option.x = clamp(through ? mate.x + side.dir * 11 : mate.x + mate.vx * 0.8, -49, 49);
      option.y = clamp(through ? mate.y * 0.85 : mate.y + mate.vy * 0.8, -33, 33);
      const length = distance(option.x - ball.x, option.y - ball.y);
      if (length < 5 || length > range || (thrown || header ? !lofted : lofted ? length < 18 || !i : length > 40))
        continue;
      judgePass(sim, mate, lofted);
      weigh(sim, side);
      if (!isBest()) continue;
      receiver = mate;
      high = lofted;
    }
  }
  if (receiver) pass(sim, player, receiver, best.x, best.y, high);
  return !!receiver;
}

/** Gets rid of the ball, upfield and towards the nearer touchline. */
export function clear(sim: Sim, player: Player): void {
  const { ball } = sim;
  const length = isHeader(sim) ? 16 : 36;
  const wide = sim.random.next();
  pass(
    sim,
    player,
    null,
    ball.x + player.side.dir * length * (1 - wide * 0.7),
    ball.y + (ball.y < 0 ? -length : length) * wide,
    true,
  );
}

/** Finds the best way to run with the ball, and sets off. */
function carry(sim: Sim, player: Player): void {
  const { side } = player;
  const toGoalX = side.dir * 52.5 - player.x;
  // Wide players keep to the wing until they near the box.
  const toGoalY = Math.abs(toGoalX) > 22 ? 0 : -player.y;
  const ux = toGoalX / distance(toGoalX, toGoalY);
  const uy = toGoalY / distance(toGoalX, toGoalY);
  best.x = best.y = 0;
  for (let turn = -3; turn < 4; turn++) {
    const ahead = 1 - turn * turn * 0.2;
    const aside = Math.sign(turn) * Math.sqrt(1 - ahead * ahead);
    const dx = ux * ahead - uy * aside;
    const dy = uy * ahead + ux * aside;
    option.x = player.x + dx * 4;
    option.y = player.y + dy * 4;
    if (Math.abs(option.x) > 51 || Math.abs(option.y) > 32.5) continue;
    option.room = between(option, nearest(side.rival, option));
    option.odds =
      clamp(0.72 + option.room * 0.07 + player.passSkill * 0.03, 0, 0.99) +
      (dx * player.fx + dy * player.fy - 1) * 0.04;
    weigh(sim, side);
    isBest();
  }
  const progress = (player.x * side.dir) / 105 + 0.5;
  runTo(player, best.x, best.y, sprint(player) * clamp(0.1 + progress * 0.7 + +side.rival.human * 0.5, 0.35, 0.9));
}

/** The choice of whoever has the ball, takes a restart, or meets the ball with his head. */
export function decide(sim: Sim, player: Player): void {
  const { phase, tuning, ball } = sim;
  const { side } = player;
  const free = phase === 'play' && !!sim.carrier && !sim.inHands;
  const pressure = pressureOn(sim, player);
  const held = sim.time - sim.heldAt;
  const forward = ball.x * side.dir;
  sim.decideAt = sim.time + 0.3;
  best.worth = -1;
  if (free) {
    carry(sim, player);
    // He would rather take a touch and look up, and then would rather move the ball on.
    best.worth += (tuning.carryTime * (1 - pressure * 0.6) * (side.rival.human ? 0.5 : 1) - held) * 0.004;
  }
  if (forward > 20 && (phase === 'play' || phase === 'free-kick' || phase === 'penalty')) {
    option.worth =
      (shotChance(sim, player) * (phase === 'play' ? 1 : 2) + tuning.reboundValue) *
      tuning.shotAppetite *
      (1 + blur(sim) * 0.3);
    if (phase === 'penalty' || (option.worth > 0.05 && isBest())) {
      if (phase === 'penalty' || !tryPass(sim, player))
        shoot(sim, player, openCorner(sim, player), phase === 'free-kick' ? 0.35 : 0.5 + sim.random.next() * 0.4);
      return;
    }
  }
  if (free && held < 0.5 + (1 - pressure) * 0.5) return;
  if (phase === 'corner' && chance(sim, 0.85)) {
    option.x = side.dir * 44;
    option.y = blur(sim) * 3;
    return pass(sim, player, nearest(side, option, player), option.x, option.y, true);
  }
  const desperate = phase === 'play' && forward < 0 && best.worth < 0.004;
  if (desperate) best.worth = 0.004;
  if (tryPass(sim, player)) return;
  const mate = nearest(side, player, player);
  if (phase !== 'play') pass(sim, player, mate, mate.x, mate.y, phase === 'throw-in');
  else if (desperate || !free) clear(sim, player);
}
