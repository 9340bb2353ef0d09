// A simple player, who sees only the public state: run at the ball, tackle, run at goal, shoot.
import { createMatch, matchDefinition } from '../../../src/games/football-sim/engine/index.js';

/** About a person's reaction time. */
const BEAT_MS = 200;

export function playScripted(options, untilMs = Infinity) {
  const match = createMatch(matchDefinition(options));
  const team = options.control;
  const { length, width, margin, unit, walls } = match.definition.pitch;
  const hold = (button, down) => match.dispatch({ kind: 'button', button, down });
  const tap = (button) => [true, false].forEach((down) => hold(button, down));
  let charging = 0;
  hold('sprint', true);
  for (let ms = 0; match.state.phase !== 'full-time' && ms < untilMs; ms += BEAT_MS) {
    const { players, controlled, carrier, ball, phase, attacksRight } = match.state;
    const me = players[controlled[team]] ?? ball;
    const mine = carrier !== null && carrier === controlled[team];
    const target = mine ? { x: margin + (attacksRight === team ? length : 0), y: margin + width / 2 } : ball;
    const gap = Math.hypot(target.x - me.x, target.y - me.y) || 1;
    // As on a keyboard, there are eight directions.
    const [x, y] = [target.x - me.x, target.y - me.y].map((part) => Math.round((part / gap) * 1.3));
    match.dispatch({ kind: 'stick', x, y });
    if (charging) hold('shoot', --charging > 0);
    else if (mine && gap < (walls ? 30 : 20) * unit) {
      hold('shoot', true);
      charging = 2;
    } else if (mine && (phase !== 'play' || me.role === 'goalkeeper')) tap('pass');
    else if (!mine && gap < 3 * unit) tap('tackle');
    match.dispatch({ kind: 'advance', ms: BEAT_MS });
  }
  return match;
}
