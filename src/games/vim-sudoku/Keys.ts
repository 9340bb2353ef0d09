import { own } from '../../core/json.js';
import { structured, type Parser } from '../../core/options.js';
import type { KeyPress, Part, Shell } from '../../shell/index.js';
import { parts } from './elementRules.js';
import type { Keymap } from './engine/keymap.js';
import type { Sim, SudokuAction, SudokuTypes } from './engine/types.js';
import type { KeysOffer } from './KeysOffer.js';
import type { Setup } from './Setup.js';

/** Help, find, reload, fullscreen and the like. */
const BROWSER_KEYS = new Set(['F1', 'F3', 'F5', 'F6', 'F7', 'F10', 'F11', 'F12']);
const SHELL_KEYS = new Set(['p', 'q', '?']);

/** The only shortcuts with Cmd that are not the browser's. */
const COMMAND_KEYS = /^Ctrl-[zy]$/i;

/** A keymap is read against Vim's keys. One that is set before they have come is read again by `Keys`. */
export const keymapInput: Parser<unknown> = (raw, field) => (parts.vim?.keymap ?? structured)(raw, field);

/** Plays keys through the host's keymap. */
export class Keys implements Part {
  readonly #shell: Shell<SudokuTypes>;
  readonly #setup: Setup;
  readonly #offer: () => KeysOffer | undefined;
  readonly #act: (action: SudokuAction) => boolean;
  #hasReadKeymap = !!parts.vim;

  /** `act` plays an action, and returns whether it meant anything. */
  constructor(
    shell: Shell<SudokuTypes>,
    setup: Setup,
    offer: () => KeysOffer | undefined,
    act: (action: SudokuAction) => boolean,
  ) {
    this.#shell = shell;
    this.#setup = setup;
    this.#offer = offer;
    this.#act = act;
    shell.page.parts.add(this);
    shell.keyboard.listen((press) => shell.status === 'paused' && this.#pressWhilePaused(press));
  }

  /** The one in force. */
  get keymap(): Keymap | undefined {
    const applies = this.#hasReadKeymap && !this.#setup.showsPlain;
    return applies ? (this.#shell.inputs.values.keymap as Keymap | undefined) : undefined;
  }

  hostUpdate(): void {
    if (this.#hasReadKeymap || !parts.vim) return;
    const { inputs } = this.#shell;
    this.#hasReadKeymap = true;
    inputs.set('keymap', inputs.get('keymap'));
  }

  press(press: KeyPress, sim: Sim): boolean {
    if (press.command && !COMMAND_KEYS.test(press.key)) return false;
    const key = sim.definition.keys === 'plain' ? parts.plain!.plainKeyOf(press) : press.key;
    // A key that is held down is no answer to a question.
    if (press.repeat && sim.asking) return true;
    const offer = this.#offer();
    if (offer?.isUp && key === 'Enter') {
      offer.accept();
      return true;
    }
    // The shell's own keys mean only what the mode and the keymap say.
    let taken = SHELL_KEYS.has(key);
    for (const mapped of parts.vim?.mapKey(this.keymap, sim, key) ?? [key]) {
      if (!BROWSER_KEYS.has(mapped) && this.#act({ kind: 'key', key: mapped })) taken = true;
    }
    return taken;
  }

  /** The keys that pause, quit and open the help are the same on the pause screen as in play. */
  #pressWhilePaused(press: KeyPress): boolean {
    const { keyboard, screens } = this.#shell;
    const key = own(this.keymap, press.key)?.join('') ?? press.key;
    if (key === press.key || !(SHELL_KEYS.has(key) || SHELL_KEYS.has(press.key))) return false;
    if (key !== '?') keyboard.pressShellKey({ ...press, key });
    else if (!press.repeat) screens.toggle('help');
    return true;
  }
}
