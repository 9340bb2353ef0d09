// A match from its first whistle, in fixed steps.
import { fieldTeams } from './match/squad.js';
import { Match, type Play } from './match/state.js';
import { partOf, type Parts } from './parts.js';
import { person } from './realistic/person.js';
import { kickOffAtOnce } from './realistic/restarts.js';
import { stepRealistic } from './realistic/step.js';
import type { MatchDefinition } from './types.js';

function playOf({ preset, knockout }: MatchDefinition, parts: Parts): Play {
  if (preset === 'classic') return partOf(parts, 'classic');
  return {
    kickOff: kickOffAtOnce,
    step: stepRealistic,
    person,
    shootOut: knockout ? partOf(parts, 'shootOut') : undefined,
  };
}

export function start(definition: MatchDefinition, parts: Parts): Match {
  const match = new Match(definition, playOf(definition, parts));
  fieldTeams(match);
  if (definition.scenario) partOf(parts, 'scenarios').stage(match, definition.scenario);
  else match.play.kickOff(match, match.sides[0]);
  return match;
}

/** Takes in whole milliseconds and makes the steps that fall in them. Time past the final whistle is dropped. */
export function advance(match: Match, ms: number): Match {
  const { ball, pitch } = match;
  const { step } = match.play;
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
