import { DIFFICULTIES } from '../../../core/options.js';
import { SETTINGS } from './settingNames.js';
import { FIRST_FAMILIES } from './techniques/names.js';
import type { Features } from './versions.js';

const SETTING_NAMES = Object.keys(SETTINGS);

export interface CommandRow {
  /** Its description is `command_<name>` in the locales. */
  name:
    | 'write'
    | 'wq'
    | 'xit'
    | 'quit'
    | 'new'
    | 'edit'
    | 'notes'
    | 'check'
    | 'share'
    | 'set'
    | 'nohlsearch'
    | 'help'
    | 'learn'
    | 'print';
  /** The shortest abbreviation that runs it. */
  short: string;
  /** The words that completion offers after it. A command without this list takes no argument. */
  words?: readonly string[];
  needs?: keyof Features;
}

/** Every command of the `:` line. The parser, completion, the help and the reference all read this. */
export const COMMAND_TABLE: readonly CommandRow[] = [
  { name: 'write', short: 'w' },
  { name: 'wq', short: 'wq' },
  { name: 'xit', short: 'x', needs: 'moreVimKeys' },
  { name: 'quit', short: 'q' },
  { name: 'new', short: 'new', words: [...DIFFICULTIES, ...FIRST_FAMILIES] },
  { name: 'edit', short: 'e', words: [] },
  { name: 'notes', short: 'no' },
  { name: 'check', short: 'c' },
  { name: 'share', short: 'sh' },
  { name: 'set', short: 'se', words: [...SETTING_NAMES, ...SETTING_NAMES.map((name) => `no${name}`)] },
  { name: 'nohlsearch', short: 'noh', needs: 'moreVimKeys' },
  { name: 'help', short: 'h' },
  { name: 'learn', short: 'le', needs: 'logsSteps' },
  { name: 'print', short: 'p', needs: 'logsSteps' },
];
