import type { Job } from '../../../../../core/job.js';
import { chains } from '../chains.js';
import { fish } from '../fish.js';
import { LADDER, type Rung } from '../ladder.js';
import type { TechniqueFamily } from '../names.js';
import { isUseful, type Candidates, type Step } from '../step.js';
import { linkedSets, setWings } from './almostLocked.js';
import { alternating } from './alternating.js';
import { coloring } from './coloring.js';
import { finnedFish } from './finned.js';
import { forcing } from './forcing.js';
import { graves } from './graves.js';
import { TENTHS } from './ratings.js';

/** A grouped turbot in two parallel lines is better known as a finned X-wing, so that is looked for first. */
const FINNED_X_WINGS: Rung = [4, 'fins', finnedFish('x_wing')];

/** All rate 5 or more, so that they move no puzzle out of the grade that it was generated for. */
const ADVANCED: Rung[] = [
  [5.2, 'fish', fish('jellyfish', 4, TENTHS.jellyfish)],
  [5.5, 'fins', finnedFish('swordfish')],
  [5.4, 'chains', coloring],
  // Before the chains, which find some of the same at the same rating.
  [5.5, 'fins', finnedFish('jellyfish')],
  [5.5, 'chains', alternating('oneDigit')],
  [5.5, 'als', linkedSets('cell')],
  [5.6, 'uniqueness', graves],
  [6.5, 'chains', alternating('cells')],
  [7, 'chains', alternating('mixed')],
  [7.8, 'als', linkedSets('set')],
  [7.8, 'chains', alternating('grouped')],
  [7.5, 'chains', forcing('digit')],
  [8.2, 'als', setWings],
  [8, 'chains', forcing('static')],
  [8.5, 'chains', forcing('dynamic')],
];

/** The basic rungs and the advanced, whose alternating chains take the place of the basic short ones. */
export const withAdvanced = (basic: readonly Rung[]): Rung[] =>
  [FINNED_X_WINGS, ...basic.filter(([, , find]) => find !== chains), ...ADVANCED].sort(([a], [b]) => a - b);

export const FULL_LADDER: readonly Rung[] = withAdvanced(LADDER);

/** A few milliseconds' worth of steps found. */
const STEPS_PER_SLICE = 50;

const linksIn = (step: Step) => step.chains?.reduce((sum, links) => sum + links.length, 0) ?? 0;

function isBetter(step: Step, best: Step): boolean {
  if (step.rating !== best.rating) return step.rating < best.rating;
  return step.technique === best.technique && linksIn(step) < linksIn(best);
}

/** The lowest-rated step that gets somewhere, and its family. Of two chains alike, it is the shorter. */
export function* bestStep(candidates: Candidates, ladder = FULL_LADDER): Job<[Step, TechniqueFamily] | undefined> {
  let best: [Step, TechniqueFamily] | undefined;
  for (const [i, [least, family, find]] of ladder.entries()) {
    if (best && best[0].rating <= least) break;
    let found = 0;
    for (const step of find(candidates)) {
      if (++found % STEPS_PER_SLICE === 0) yield i / ladder.length;
      if (!isUseful(step) || (best && !isBetter(step, best[0]))) continue;
      best = [step, family];
      if (step.rating <= least && !step.chains) break;
    }
    yield i / ladder.length;
  }
  return best;
}
