import { own } from '../../core/json.js';
import type { KeyPress, Shell } from '../../shell/index.js';
import { parts } from './elementRules.js';
import { mapKey, type Keymap } from './engine/keymap.js';
import type { Sim, SudokuAction, SudokuTypes } from './engine/types.js';
import type { KeysOffer } from './KeysOffer.js';
import type { Setup } from './Setup.js';

/** Help, find, reload, fullscreen and the like. */
const BROWSER_KEYS = new Set(['F1', 'F3', 'F5', 'F6', 'F7', 'F10', 'F11', 'F12']);
const SHELL_KEYS = new Set(['p', 'q', '?']);

/** The only shortcuts with Cmd that are not the browser's. */
const COMMAND_KEYS = /^Ctrl-[zy]$/i;

/** Plays keys through the host's keymap. */
export class Keys {
  readonly #shell: Shell<SudokuTypes>;
  readonly #setup: Setup;
  readonly #offer: () => KeysOffer | undefined;
  readonly #act: (action: SudokuAction) => boolean;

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
    shell.keyboard.listen((press) => shell.status === 'paused' && this.#pressWhilePaused(press));
  }

  get #keymap(): Keymap | undefined {
    return this.#setup.showsPlain ? undefined : (this.#shell.inputs.values.keymap as Keymap | undefined);
  }

  press(press: KeyPress, sim: Sim): boolean {
    if (press.command && !COMMAND_KEYS.test(press.key)) return false;
    const key = sim.definition.keys === 'plain' ? parts.tools!.plainKeyOf(press) : press.key;
    // A key that is held down is no answer to a question.
    if (press.repeat && sim.asking) return true;
    const offer = this.#offer();
    if (offer?.isUp && key === 'Enter') {
      offer.accept();
      return true;
    }
    // The shell's own keys mean only what the mode and the keymap say.
    let taken = SHELL_KEYS.has(key);
    for (const mapped of mapKey(this.#keymap, sim, key)) {
      if (!BROWSER_KEYS.has(mapped) && this.#act({ kind: 'key', key: mapped })) taken = true;
    }
    return taken;
  }

  /** The keys that pause, quit and open the help are the same on the pause screen as in play. */
  #pressWhilePaused(press: KeyPress): boolean {
    const { keyboard, screens } = this.#shell;
    const key = own(this.#keymap, press.key)?.join('') ?? press.key;
    if (key === press.key || !(SHELL_KEYS.has(key) || SHELL_KEYS.has(press.key))) return false;
    if (key !== '?') keyboard.pressShellKey({ ...press, key });
    else if (!press.repeat) screens.toggle('help');
    return true;
  }
}
