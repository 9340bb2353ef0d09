import { css, html, nothing } from 'lit';
import { own } from '../../../core/json.js';
import type { Run } from '../../../core/Run.js';
import {
  button,
  figureTable,
  keyList,
  sheetStyles,
  type Content,
  type Control,
  type Shell,
} from '../../../shell/index.js';
import type { Setting } from '../engine/settingNames.js';
import type { Keymap } from '../engine/keymap.js';
import { sudokuTips } from '../engine/tips.js';
import type { SudokuTypes } from '../engine/types.js';
import { guideEn } from '../locales/guide.en.js';
import { keysEn } from '../locales/keys.en.js';
import { plainEn } from '../locales/plain.en.js';
import { isOn, settingsFor } from '../settings.js';
import { breakdownOf } from './breakdown.js';
import { helpSections, padHelp, plainHelp } from './keyLists.js';

/** In pixels. */
const SCROLL_STEPS = { j: 40, k: -40 };

/** What the player reads on the side: the help, and the account of a run. */
export class Guide {
  readonly #shell: Shell<SudokuTypes>;

  constructor(shell: Shell<SudokuTypes>) {
    this.#shell = shell;
    shell.preferences.addTexts({ ...guideEn, ...keysEn, ...plainEn });
    shell.screens.addStyles(sheetStyles, guideStyles);
    shell.keyboard.listen(({ key }) => {
      const step = own(SCROLL_STEPS, key);
      const help = step && shell.host.shadowRoot?.querySelector('[part~=help-screen]');
      if (help) help.scrollTop += step;
      return !!help;
    });
  }

  help(plain: boolean, controls: Control[], keymap?: Keymap): Content {
    const { t, preferences, surroundings } = this.#shell;
    const toggle = (name: Setting) => {
      const pressed = isOn(preferences, name);
      return button(t(`set_${name}`), () => preferences.set(name, !pressed), { pressed });
    };
    const sections = plain ? plainHelp(t) : helpSections(t, keymap);
    const keys = sections.map(
      ([heading, listed]) =>
        html`<h3>${heading}</h3>
          ${keyList(listed, 'listed')}`,
    );
    const settings = html`<div class="row settings">${settingsFor(plain).map(toggle)}</div>`;
    return surroundings.touch ? [keyList([...controls, ...padHelp(t)], 'listed'), settings, keys] : [keys, settings];
  }

  /** The terms of the score, and the keys that would have been shorter. */
  details({ rules, definition, log, sim }: Run<SudokuTypes>): Content {
    const { t } = this.#shell;
    const tips = sudokuTips(rules, definition, log).map(
      ({ code, params }) => html`<li>${t(`tip_${code}`, params)}</li>`,
    );
    const tipList = html`<ul class="tips note" part="tips">
      ${tips}
    </ul>`;
    return [figureTable(t, breakdownOf(t, sim)), tips.length ? tipList : nothing];
  }
}

const guideStyles = css`
  .settings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
    gap: 0 12px;
    width: 100%;
  }
  /* Each is drawn as a switch, whose knob is on the right when it is on. */
  .row.settings button[aria-pressed] {
    justify-content: start;
    gap: 10px;
    padding: 0;
    border: 0;
    box-shadow: none;
    color: inherit;
    font-weight: 400;
    text-align: left;
  }
  .settings button::before {
    content: '';
    flex: none;
    width: 34px;
    height: 20px;
    border-radius: 10px;
    background: radial-gradient(circle at var(--_knob, 10px), var(--_surface) 7px, var(--_track, var(--_muted)) 8px);
    forced-color-adjust: none;
  }
  .settings [aria-pressed='true'] {
    --_knob: 24px;
    --_track: var(--_accent);
  }
  .tips {
    padding: 0;
    list-style: none;
    font: 12px/1.5 var(--_mono);
    text-align: left;
  }
`;
