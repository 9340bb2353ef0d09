// Matches between two sides, measured from the first one's point of view.
import { matchDefinition } from '../../src/games/football-sim/engine/index.js';
import { resultOf } from '../../src/games/football-sim/engine/readings.js';
import { footballRules as rules } from '../../src/games/football-sim/engine/rules.js';
import { Tally } from './Tally.js';

const HALF_SECOND = { kind: 'advance', ms: 500 };
const STATS = ['xg', 'shots', 'passes', 'possession', 'offsides', 'fouls'];

const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Plays a match to its end, and adds the figures of one side, and of its opponents as `…Against`. */
export function measure(tally, match, own) {
  const side = match.sides.find(({ id }) => id === own);
  const lines = [];
  let wonHigh = 0;
  let holder = side;
  let stamina;
  while (!rules.ended(match)) {
    rules.step(match, HALF_SECOND);
    const { carrier, phase, ball, half } = match;
    if (half === 1) stamina = meanOf(side.squad.slice(1).map((player) => player.stamina));
    if (phase !== 'play') holder = null;
    if (!carrier || phase !== 'play') continue;
    if (carrier.side === side && holder === side.rival && ball.x * side.dir > 0) wonHigh++;
    holder = carrier.side;
    if (holder !== side && Math.abs(ball.x) < 17.5) {
      lines.push(52.5 + Math.min(...side.squad.slice(1).map(({ x }) => x * side.dir)));
    }
  }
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
