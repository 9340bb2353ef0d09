import { SETTINGS, type Setting } from './engine/settingNames.js';

const OFF_BY_DEFAULT: readonly Setting[] = ['relativenumber'];
const VIM_ONLY: readonly Setting[] = ['relativenumber', 'hlsearch'];

export const settingsFor = (plainKeys: boolean): Setting[] =>
  (Object.keys(SETTINGS) as Setting[]).filter((setting) => !plainKeys || !VIM_ONLY.includes(setting));

/** Whether one of the display settings of `:set` is on. */
export const isOn = (preferences: { get(name: string): unknown }, setting: Setting): boolean =>
  !!(preferences.get(setting) ?? !OFF_BY_DEFAULT.includes(setting));
