// Matches between two sides, measured from the first one's point of view.
import { matchDefinition } from '../../src/games/football-sim/engine/index.js';
import { FINAL_THIRD_M, GOAL_LINE_M } from '../../src/games/football-sim/engine/realistic/pitch.js';
import { resultOf } from '../../src/games/football-sim/engine/readings.js';
import { footballRules as rules } from '../../src/games/football-sim/engine/rules.js';
import { Tally } from './Tally.js';

const MOMENT = { kind: 'advance', ms: 250 };
const STATS = ['xg', 'shots', 'passes', 'possession', 'offsides', 'fouls'];

const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Plays a match to its end, and returns what its statistics do not say of one side. */
function follow(match, side) {
  const seen = { lines: [], stamina: 1, wonHigh: 0 };
  let holder = side;
  while (!rules.ended(match)) {
    rules.step(match, MOMENT);
    const { carrier, phase, ball, half } = match;
    if (half === 1 && phase === 'half-time') seen.stamina = meanOf(side.squad.slice(1).map(({ stamina }) => stamina));
    if (phase !== 'play') holder = null;
    if (!carrier || phase !== 'play') continue;
    if (carrier.side === side && holder === side.rival && ball.x * side.dir > 0) seen.wonHigh++;
    holder = carrier.side;
    if (holder !== side && Math.abs(ball.x) < FINAL_THIRD_M) {
      seen.lines.push(GOAL_LINE_M + Math.min(...side.squad.slice(1).map(({ x }) => x * side.dir)));
    }
  }
  return seen;
}

/** Plays a match to its end, and adds the figures of one side, and of its opponents as `…Against`. */
export function measure(tally, match, own) {
  const side = match.sides.find(({ id }) => id === own);
  const { lines, stamina, wonHigh } = follow(match, side);
  const { winner, stats } = resultOf(match);
  const [ours, theirs] = [stats[own], stats[side.rival.id]];
  for (const name of STATS) {
    tally.add(name, ours[name]);
    tally.add(`${name}Against`, theirs[name]);
  }
  tally.add('wins', winner === own);
  tally.add('draws', winner === null);
  tally.add('losses', winner === side.rival.id);
  tally.add('xgLead', ours.xg - theirs.xg);
  tally.add('completion', (100 * ours.passesCompleted) / ours.passes);
  tally.add('shotRate', (100 * ours.shots) / ours.passes);
  tally.add('wonHigh', wonHigh);
  tally.add('line', meanOf(lines));
  tally.add('stamina', 100 * stamina);
}

/** Plays a team against another, at home on even seeds unless playing at home matters. */
export function contest(team, opponent, first, count, options = {}) {
  const tally = new Tally();
  for (let seed = first; seed < first + count; seed++) {
    const [own, other] = seed % 2 && !options.homeAdvantage ? ['away', 'home'] : ['home', 'away'];
    measure(tally, rules.start(matchDefinition({ seed, ...options, teams: { [own]: team, [other]: opponent } })), own);
  }
  return tally;
}

/** Plays a scenario in which the home side's manager gives these orders at the start. */
export function managed(scenario, orders, first, count) {
  const tally = new Tally();
  for (let seed = first; seed < first + count; seed++) {
    const match = rules.start(matchDefinition({ seed, scenario, manage: 'home' }));
    for (const order of orders(match.sides[0])) {
      const refusal = rules.step(match, order);
      if (typeof refusal === 'string') throw new Error(`${JSON.stringify(order)} was refused: ${refusal}`);
    }
    measure(tally, match, 'home');
  }
  return tally;
}
