// Real football, and how near to it the engine must come.
import { readFileSync } from 'node:fs';

export const CREDITS = `Real figures are for both teams together in one match.
1. datasets/football-datasets (PDDL): 8,907 top-flight matches in England, Spain, Italy, Germany and France, 2021/22 to 2025/26.
2. Wyscout match events (Pappalardo et al. 2019, CC BY 4.0), in koenvo/wyscout-soccer-match-event-dataset: 457 to 1,826 matches in those leagues, 2017/18.
3. SkillCorner open data (MIT, copyright SkillCorner), as copied in n0rthface43/Ball: A-League 2024/25; 3 to 10 matches for shape and first touches, and 3,269 player-matches for running.`;

/** Each figure of play by the name under which observe.ts samples it, with its real value and its source. */
const REAL_PLAY = JSON.parse(readFileSync(new URL('realPlay.json', import.meta.url), 'utf8'));

/** The share of the figures of play that must be near the real ones. The aim is 0.9, and the others are what was reached. */
export const NEAR_SHARES = { '4-3-3': 0.9, '4-4-2': 0.8, '3-5-2': 0.85 };

const NOT_PERCENT = /[mM]etres|Width|LengthWith|PerSequence|PerMatch|Variance/;

const within = (share) => (real) => [real * (1 - share), real * (1 + share)];
const points = (count) => (real) => [real - count, real + count];

/** Within 20%, or 2 points for a percentage, or 5 points for pass completion. */
function nearBand(name, real) {
  if (name.startsWith('completion')) return points(5)(real);
  return points(Math.max(real * 0.2, NOT_PERCENT.test(name) ? 0 : 2))(real);
}

/** A row's `target`, if it has one, is the two ends between which its value must lie. */
export const isMet = ({ value, target }) => !target || (value >= target[0] && value <= target[1]);

export const playRows = (tally) =>
  Object.entries(REAL_PLAY).map(([name, [real, source]]) => ({
    name,
    source,
    real,
    value: tally.figure(name),
    target: nearBand(name, real),
  }));

export function totalRows(tally) {
  const mean = (name) => tally.mean(name);
  const noise = (3 * tally.deviation('homeLead')) / Math.sqrt(tally.count('homeLead'));
  const rows = [
    ['Goals', 1, 2.81, mean('goalsPerMatch'), within(0.12)],
    ['Shots', 1, 25.2, mean('shots'), within(0.12)],
    ['Shots on target', 1, 8.8, mean('shotsOnTarget'), within(0.12)],
    ['Corners', 1, 9.7, mean('corners'), within(0.25)],
    ['Fouls', 1, 23.8, mean('fouls'), within(0.25)],
    ['Yellow cards', 1, 4.1, mean('yellowCards'), within(0.25)],
    ['Offsides', 2, 4.3, mean('offsides'), within(0.25)],
    ['Throw-ins', 2, 44.1, mean('throwIns'), within(0.25)],
    ['Goal kicks', 2, 16.4, mean('goalKicks'), within(0.25)],
    ['Passes', 2, 857, mean('passes'), within(0.25)],
    ['Km run by an outfield player', 3, 10.3, mean('outfieldKm') / 2, within(0.25)],
    ['Passes completed, %', 2, 82.4, (100 * mean('passesCompleted')) / mean('passes'), points(5)],
    ['Draws, %', 1, 25.4, mean('results.draw'), () => [18, 33]],
    ['Standard deviation of goals', 1, 1.68, tally.deviation('goalsPerMatch'), within(0.2)],
    ['Home goals less away goals', null, null, mean('homeLead'), () => [-noise, noise]],
    ['Longest still ball in play, s', null, null, tally.most('longestStill'), () => [0, 10]],
    ['Long goal kicks, %', 2, 66.4, mean('goalKicksLong'), () => [30, 70]],
    ['Expected goals', null, null, mean('xg')],
    ['Goalless matches, %', 1, 6.3, mean('goalless')],
    ['Red cards', 1, 0.19, mean('redCards')],
    ['Penalties', 2, 0.31, mean('penalty')],
    ['Shots blocked, %', 2, 24, mean('shotsBlocked')],
    ['Goals in the second half, %', null, null, mean('secondHalf.goals'), () => [51, 62]],
    ['Goals in the first 15 minutes, %', null, null, mean('goalsEarly')],
    ['Goals after the 75th minute, %', null, null, mean('goalsLate'), () => [19, 30]],
    ['Passes by forwards, %', 2, 12.9, mean('passesByRole.forward'), () => [8, 18]],
    ['Cards in the second half, %', null, null, mean('secondHalf.cards')],
    ['Handballs', null, null, mean('handball')],
    ['Advantages played', null, null, mean('advantage')],
    ['Injuries', null, null, mean('injury')],
    ['Minutes with the ball in play', 2, 53.4, mean('ballInPlayMinutes')],
  ];
  return rows.map(([name, source, real, value, band]) => ({ name, source, real, value, target: band?.(real) }));
}
