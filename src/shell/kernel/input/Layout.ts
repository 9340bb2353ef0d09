import { own } from '../../../core/json.js';

/** What a US layout has on each key, plain and shifted. */
const US_KEYS: Record<string, string> = {
  Backquote: '`~',
  BracketLeft: '[{',
  BracketRight: ']}',
  Backslash: '\\|',
  Semicolon: ';:',
  Quote: '\'"',
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
  Space: '  ',
};

const US_SHIFTED_DIGITS = ')!@#$%^&*(';

function usKeysAt(code: string): string {
  const [, letter, digit, numpad] = /^(?:Key(.)|Digit(.)|Numpad(\d))$/.exec(code) ?? [];
  if (letter) return letter.toLowerCase() + letter;
  if (digit) return digit + US_SHIFTED_DIGITS[Number(digit)];
  return numpad ? numpad + numpad : (own(US_KEYS, code) ?? '');
}

/** Each is a key and a sign that only Hebrew or Cyrillic layouts have on it. */
const SURE_SIGNS = ['KeyQ/', "KeyW'", 'Digit4;', 'Digit6:'];
/** The same for Greek, Hebrew and Cyrillic signs that a rare Latin layout has too, so they count until a letter settles it. */
const LIKELY_SIGNS = ['KeyQ;', 'KeyQ:', 'SemicolonDead', 'Slash.', 'Slash,', 'Quote,', 'BracketLeft}', 'BracketRight{'];

/** Reads commands through the keyboard's layout. A sign does not say which layout gave it, so this remembers the letters. */
export class Layout {
  #script?: 'latin' | 'other';

  /** The command that `key` stands for. What is typed with AltGr is meant as it is, if it is ASCII. */
  commandOf(key: string, event: KeyboardEvent, typedWithAlt: boolean): string {
    const { code, shiftKey, ctrlKey, metaKey } = event;
    const usKeys = usKeysAt(code);
    // With Ctrl, other layouts give Latin letters too.
    if (!typedWithAlt && !ctrlKey && !metaKey) this.#learn(key, code);
    const isForeign = key === 'Process' || key === 'Unidentified' || /[^\0-~]/.test(key);
    const isSign = !typedWithAlt && (key === 'Dead' || /^[^a-z\d]$/i.test(key)) && !usKeys.includes(key);
    const goesByPosition = isForeign || (isSign && this.#signGoesByPosition(key, event));
    if (usKeys && goesByPosition) return usKeys[shiftKey ? 1 : 0];
    if (key !== 'Dead') return key;
    return code === 'Quote' ? "'" : '^';
  }

  #signGoesByPosition(sign: string, { code, shiftKey }: KeyboardEvent): boolean {
    if (this.#script === 'other' || (code.startsWith('Digit') && !shiftKey)) return true;
    return !this.#script && LIKELY_SIGNS.includes(code + sign);
  }

  #learn(key: string, code: string): void {
    // Hebrew has Latin capitals, so only a small letter shows a Latin layout.
    if (/^[a-z]$/.test(key)) this.#script = 'latin';
    else if (SURE_SIGNS.includes(code + key) || /(?!\p{sc=Latin}|\p{sc=Common})\p{L}/u.test(key))
      this.#script = 'other';
  }
}
