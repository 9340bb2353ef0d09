import type { Control } from '../../../shell/screens/widgets.js';
import type { Translate } from '../../../shell/locales/text.js';
import { COMMAND_TABLE } from '../engine/commandTable.js';
import type { Keymap } from '../engine/keymap.js';
import { KEY_TABLE } from '../engine/keyTable.js';

const CAPS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowUp: '↑',
  ArrowRight: '→',
  Escape: 'Esc',
  Delete: 'Del',
};

const capsOf = (keys: string[]): string[] => keys.map((key) => CAPS[key] ?? key);

/** The key table under its headings, for the help screen and for the manual. */
export function helpSections(t: Translate, keymap: Keymap = {}): [heading: string, controls: Control[]][] {
  const sections: Record<string, Control[]> = {};
  const add = (group: string, control: Control) => (sections[t(`group_${group}`)] ??= []).push(control);
  for (const [key, keys] of Object.entries(keymap)) add('keymap', [capsOf([key])[0], capsOf(keys).join('') || '–']);
  for (const { id, group, keys } of KEY_TABLE) {
    add(group, [keys.length === 9 ? '1–9' : capsOf(keys).join(' '), t(`key_${id}`)]);
  }
  for (const { name, short } of COMMAND_TABLE) {
    add('line', [`:${/^[wqe]/.test(name) ? short : name}`, t(`command_${name}`)]);
  }
  return Object.entries(sections);
}
