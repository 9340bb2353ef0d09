// Sets up moments on a live sim, and watches matches step by step.
import { matchDefinition } from '../../../src/games/football-sim/engine/index.js';
import { takeBall } from '../../../src/games/football-sim/engine/match/possession.js';
import { footballRules as rules } from '../../../src/games/football-sim/engine/rules.js';

export const startSim = (options = {}) => rules.start(matchDefinition({ seed: 1, ...options }));
export const wait = (sim, ms) => rules.step(sim, { kind: 'advance', ms });
export const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
export const speed = ({ vx, vy }) => Math.hypot(vx, vy);
export const place = (body, x, y) => Object.assign(body, { x, y, px: x, py: y, vx: 0, vy: 0 });

/** Calls `look` after every step of a match. */
export function everyStep(options, look) {
  const sim = startSim(options);
  while (!rules.ended(sim)) {
    const before = sim.phase;
    wait(sim, Math.ceil(((sim.tick + 1) * 1000) / sim.pitch.hz) - sim.ms);
    look(sim, before);
  }
  return sim;
}

/** Open play, with everybody lying out of the way along the top line until a test brings him in. */
export function emptyPitch(options = {}) {
  const sim = startSim(options);
  const { width, playerRadius } = sim.pitch;
  sim.players.forEach((player, i) => {
    place(player, (i - 11) * playerRadius * 2.2, playerRadius - width / 2);
    player.downUntil = player.busyUntil = Infinity;
  });
  return Object.assign(sim, { phase: 'play', carrier: null });
}

export const bringIn = (player, x, y) => Object.assign(place(player, x, y), { downUntil: 0, busyUntil: 0 });

export function giveBall(sim, player, x, y) {
  bringIn(player, x, y);
  place(sim.ball, x + player.side.dir * sim.pitch.playerRadius, y);
  takeBall(sim, player);
  return player;
}

/** Sends a free ball on its way, last touched by a team. */
export function roll(sim, team, x, y, motion) {
  sim.toucher = sim.sides[+(team === 'away')].squad[5];
  Object.assign(place(sim.ball, x, y), motion);
  return sim;
}
