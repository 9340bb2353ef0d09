import type { Setting } from './engine/commandTable.js';

const OFF_BY_DEFAULT: readonly Setting[] = ['relativenumber'];

/** Whether one of the display settings of `:set` is on. */
export const isOn = (preferences: { get(name: string): unknown }, setting: Setting): boolean =>
  !!(preferences.get(setting) ?? !OFF_BY_DEFAULT.includes(setting));
