import { define } from '../../shell/define.js';
import { addLanguage } from '../../shell/kernel/texts/registry.js';
import { FootballCompetition } from './FootballCompetition.js';
import { vi } from './locales/vi.js';

export type * from '../../events/index.js';
export type * from './events.js';
export { FootballCompetition };

addLanguage('vi', { 'football-competition': vi });
define('football-competition', FootballCompetition);

declare global {
  interface HTMLElementTagNameMap {
    'football-competition': FootballCompetition;
  }
}
