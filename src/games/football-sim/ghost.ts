import type { Ghost } from '../../shell/challenge/Ghost.js';
import type { FootballTypes } from './engine/rules.js';
import type { Sim } from './engine/simTypes.js';
import { scoreText } from './view/commentary.js';

/** The rival's score at this point of the match. One that nobody plays is the rival's own, and is not simulated twice. */
export const ghostText = (ghost: Ghost<FootballTypes>, sim: Sim): string =>
  scoreText(sim.definition.control === 'none' ? sim : ghost.at(sim.ms));

/** An input does nothing until the next step, so it may as well come just after the one before. */
export const roundTime = (ms: number, { pitch: { hz } }: FootballTypes['definition']): number =>
  Math.min(ms, Math.ceil((Math.floor((ms * hz) / 1000) * 1000) / hz));
