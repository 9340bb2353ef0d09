import { halfEnd } from '../readings.js';
import type { Player, Pose, Sim } from '../simTypes.js';
import type { MatchEvent, ShotOutcome } from '../types.js';

export function record(sim: Sim, kind: MatchEvent['kind'], player?: Player, details?: Partial<MatchEvent>): void {
  const end = halfEnd(sim);
  sim.events.push({
    kind,
    team: player?.side.id ?? null,
    player: player?.sheet.name ?? null,
    minute: Math.ceil(Math.min(sim.clock + 0.001, end) / 60),
    added: Math.ceil(Math.max(0, sim.clock - 0.001 - end) / 60),
    half: sim.half,
    ...details,
  });
}

/** Counts the shot that is on its way, if there is one. Call it before anybody else becomes the toucher. */
export function endShot(sim: Sim, outcome: ShotOutcome): void {
  if (!sim.shot) return;
  const { totals } = sim.toucher.side;
  totals.shots++;
  totals.xg += sim.shot.details.xg!;
  if (outcome === 'goal' || outcome === 'saved') totals.shotsOnTarget++;
  record(sim, 'shot', sim.toucher, { ...sim.shot.details, outcome });
  sim.shot = null;
}

export function setPose(sim: Sim, player: Player, pose: Pose, seconds: number): void {
  player.pose = pose;
  player.poseAt = sim.time;
  player.poseUntil = sim.time + seconds;
}
