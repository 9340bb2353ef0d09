import type { Control, Translate } from '../../../shell/index.js';
import { COMMAND_TABLE, type CommandRow } from '../engine/commandTable.js';
import type { Keymap } from '../engine/keymap.js';
import { PLAIN_KEYS, type PlainKeyId } from '../engine/keys/plain.js';
import { KEY_TABLE } from '../engine/keyTable.js';

const CAPS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowUp: '↑',
  ArrowRight: '→',
  Escape: 'Esc',
  Delete: 'Del',
};

/** The commands that Vim users know by their abbreviations. */
const SHOWN_SHORT = new Set<CommandRow['name']>(['write', 'wq', 'xit', 'quit', 'edit', 'nohlsearch']);

const capOf = (key: string): string => CAPS[key] ?? key;

/** The pad's tools whose names do not explain them, and the texts that do. */
const PAD_TOOLS = {
  pencil: 'about_pencil',
  notes: 'command_notes',
  digit_first: 'about_digit_first',
  light: 'about_light',
  explain: 'key_explain',
  check: 'command_check',
};

export const padHelp = (t: Translate): Control[] =>
  Object.entries(PAD_TOOLS).map(([tool, about]) => ['', `${t(tool)}: ${t(about)}`]);

/** The key table under its headings, for the help screen and for the manual. */
export function helpSections(t: Translate, keymap: Keymap = {}): [heading: string, controls: Control[]][] {
  const sections: Record<string, Control[]> = {};
  const add = (group: string, control: Control) => {
    const heading = t(`group_${group}`);
    sections[heading] ??= [];
    sections[heading].push(control);
  };
  for (const [key, keys] of Object.entries(keymap)) add('keymap', [capOf(key), keys.map(capOf).join('') || '–']);
  for (const { id, group, keys } of KEY_TABLE) {
    const isEveryDigit = id === 'count' || id === 'digit';
    add(group, [isEveryDigit ? '1–9' : keys.map(capOf).join(' '), t(`key_${id}`)]);
  }
  for (const { name, short } of COMMAND_TABLE) {
    add('line', [`:${SHOWN_SHORT.has(name) ? short : name}`, t(`command_${name}`)]);
  }
  add('game', ['[ ]', t('key_links')]);
  add('line', [':5', t('command_row')]);
  return Object.entries(sections);
}

/** Where a list of every key would be noise. */
const PLAIN_CAPS: Partial<Record<PlainKeyId, string>> = {
  digit: '1–9',
  note: 'Shift 1–9',
  select: 'Shift ←↓↑→',
  notes: 'n',
  color_note: 'Shift a/s/d/f',
  uncolor: 'Shift X',
  undo: 'Ctrl/⌘ Z',
  redo: 'Ctrl/⌘ Y',
  hint: 'Shift H',
  explain: 'Shift K',
};

export function plainHelp(t: Translate): [heading: string, controls: Control[]][] {
  const controls = Object.entries(PLAIN_KEYS).map(([id, keys]): Control => [
    PLAIN_CAPS[id as PlainKeyId] ?? keys.map(capOf).join(' '),
    t(`plain_${id}`),
  ]);
  return [[t('keystrokes'), [...controls, ['[ ]', t('key_links')]]]];
}
