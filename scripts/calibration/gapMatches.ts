// The engine's scores between two plain sides whose ratings differ.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { Random } from '../../src/core/random.js';
import { simulateMatch } from '../../src/games/football-sim/engine/index.js';

/** The two ratings lie around a middle in this range. */
const LOWEST_MIDDLE = 62;
const HIGHEST_MIDDLE = 78;

/** The stronger side's goals, then the other's. It kicks off on even seeds, and always when it has home advantage. */
function play(seed, gap, homeAdvantage) {
  const middle = LOWEST_MIDDLE + new Random(`middle ${seed}`).below(HIGHEST_MIDDLE - LOWEST_MIDDLE + 1);
  const [own, other] = seed % 2 && !homeAdvantage ? ['away', 'home'] : ['home', 'away'];
  const teams = { [own]: { rating: middle + gap / 2 }, [other]: { rating: middle - gap / 2 } };
  const { score } = simulateMatch({ seed, teams, homeAdvantage });
  return [score[own], score[other]];
}

/** With a file, scores are kept in it, so that a run that was stopped goes on. Delete it when the rules change. */
export function gapMatches(file) {
  const lines = file && existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
  const kept = new Map(lines.map((line) => JSON.parse(line)));
  return (seed, gap, homeAdvantage = false) => {
    const key = `${seed} ${gap} ${homeAdvantage}`;
    if (kept.has(key)) return kept.get(key);
    const score = play(seed, gap, homeAdvantage);
    if (file) appendFileSync(file, `${JSON.stringify([key, score])}\n`);
    return score;
  };
}
