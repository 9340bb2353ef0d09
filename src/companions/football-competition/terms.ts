import type { Fields } from '../../core/json.js';
import { readOptions } from '../../core/options.js';
import { isDaily } from '../../core/random.js';
import { Season } from '../../games/football-sim/engine/competition/Season.js';
import { COMPETITION_INPUTS, readSetup } from '../../games/football-sim/engine/competition/setup.js';
import { fingerprint } from '../../shell/kernel/options/runInfo.js';
import { dateFor, seedInput } from '../../shell/kernel/options/seeds.js';
import type { Terms } from './play/Career.js';

/** Throws an `InputError` that names the input, and the team or the match. */
export function readTerms(inputs: Fields): Terms {
  const options = readOptions({ ...COMPETITION_INPUTS, seed: seedInput }, inputs);
  if (isDaily(options.seed)) options.seed = dateFor(options.seed);
  // Some faults of the fixtures show only once they are laid out.
  const { setup } = new Season(readSetup(options), 1);
  return { key: fingerprint(options), setup, seed: options.seed };
}
