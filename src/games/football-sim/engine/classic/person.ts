// What a person's player does in classic.
import { clamp } from '../../../../core/math.js';
import { isHeld } from '../buttons.js';
import { setPose } from '../match/events.js';
import { between, runTo, signOf } from '../match/geometry.js';
import { chance } from '../match/luck.js';
import { aimedReceiver, aimOf, DEAD_ZONE, takeQueuedKick, tiltOf } from '../match/person.js';
import { takeBall } from '../match/possession.js';
import type { Match, Player, Side } from '../match/state.js';
import { ROBBED_S } from './contact.js';
import { pass, shoot } from './kicks.js';

const PASS_RANGE_M = 60;
/** How far ahead of its receiver a pass and a lob are aimed, and how far a kick to nobody goes. */
const PASS_LEAD_S = 0.7;
const LOB_LEAD_S = 1.2;
const INTO_SPACE_PX = 120;
/** The widest aim, as a share of the way to the post. */
const WIDEST_AIM = 0.75;

/** Shares of his top speed. */
const JOG_PACE = 0.78;
const DRIBBLE_PACE = 0.94;
const LUNGE_PACE = 0.7;
/** Far enough along the stick that he never slows for it. */
const STEER_PX = 99;

const LUNGE_PX = 44;
const LUNGE_LEAD_S = 0.2;
const LUNGE_S = 0.5;
const TACKLE_ODDS = 0.6;
const TACKLE_ODDS_PER_SKILL = 0.15;

function kick(match: Match, player: Player): boolean {
  const { side } = player;
  const button = takeQueuedKick(side);
  if (button === 'shoot') {
    const aim = side.pad.y || signOf(-side.rival.keeper.y);
    shoot(match, player, clamp(aim, -WIDEST_AIM, WIDEST_AIM), side.pad.charge);
  } else if (button) {
    const lofted = button === 'lob';
    const lead = lofted ? LOB_LEAD_S : PASS_LEAD_S;
    const mate = aimedReceiver(match, player, lofted, PASS_RANGE_M);
    const [aimX, aimY] = aimOf(player);
    if (mate) pass(match, player, mate, mate.x + mate.vx * lead, mate.y + mate.vy * lead, lofted);
    else pass(match, player, null, player.x + aimX * INTO_SPACE_PX, player.y + aimY * INTO_SPACE_PX, lofted);
  }
  return !!button;
}

/** He runs at the ball, and throws himself at it once it is in reach. */
function tackle(match: Match, player: Player): void {
  const { ball, carrier, time } = match;
  const gap = between(player, ball);
  runTo(player, ball.x + ball.vx * LUNGE_LEAD_S, ball.y + ball.vy * LUNGE_LEAD_S, player.topSpeed);
  if (!carrier || carrier.side === player.side || gap > LUNGE_PX) return;
  player.side.pad.queued = null;
  player.vx = ((ball.x - player.x) / gap) * player.topSpeed * LUNGE_PACE;
  player.vy = ((ball.y - player.y) / gap) * player.topSpeed * LUNGE_PACE;
  player.busyUntil = time + LUNGE_S;
  setPose(match, player, 'tackle', LUNGE_S);
  if (!chance(match, TACKLE_ODDS + (player.tackling - carrier.passing) * TACKLE_ODDS_PER_SKILL)) return;
  carrier.busyUntil = time + ROBBED_S;
  takeBall(match, player);
}

/** One step of the steered player. */
export function steer(match: Match, side: Side): void {
  const { pad, steered: player } = side;
  const { carrier } = match;
  if (!player || (player === carrier && kick(match, player)) || match.phase !== 'play') return;
  const tilt = tiltOf(side);
  // He meets a pass by himself, and a loose ball too unless the stick says otherwise.
  if (!carrier && (player === match.receiver || (player === side.chaser && tilt < DEAD_ZONE))) return;
  const pace = tilt * (isHeld(pad, 'sprint') ? 1 : JOG_PACE) * (player === carrier ? DRIBBLE_PACE : 1);
  runTo(player, player.x + pad.x * STEER_PX, player.y + pad.y * STEER_PX, player.topSpeed * pace);
  if (pad.queued === 'tackle' && match.time >= player.busyUntil) tackle(match, player);
}
