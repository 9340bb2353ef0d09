// A match from its first whistle, in fixed steps.
import { kickOffClassic, stepClassic } from './classic/step.js';
import { fieldTeams } from './match/squad.js';
import { Match } from './match/state.js';
import { kickOffAtOnce } from './realistic/restarts.js';
import { stepRealistic } from './realistic/step.js';
import type { MatchDefinition } from './types.js';

export function start(definition: MatchDefinition): Match {
  const match = new Match(definition);
  const kickOff = match.pitch.walls ? kickOffClassic : kickOffAtOnce;
  fieldTeams(match);
  kickOff(match, match.sides[0]);
  return match;
}

/** Takes in whole milliseconds and makes the steps that fall in them. Time past the final whistle is dropped. */
export function advance(match: Match, ms: number): Match {
  const { ball, pitch } = match;
  const step = pitch.walls ? stepClassic : stepRealistic;
  match.ms += ms;
  const due = Math.floor((match.ms * pitch.hz) / 1000);
  while (match.tick < due) {
    match.tick++;
    match.time = match.tick / pitch.hz;
    ball.px = ball.x;
    ball.py = ball.y;
    ball.pz = ball.z;
    step(match);
    if (match.phase === 'full-time') {
      match.ms = Math.ceil((match.tick * 1000) / pitch.hz);
      break;
    }
  }
  return match;
}
