// The record of a match.
import { fromCorner, halfEnd, rounded } from '../readings.js';
import type { Point, Pose } from '../simTypes.js';
import type { MatchEvent, ShotOutcome } from '../types.js';
import type { Match, Player, Shot, Side } from './state.js';

/** Keeps an event on the stroke of a minute in that minute, whatever the clock's rounding. */
const CLOCK_SLACK_S = 0.001;

const SCORER_CELEBRATES_S = 9;
const TEAM_CELEBRATES_S = 3;

export function record(match: Match, kind: MatchEvent['kind'], player?: Player, details?: Partial<MatchEvent>): void {
  const end = halfEnd(match);
  match.events.push({
    kind,
    team: player?.side.id ?? null,
    player: player?.sheet.name ?? null,
    ...(player && { number: player.sheet.number }),
    minute: Math.ceil(Math.min(match.clock + CLOCK_SLACK_S, end) / 60),
    added: Math.ceil(Math.max(0, match.clock - CLOCK_SLACK_S - end) / 60),
    half: match.half,
    ...details,
  });
}

/** A place as events give it: as if home always attacked to the right. */
export function eventPlace(match: Match, x: number, y: number): Point {
  const { dir } = match.sides[0];
  return fromCorner(match, x * dir, y * dir);
}

export function setPose(match: Match, player: Player, pose: Pose, seconds: number): void {
  player.pose = pose;
  player.poseAt = match.time;
  player.poseUntil = match.time + seconds;
}

/** Makes the last touch a shot. */
export function beginShot(match: Match, how: Shot['details']['how'], xg: number): Shot {
  const details = { ...eventPlace(match, match.touchX, match.touchY), xg: rounded(xg), how };
  match.shooter = match.toucher;
  match.shot = { details, struckAt: match.time, outcome: 'missed', diverted: false };
  return match.shot;
}

/** Notes what the shot on its way will count as, unless it still goes in. */
export function markShot(match: Match, outcome: ShotOutcome, diverted = false): void {
  const { shot } = match;
  if (shot) match.shot = { ...shot, outcome, diverted: diverted || shot.diverted };
}

/** Counts the shot that is on its way, if there is one. */
export function endShot(match: Match, outcome = match.shot?.outcome): void {
  const { shot, shooter } = match;
  if (!shot || !shooter) return;
  match.shot = match.shooter = null;
  if (match.shootOut) return record(match, 'shoot-out', shooter, { outcome });
  const { totals, rival } = shooter.side;
  totals.shots++;
  totals.xg += shot.details.xg;
  if (outcome === 'goal' || outcome === 'saved') totals.shotsOnTarget++;
  record(match, 'shot', shooter, { ...shot.details, outcome });
  if (outcome === 'saved') record(match, 'save', rival.keeper);
}

/**
 * Counts a goal. A shot on target stays the shooter's whoever it goes in off, and a cross or a dribble that goes in
 * becomes a shot, worth `strayXg`.
 */
export function recordGoal(match: Match, side: Side, strayXg: number): void {
  const { shooter } = match;
  let shot = shooter?.side === side && !match.shot?.diverted ? match.shot : null;
  if (shot && shooter) match.toucher = shooter;
  else {
    endShot(match);
    if (match.toucher.side === side) shot = beginShot(match, 'foot', strayXg);
  }
  const scorer = match.toucher;
  const { x, y } = shot?.details ?? eventPlace(match, match.touchX, match.touchY);
  const when = match.features.timesGoals && { ms: Math.ceil(match.time * 1000) };
  side.goals++;
  endShot(match, 'goal');
  record(match, 'goal', scorer, { team: side.id, how: shot?.details.how ?? 'own-goal', x, y, ...when });
  for (const player of side.squad) {
    setPose(match, player, 'celebrate', player === scorer ? SCORER_CELEBRATES_S : TEAM_CELEBRATES_S);
  }
}
