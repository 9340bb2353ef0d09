// node --import tsx scripts/calibrate.ts [matches [first seed…]]
// Plays ranges of seeds and prints what happens in them beside real football. It fails if a target is missed.
import { pathToFileURL } from 'node:url';
import { matchDefinition, simulateMatch } from '../src/games/football-sim/engine/index.js';
import { resultOf } from '../src/games/football-sim/engine/readings.js';
import { footballRules } from '../src/games/football-sim/engine/rules.js';
import { printTable } from '../test/bench/measure.js';

/** Tuning uses seeds below 100,000 only. */
const RANGES = [100_000, 200_000, 300_000];

const CREDITS = `Real figures are for both teams together in one match.
1. datasets/football-datasets (PDDL): 8,907 top-flight matches in England, Spain, Italy, Germany and France, 2021/22 to 2025/26.
2. Wyscout match events (Pappalardo et al.), in koenvo/wyscout-soccer-match-event-dataset: 609 matches in those leagues, 2017/18.
3. Player averages in SkillCorner's format, as copied in n0rthface43/Ball: 3,269 player-matches in the A-League, 2024/25, per 90 minutes.`;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const mean = (values) => sum(values) / values.length;
const spread = (values) => Math.sqrt(mean(values.map((value) => value ** 2)) - mean(values) ** 2);

/** One match of equal teams, watched for the longest time that the ball stays within half a metre in open play. */
function watch(seed) {
  const sim = footballRules.start(matchDefinition({ seed }));
  let rest = { x: 0, y: 0, since: 0 };
  let still = 0;
  while (!footballRules.ended(sim)) {
    footballRules.step(sim, { kind: 'advance', ms: 250 });
    const { x, y } = sim.ball;
    if (sim.phase !== 'play' || Math.hypot(x - rest.x, y - rest.y) > 0.5) rest = { x, y, since: sim.time };
    still = Math.max(still, sim.time - rest.since);
  }
  return { ...resultOf(sim), still, inPlay: sum(sim.sides.map((side) => side.totals.possession)) / 60 };
}

/** Whether a team rated 80 beats one rated 60. It is at home on even seeds. */
function strongerWins(seed) {
  const [strong, weak] = seed % 2 ? ['away', 'home'] : ['home', 'away'];
  const { score } = simulateMatch({ seed, teams: { [strong]: { rating: 80 }, [weak]: { rating: 60 } } });
  return +(score[strong] > score[weak]);
}

const within = (share) => (real) => [real * (1 - share), real * (1 + share)];

/** The figures of `count` matches from seed `first`. Those with a `target` must lie between its two ends. */
export function calibrate(first, count) {
  const seeds = Array.from({ length: count }, (_, i) => first + i);
  const matches = seeds.map(watch);
  const stat = (name) => mean(matches.map(({ stats }) => stats.home[name] + stats.away[name]));
  const goals = matches.map(({ score }) => score.home + score.away);
  const leads = matches.map(({ score }) => score.home - score.away);
  const events = matches.flatMap((match) => match.events);
  const shots = events.filter(({ kind }) => kind === 'shot');
  const percent = (list, test) => (100 * list.filter(test).length) / list.length;
  const noise = (3 * spread(leads)) / Math.sqrt(count);
  const rows = [
    ['Goals', 1, 2.81, mean(goals), within(0.12)],
    ['Shots', 1, 25.2, stat('shots'), within(0.12)],
    ['Shots on target', 1, 8.8, stat('shotsOnTarget'), within(0.12)],
    ['Corners', 1, 9.7, stat('corners'), within(0.25)],
    ['Fouls', 1, 23.8, stat('fouls'), within(0.25)],
    ['Yellow cards', 1, 4.1, stat('yellowCards'), within(0.25)],
    ['Offsides', 2, 4.3, stat('offsides'), within(0.25)],
    ['Throw-ins', 2, 44.1, stat('throwIns'), within(0.25)],
    ['Goal kicks', 2, 16.4, stat('goalKicks'), within(0.25)],
    ['Passes', 2, 857, stat('passes'), within(0.25)],
    ['Km run by an outfield player', 3, 10.3, stat('outfieldKm') / 2, within(0.25)],
    ['Passes completed, %', 2, 82.4, (100 * stat('passesCompleted')) / stat('passes'), (real) => [real - 5, real + 5]],
    ['Draws, %', 1, 25.4, percent(leads, (lead) => !lead), () => [18, 33]],
    ['Standard deviation of goals', 1, 1.68, spread(goals), within(0.2)],
    ['Home goals less away goals', null, null, mean(leads), () => [-noise, noise]],
    ['Wins of 80 against 60, %', null, null, 100 * mean(seeds.map(strongerWins)), () => [60, 90]],
    ['Longest still ball in play, s', null, null, Math.max(...matches.map(({ still }) => still)), () => [0, 10]],
    ['Expected goals', null, null, stat('xg')],
    ['Goalless matches, %', 1, 6.3, percent(goals, (total) => !total)],
    ['Red cards', 1, 0.19, stat('redCards')],
    ['Penalties', 2, 0.31, events.filter(({ kind }) => kind === 'penalty').length / count],
    ['Shots from the box, %', 2, 58, percent(shots, ({ x, y }) => Math.abs(x - 52.5) > 36 && Math.abs(y - 34) < 20.16)],
    ['Shots blocked, %', 2, 24, percent(shots, ({ outcome }) => outcome === 'blocked')],
    ['Minutes with the ball in play', 2, 53.4, mean(matches.map(({ inPlay }) => inPlay))],
  ];
  return rows.map(([name, source, real, value, target]) => ({ name, source, real, value, target: target?.(real) }));
}

function main([count = 300, ...firsts]) {
  if (![count, ...firsts].every((number) => Number.isInteger(number) && number >= 0) || count < 2) {
    throw new Error('Usage: calibrate [matches [first seed…]], as whole numbers, with at least 2 matches');
  }
  const ranges = (firsts.length ? firsts : RANGES).map((first) => ({ first, rows: calibrate(first, count) }));
  const short = (value) => +value.toPrecision(3);
  const cell = ({ value, target }) => {
    if (!target || (value >= target[0] && value <= target[1])) return `${short(value)}`;
    process.exitCode = 1;
    return `${short(value)} MISSED`;
  };
  printTable(
    `${count} matches a range`,
    ranges[0].rows.map(({ name, source, real, target }, i) => ({
      Figure: name,
      Real: source ? `${real} (${source})` : '',
      Target: target?.map(short).join(' to ') ?? '',
      ...Object.fromEntries(ranges.map(({ first, rows }) => [`From seed ${first}`, cell(rows[i])])),
    })),
  );
  console.log(`\n${CREDITS}`);
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) main(process.argv.slice(2).map(Number));
