import { define } from '../../shell/element/define.js';
import { addLanguage, ALL_GAMES } from '../../shell/locales/registry.js';
import { vi as sharedVi } from '../../shell/locales/vi.js';
import { FootballSim } from './FootballSim.js';
import { vi } from './locales/vi.js';

export type * from '../../events/index.js';
export type * from '../../shell/publicTypes.js';
export { FootballController, type FootballState } from './FootballController.js';
export { FootballSim };

addLanguage('vi', { [ALL_GAMES]: sharedVi, 'football-sim': vi });
define('football-sim', FootballSim);

declare global {
  interface HTMLElementTagNameMap {
    'football-sim': FootballSim;
  }
}
