import { addLanguage, ALL_GAMES, define, sharedVi } from '../../shell/index.js';
import { FootballSim } from './FootballSim.js';
import { vi } from './locales/vi.js';

export type * from '../../events/index.js';
export { FootballController, type FootballState } from './FootballController.js';
export { FootballSim };

addLanguage('vi', { [ALL_GAMES]: sharedVi, 'football-sim': vi });
define('football-sim', FootballSim);

declare global {
  interface HTMLElementTagNameMap {
    'football-sim': FootballSim;
  }
}
