// node --import tsx test/bench/football-competition.ts [matches at each gap [file to keep scores in]]
// The speed of the title odds, and their quick model beside the engine. With 0 matches, only the speed.
import { gapMatches } from '../../scripts/calibration/gapMatches.js';
import { range } from '../../src/core/math.js';
import { HOME_POINTS, scoreChances, SCORES } from '../../src/games/football-sim/engine/competition/scoreModel.js';
import { competitionOdds } from '../../src/games/football-sim/engine/index.js';
import { printTable } from './measure.js';

const SEASONS = 10_000;
const SIDES = 20;
const TARGET_S = 3;
const TARGET_POINTS = 4;
/** The model is fitted to seeds far below this. Each gap has a run of its own. */
const FIRST_UNUSED_SEED = 1_000_000;
const GAPS = [{ gap: 0 }, { gap: 5, atHome: true }, { gap: 15 }, { gap: 30 }];
const OUTCOMES = { win: 1, draw: 0, loss: -1 };

const matches = Number(process.argv[2] ?? 650);
const scoreOf = gapMatches(process.argv[3]);

function verdict(isMet) {
  if (!isMet) process.exitCode = 1;
  return isMet ? 'met' : 'MISSED';
}

const teams = range(SIDES).map((i) => ({ name: `Side ${i + 1}`, rating: 60 + i }));
const speeds = [];
for (const ties of ['goal-difference', 'head-to-head']) {
  const before = process.cpuUsage();
  await competitionOdds({ format: 'league', teams, ties, seed: 1 }, SEASONS);
  const { user, system } = process.cpuUsage(before);
  const seconds = (user + system) / 1e6;
  speeds.push({ ties, seconds, target: `${TARGET_S} s, ${verdict(seconds < TARGET_S)}` });
}
printTable(`${SEASONS} seasons of ${SIDES} sides, twice round (CPU time)`, speeds);

function rowOf({ gap, atHome = false }, index) {
  const scores = range(matches).map((i) => scoreOf(FIRST_UNUSED_SEED * (index + 1) + i, gap, atHome));
  const chances = scoreChances(gap + (atHome ? HOME_POINTS : 0));
  const pairs = Object.values(OUTCOMES).map((sign) => [
    (100 * scores.filter(([ours, theirs]) => Math.sign(ours - theirs) === sign).length) / matches,
    100 * SCORES.reduce((sum, { home, away }, i) => sum + (Math.sign(home - away) === sign ? chances[i] : 0), 0),
  ]);
  const worst = Math.max(...pairs.map(([engine, model]) => Math.abs(engine - model)));
  const cells = Object.keys(OUTCOMES).map((name, i) => [name, pairs[i].map((share) => share.toFixed(1)).join(' / ')]);
  return {
    gap: `${gap}${atHome ? ', at home' : ''}`,
    ...Object.fromEntries(cells),
    worst,
    target: `${TARGET_POINTS}, ${verdict(worst <= TARGET_POINTS)}`,
  };
}

if (matches)
  printTable(`The stronger side's results in percent, engine / model, ${matches} matches at each gap`, GAPS.map(rowOf));
