import { define } from '../../shell/element/define.js';
import { FootballSim } from './FootballSim.js';

export type * from '../../shell/publicTypes.js';
export { FootballController, type FootballState } from './FootballController.js';
export { FootballSim };

define('football-sim', FootballSim);

declare global {
  interface HTMLElementTagNameMap {
    'football-sim': FootballSim;
  }
}
