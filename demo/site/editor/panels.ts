// What both editors show around their own controls.
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { iconButton } from '../widgets.js';
import type { Draft } from './Draft.js';

export interface Verdict {
  kind: 'searching' | 'invalid' | 'unwinnable' | 'winnable';
  text: string;
}

interface Commands {
  watch(): void;
  play(): void;
  step(by: 1 | -1): void;
}

const HEADLINES = { searching: 'Searching…', invalid: 'Not valid', unwinnable: 'No win found', winnable: 'Winnable' };

export function verdictBar({ kind, text }: Verdict, draft: Draft, { watch, play, step }: Commands) {
  const isUnproven = kind !== 'winnable';
  return html`<div class="verdict panel ${kind}">
    <p role="status" tabindex="0"><b>${HEADLINES[kind]}</b> <span>${text}</span></p>
    <button id="solution" class="primary" ?disabled=${isUnproven} @click=${watch}>Solution</button>
    <button id="play" ?disabled=${isUnproven} @click=${play}>Play it</button>
    ${iconButton('undo', 'Undo', () => step(-1), !draft.canStep(-1))}
    ${iconButton('redo', 'Redo', () => step(1), !draft.canStep(1))}
  </div>`;
}

export const sourcePanel = ({ kind, text }: Verdict, draft: Draft, onInput: (event: Event) => void) =>
  html`<section class="panel source">
    <div class="bar">
      <h2><label for="json">JSON</label></h2>
      <p class="note">${draft.kept ? 'Your drafts and their undo steps stay in this browser.' : ''}</p>
    </div>
    <textarea
      id="json"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      aria-invalid=${kind === 'invalid'}
      aria-describedby="json-problem"
      .value=${live(draft.text)}
      @input=${onInput}
    ></textarea>
    <p id="json-problem" class="problem">${kind === 'invalid' || kind === 'unwinnable' ? text : ''}</p>
  </section>`;
