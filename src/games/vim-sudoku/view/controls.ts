import type { Control, Shell } from '../../../shell/index.js';
import type { SudokuTypes } from '../engine/types.js';

/** The few controls that a newcomer needs on this device. */
export function controlsFor({ t, surroundings }: Shell<SudokuTypes>, plain: boolean): Control[] {
  if (surroundings.touch) return [['', t('prompt_touch')]];
  if (plain) {
    return [
      ['1–9', t('control_insert')],
      ['n', t('pencil')],
      ['?', t('help')],
    ];
  }
  return [
    ['h j k l', t('group_move')],
    ['i', t('control_insert')],
    ['Esc', t('control_leave')],
    ['?', t('help')],
  ];
}
