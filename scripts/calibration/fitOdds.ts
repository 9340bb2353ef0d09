// node --import tsx scripts/calibration/fitOdds.ts [matches [file to keep scores in]]
// Fits the quick model of a score to the engine by maximum likelihood, and writes its numbers into the source.
import { writeFileSync } from 'node:fs';
import { range } from '../../src/core/math.js';
import { scoreChances, SCORES, WIDEST_GAP } from '../../src/games/football-sim/engine/competition/scoreModel.js';
import { gapMatches } from './gapMatches.js';

const TARGET = 'src/games/football-sim/engine/competition/fitted.ts';
/** Its multiples fill the range from 0 to 1 evenly, however many are taken. */
const GOLDEN_RATIO = 0.6180339887;
const FIRST_STEP = 0.1;
const LAST_STEP = 0.00001;
const MOST_GOALS = SCORES.at(-1).home;

const count = Number(process.argv[2] ?? 1500);
const scoreOf = gapMatches(process.argv[3]);

/** For each gap, how often each score came up. Most matches are close ones, so small gaps are played more. */
const tallies = new Map();
for (const seed of range(count)) {
  const gap = Math.round(WIDEST_GAP * ((seed * GOLDEN_RATIO) % 1) ** 1.5);
  const [ours, theirs] = scoreOf(seed, gap).map((goals) => Math.min(goals, MOST_GOALS));
  if (!tallies.has(gap))
    tallies.set(
      gap,
      SCORES.map(() => 0),
    );
  tallies.get(gap)[SCORES.findIndex(({ home, away }) => home === ours && away === theirs)]++;
}

const modelOf = ([drawWeight, ...logGoals]) => ({ logGoals, drawWeight });

function logLikelihood(numbers) {
  const terms = [...tallies].flatMap(([gap, tally]) =>
    scoreChances(gap, 1, modelOf(numbers)).map((chance, i) => tally[i] && tally[i] * Math.log(chance)),
  );
  return terms.reduce((sum, term) => sum + term, 0);
}

// Each number moves up or down while that helps, by ever smaller steps.
let best = [1, 0, 0, 0, 0];
let bestFit = logLikelihood(best);
for (let step = FIRST_STEP; step >= LAST_STEP;) {
  const before = bestFit;
  for (const index of best.keys()) {
    for (const move of [step, -step]) {
      const trial = best.with(index, best[index] + move);
      const fit = logLikelihood(trial);
      if (fit > bestFit) [best, bestFit] = [trial, fit];
    }
  }
  if (bestFit === before) step /= 2;
}

const { logGoals, drawWeight } = modelOf(best.map((number) => Number(number.toFixed(4))));
const source = `// Written by scripts/calibration/fitOdds.ts, from the engine's matches on seeds 0 to ${count - 1}.
export const FITTED = { logGoals: [${logGoals.join(', ')}], drawWeight: ${drawWeight} };
`;
writeFileSync(TARGET, source);
console.log(source);
