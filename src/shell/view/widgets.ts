import { html, nothing, type TemplateResult } from 'lit';
import type { Translate } from '../kernel/texts/text.js';

/** Anything that Lit can render. */
export type Content = unknown;

/** Outlines on a 24 by 24 grid. */
export const ICONS = {
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  close: 'M6 6l12 12M18 6 6 18',
  help: 'M8 8.5a4 4 0 1 1 6 3.3c-1.3.8-2 1.5-2 3.2M12 19v.5',
  soundOn: 'M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12',
  soundOff: 'M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  shrink: 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5',
  undo: 'M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 11h-3',
  redo: 'M15 4l5 5-5 5M20 9H10a5 5 0 0 0 0 11h3',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
};

/** The names whose values are truthy, for a `class` attribute. */
export const classNames = (looks: Readonly<Record<string, unknown>>): string =>
  Object.keys(looks)
    .filter((name) => looks[name])
    .join(' ');

export const icon = (path: string): TemplateResult =>
  html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export interface ButtonOptions {
  /** A part beside `button`, so that a host can style or hide this one. */
  part?: string;
  /** `primary` is the screen's one obvious button, which Space presses, as it does a `main` one; `icon` shows only its icon. */
  look?: string;
  icon?: string;
  pressed?: boolean;
  disabled?: boolean;
}

export function button(label: string, onClick: () => unknown, options: ButtonOptions = {}): TemplateResult {
  const { part = '', look = '', pressed, disabled } = options;
  const bare = look.includes('icon');
  return html`<button
    type="button"
    class=${look}
    part="button ${part}"
    ?data-main=${look.includes('primary') || look.includes('main')}
    title=${bare ? label : nothing}
    aria-label=${bare ? label : nothing}
    aria-pressed=${pressed ?? nothing}
    ?disabled=${disabled}
    @click=${() => onClick()}
  >
    ${options.icon && icon(options.icon)}${bare ? nothing : html`<span .textContent=${label}></span>`}
  </button>`;
}

/** A row of buttons of which one is chosen. */
export const chooser = <Value>(
  label: string,
  choices: readonly (readonly [value: Value, label: string])[],
  current: Value,
  onChoose: (value: Value) => void,
  part = 'choice',
): TemplateResult =>
  html`<div class="chooser" role="group" part=${part} aria-label=${label}>
    ${choices.map(([value, text]) => button(text, () => onChoose(value), { pressed: value === current }))}
  </div>`;

/** Keys, separated by spaces (none for a gesture), and what they do. */
export type Control = readonly [keys: string, does: string];

export const keyList = (controls: readonly Control[], look = ''): TemplateResult =>
  html`<ul class="keys ${look}" part="controls">
    ${controls.map(
      ([keys, does]) =>
        html`<li>
          ${keys && html`<span translate="no">${keys.split(' ').map((key) => html`<kbd>${key}</kbd>`)}</span>`} ${does}
        </li>`,
    )}
  </ul>`;

/** A figure for the HUD. */
export interface Stat {
  /** Gives the part `stat-<name>` and, as a key, the label. */
  name: string;
  value: string | number;
  /** Shows it as urgent. */
  alert?: boolean;
}

/** Text is bound as `textContent`, which keeps counting after a browser's translator has replaced the text nodes. */
export const stat = (t: Translate, { name, value, alert }: Stat, key = name): TemplateResult =>
  html`<span class="stat ${alert ? 'alert' : ''}" part="stat stat-${name}">
    <small .textContent=${t(key)}></small><b translate="no" .textContent=${t.number(value)}></b>
  </span>`;

/**
 * A screen. With `second`, its two halves stand side by side where the game is short and wide.
 * It scrolls when it must, so the keyboard can reach it.
 */
export const card = (
  name: string,
  title: string,
  first: Content,
  second?: Content,
  look = '',
  part = '',
): TemplateResult =>
  html`<div
    class="card ${second ? 'split' : ''} ${look}"
    part="card ${name}-screen ${part}"
    role="group"
    aria-label=${title}
    tabindex=${look === 'wide' || look === 'scrolls' ? 0 : -1}
  >
    <div class="half">
      <h2 part="title" class=${title.includes('\n') ? 'explained' : ''} .textContent=${title}></h2>
      ${first}
    </div>
    ${second && html`<div class="half">${second}</div>`}
  </div>`;

export const note = (text: string, part?: string): TemplateResult =>
  html`<p class="note" part=${part ?? nothing} .textContent=${text}></p>`;
