// A side's plan: its manager's tactics, bent by the score, the clock and the strength of the opponents.
import { clamp, lerp } from '../../../../core/math.js';
import { ramp } from '../match/geometry.js';
import type { Match, Side } from '../match/state.js';
import { leadOf } from '../readings.js';

/** A goal's difference matters this much until one share of the match is gone, and fully by the other. */
const EARLY_CONCERN = 0.15;
const CONCERN_FROM_SHARE = 0.45;
const CONCERN_BY_SHARE = 0.9;
/** Level sides start warily, and open up as time goes by. */
const OPENING_URGENCY = -0.6;
const CLOSING_URGENCY = 0.6;

/** Having one player more is like this much more skill. */
const EXTRA_PLAYER_SKILL = 0.35;

/** From the deepest `lineHeight` to the highest. */
const LINE_RANGE_M = 6;

// What full urgency, and a unit of skill more than the opponents, add to each part of the plan.
const URGENT_HEIGHT_M = 1;
const URGENT_PRESSING = 0.05;
const URGENT_DIRECTNESS = 0.05;
const SUPERIOR_HEIGHT_M = 0.5;
const SUPERIOR_PRESSING = 0.2;
const SUPERIOR_DIRECTNESS = -1.15;

/** A played match is short, so both sides go for goal. */
const PLAYED_DIRECTNESS = 0.6;
/** With `directPlay` the whole scale moves up instead, and past 1, so that no two settings come to the same. */
const PLAYED_SHIFT = 0.5;

/** A side that sits back draws its opponents out, and so has an easier time on the break. */
const BREAK_EASE = 0.5;
/** The most patient opponents pull it out of shape, and leave it this share of what it gains by sitting back. */
const DRAWN_OUT_SHARE = 0.2;
/** One that goes all out has more to aim at. */
const ALL_OUT_EASE = 1.1;
/** And it leaves its opponents all the room. */
const EXPOSED_EASE = 0.9;

function urgencyOf(match: Match, side: Side): number {
  const gone = match.clock / (match.definition.minutes * 60);
  const deficit = clamp(-leadOf(match, side), -1, 1);
  if (!deficit) return lerp(OPENING_URGENCY, CLOSING_URGENCY, Math.min(1, gone));
  return deficit * lerp(EARLY_CONCERN, 1, ramp(gone, CONCERN_FROM_SHARE, CONCERN_BY_SHARE));
}

/**
 * From -1 (sitting back) to 1 (squeezing up the pitch). Direct passes go over a side that squeezes, and find no room
 * behind one that sits back. Short ones are hurried by the first, and have all the time against the second.
 */
const squeezeOf = ({ tactics }: Side): number => tactics.pressing + tactics.lineHeight - 1;

export function updatePlan(match: Match, side: Side): void {
  const { plan, rival, tactics, features } = side;
  const { pressing, lineHeight, directness } = tactics;
  const played = match.definition.control !== 'none';
  const extraPlayers = side.squad.length - rival.squad.length;
  const superiority = clamp(side.quality - rival.quality + extraPlayers * EXTRA_PLAYER_SKILL, -1, 1);
  const urgency = urgencyOf(match, side);
  plan.urgency = urgency;
  plan.height = (lineHeight - 0.5) * LINE_RANGE_M + urgency * URGENT_HEIGHT_M + superiority * SUPERIOR_HEIGHT_M;
  plan.pressing = clamp(pressing + urgency * URGENT_PRESSING + superiority * SUPERIOR_PRESSING, 0, 1);
  const wanted = directness + urgency * URGENT_DIRECTNESS;
  const bent = played ? PLAYED_DIRECTNESS : superiority * SUPERIOR_DIRECTNESS;
  plan.directness = played && features.directPlay ? wanted + PLAYED_SHIFT : clamp(wanted + bent, 0, 1);
  if (features.tacticsHavePrices) {
    const boldness = Math.max(0, squeezeOf(side)) * Math.max(0, 2 * directness - 1);
    // Squared, since little changes until nearly everybody is up.
    plan.commitment = boldness * boldness;
    plan.cover = Math.max(0, -squeezeOf(side)) * lerp(DRAWN_OUT_SHARE, 1, ramp(rival.tactics.directness, 0, 0.5));
    // Direct passes go over a press.
    plan.harried = ramp(rival.tactics.pressing, 0.5, 1) * ramp(directness, 1, 0.5);
    const numbers = plan.commitment * ALL_OUT_EASE + rival.plan.commitment * EXPOSED_EASE;
    plan.ease = squeezeOf(rival) * (2 * directness - 1) + plan.cover * BREAK_EASE + numbers;
  }
  if (features.opensUpLate && !played) plan.abandon = lerp(-1, 1, ramp(match.clock, 0, match.definition.minutes * 60));
}
