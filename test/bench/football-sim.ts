// node --import tsx test/bench/football-sim.ts [rounds]
// Whole matches, headless, taking turns with footballsimulationengine.
import { readFileSync } from 'node:fs';
import peer from 'footballsimulationengine';
import { range } from '../../src/core/math.js';
import { simulateMatch } from '../../src/games/football-sim/engine/index.js';
import { cpuMs, figure, percentile, printTable } from './measure.js';

const TARGET = 50;
const ITERATIONS_A_HALF = 5000;
const OURS_A_ROUND = 5;
const rounds = Number(process.argv[2] ?? 3);

const sample = (name) =>
  JSON.parse(
    readFileSync(new URL(`init_config/${name}.json`, import.meta.resolve('footballsimulationengine')), 'utf8'),
  );

/** The CPU time of one match with the peer's own teams and pitch, or `null` if it throws on the way. */
async function peerMatch() {
  const before = process.cpuUsage();
  try {
    let match = await peer.initiateGame(sample('team1'), sample('team2'), sample('pitch'));
    for (let i = 0; i < 2 * ITERATIONS_A_HALF; i++) {
      if (i === ITERATIONS_A_HALF) match = await peer.startSecondHalf(match);
      match = await peer.playIteration(match);
    }
  } catch {
    return null;
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const first = cpuMs(() => simulateMatch({ seed: 0 }));
const ours = [];
const theirs = [];
let thrown = 0;
while (theirs.length < rounds) {
  const ms = await peerMatch();
  if (ms === null && ++thrown > 10 * rounds) throw new Error('The peer finishes too few of its matches to be timed.');
  if (ms === null) continue;
  theirs.push(ms);
  ours.push(...range(OURS_A_ROUND).map((i) => cpuMs(() => simulateMatch({ seed: theirs.length * OURS_A_ROUND + i }))));
}

const peerMs = percentile(theirs, 0.5);
const row = (match, ms) => ({ match, 'ours, ms': ms, 'peer, ms': peerMs, ratio: `${figure(peerMs / ms)}×` });
const median = percentile(ours, 0.5);
printTable('A 90-minute match, against footballsimulationengine (CPU time)', [
  { ...row(`median of ${ours.length}`, median), target: `${TARGET}×, ${peerMs / median >= TARGET ? 'met' : 'MISSED'}` },
  row('the first, with compiling', first),
]);
console.log(`\nThe peer's time is the median of the ${rounds} matches that it finished; it threw in ${thrown} more.`);
