import type { Ghost } from '../../shell/challenge/Ghost.js';
import type { FootballTypes } from './engine/rules.js';
import type { Sim } from './engine/simTypes.js';
import { scoreText } from './view/commentary.js';

/** The rival's score at this point of the match. One that nobody plays is the rival's own, and is not simulated twice. */
export const ghostText = (ghost: Ghost<FootballTypes>, sim: Sim): string =>
  scoreText(sim.definition.control === 'none' ? sim : ghost.at(sim.ms));
