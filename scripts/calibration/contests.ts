// Unequal matches: ratings, tactics, playing at home, and bots against the computer.
import { simulateMatch } from '../../src/games/football-sim/engine/index.js';
import { dribbler, MASHERS, newcomer, ONE_IDEA, recordOf } from '../../test/engine/football-sim/bots.js';
import { Tally } from './Tally.js';

/** Plays a team against another, at home on even seeds unless playing at home matters. */
export function contest(team, opponent, first, count, homeAdvantage = false) {
  const tally = new Tally();
  for (let seed = first; seed < first + count; seed++) {
    const [own, other] = seed % 2 && !homeAdvantage ? ['away', 'home'] : ['home', 'away'];
    const { winner, stats } = simulateMatch({ seed, homeAdvantage, teams: { [own]: team, [other]: opponent } });
    tally.add('wins', winner === own);
    tally.add('draws', winner === null);
    tally.add('losses', winner === other);
    tally.add('possession', stats[own].possession);
    tally.add('xgLead', stats[own].xg - stats[other].xg);
  }
  return tally;
}

export function strengthRows(first, count) {
  const rated = (own, other) => contest({ rating: own }, { rating: other }, first, count);
  const atHome = contest({}, {}, first, count, true);
  const about = (name, figure, real) => {
    const noise = 3 * Math.sqrt((real * (100 - real)) / count);
    return { name, source: 1, real, value: atHome.mean(figure), target: [real - noise, real + noise] };
  };
  return [
    { name: 'Wins of 80 against 60, %', value: rated(80, 60).mean('wins'), target: [60, 90] },
    { name: 'Possession of 85 against 55, %', value: rated(85, 55).mean('possession'), target: [60, 75] },
    about('With home advantage: home wins, %', 'wins', 43.5),
    about('With home advantage: draws, %', 'draws', 25.4),
    about('With home advantage: away wins, %', 'losses', 31.1),
  ];
}

const ERRORS_IN_95_PERCENT = 1.96;
const ALL_OUT = { pressing: 1, lineHeight: 1, directness: 1 };

const SETTINGS = {
  ...Object.fromEntries(
    Object.keys(ALL_OUT).flatMap((name) => [0, 1].map((value) => [`${name} ${value}`, { tactics: { [name]: value } }])),
  ),
  ...Object.fromEntries(
    ['4-4-2', '4-2-3-1', '3-5-2', '3-4-3', '5-4-1', '2-3-5'].map((formation) => [formation, { formation }]),
  ),
  'pressing 1, lineHeight 1': { tactics: { pressing: 1, lineHeight: 1 } },
  'all three 1': { tactics: ALL_OUT },
  '2-3-5, all three 1': { formation: '2-3-5', tactics: ALL_OUT },
  'all three 0': { tactics: { pressing: 0, lineHeight: 0, directness: 0 } },
  'pressing 1, lineHeight 0': { tactics: { pressing: 1, lineHeight: 0 } },
  'pressing 1, directness 1': { tactics: { pressing: 1, directness: 1 } },
  '5-4-1, lineHeight 0, directness 1': { formation: '5-4-1', tactics: { lineHeight: 0, directness: 1 } },
};

export const tacticsRows = (first, count) =>
  Object.entries(SETTINGS).map(([name, team]) => {
    const tally = contest(team, {}, first, count);
    return {
      name: `Lead in expected goals: ${name}`,
      value: tally.mean('xgLead'),
      margin: (ERRORS_IN_95_PERCENT * tally.deviation('xgLead')) / Math.sqrt(count - 1),
      target: [-Infinity, 0.3],
    };
  });

export function botRows(first, count) {
  const row = (name, bot, difficulty, target) => ({
    name: `Wins on ${difficulty}, %: ${name}`,
    value: recordOf(bot, difficulty, count, first).wins,
    target,
  });
  return [
    ...Object.entries(MASHERS).map(([name, bot]) => row(name, bot, 'hard', [0, 10])),
    ...Object.entries(ONE_IDEA).map(([name, bot]) => row(name, bot, 'hard', [0, 25])),
    row('sees everything and dribbles', dribbler, 'hard', [0, 60]),
    row('a newcomer', newcomer, 'medium'),
    row('a newcomer', newcomer, 'easy', [50, 100]),
  ];
}
