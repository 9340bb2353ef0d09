// What a first kick-off does without.
import type { CSSResult } from 'lit';
import type { Load, Locale, Shell } from '../../shell/index.js';
import type { FootballTypes } from './engine/simTypes.js';

export const loadClubs = () => import('./clubs/index.js');
export const loadScenarios = () => import('./scenarios/index.js');

/** For a view: a module, with its texts and styles added, if it is at hand. Otherwise it is fetched. */
export function bring<Module extends { en?: Locale; styles?: CSSResult | CSSResult[] }>(
  { code, preferences, screens }: Shell<FootballTypes>,
  load: Load<Module>,
): Module | undefined {
  const module = code.get(load);
  if (module?.en) preferences.addTexts(module.en);
  if (module?.styles) screens.addStyles(...[module.styles].flat());
  return module;
}
