// Unequal matches: ratings, playing at home, and bots against the computer.
import { dribbler, longestCircle, MASHERS, newcomer, ONE_IDEA, recordOf } from '../../test/engine/football-sim/bots.js';
import { contest } from './contest.js';

export function strengthRows(first, count) {
  const rated = (own, other) => contest({ rating: own }, { rating: other }, first, count);
  const atHome = contest({}, {}, first, count, { homeAdvantage: true });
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
    { name: 'Longest on the ball by circling on hard, s', value: longestCircle('hard', count, first), target: [0, 20] },
  ];
}
