import type { Ghost, Racing, Translate } from '../../shell/index.js';
import type { FootballTypes } from './engine/rules.js';
import type { Sim } from './engine/simTypes.js';
import { scoreText } from './view/names.js';

/** The rival's score at this point of the match. One that nobody plays is the rival's own, and is not simulated twice. */
function ghostText(_t: Translate, ghost: Ghost<FootballTypes>, sim: Sim): string {
  if (sim.definition.control === 'none' && !sim.definition.manage) return scoreText(sim);
  // Stoppages may have made the rival's match the longer.
  return scoreText(sim.phase === 'full-time' ? ghost.levelEnds.at(-1)! : ghost.at(sim.ms));
}

/** An input does nothing until the next step, so it may as well come just after the one before. */
const roundTime = (ms: number, { pitch: { hz } }: FootballTypes['definition']): number =>
  Math.min(ms, Math.ceil((Math.floor((ms * hz) / 1000) * 1000) / hz));

export const racing: Racing<FootballTypes> = { ghostText, roundTime };
