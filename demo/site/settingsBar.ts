import { html } from 'lit';
import './CopyButton.js';
import type { Settings } from './Settings.js';
import { iconButton } from './widgets.js';

/** The heading over a page's settings, with the buttons that share them, clear them and bring them back. */
export const settingsBar = (heading: unknown, settings: Settings, resetLabel = 'Reset') =>
  html`<div class="bar tight">
      <h2>${heading}</h2>
      <copy-button class="link" label="Copy link" .text=${location.href}></copy-button>
      <button id="reset" @click=${() => settings.replace({})}>${resetLabel}</button>
      ${iconButton('undo', 'Restore my earlier settings', () => settings.restore(), !settings.canRestore)}
    </div>
    ${settings.kept ? '' : html`<p class="problem" role="alert">This browser will not keep these settings.</p>`}`;
