import { html, type TemplateResult } from 'lit';
import type { Translate } from '../../../shell/locales/text.js';
import { completionsOf } from '../engine/keys/commandLine.js';
import { colOf, rowOf } from '../engine/puzzle/grid.js';
import type { Sim } from '../engine/types.js';

/** A pasted puzzle is longer than the line, and its end is where the typing is. */
const LINE_TAIL = 28;

export function statusLine(t: Translate, { mode, line, pending, cell }: Sim): TemplateResult {
  const typing = mode === 'command';
  const [first = line, ...others] = typing ? completionsOf(line) : [];
  const offered = [first.slice(line.length), ...others.map((other) => other.split(' ').at(-1))].join('  ');
  return html`<div class="status-line" part="status-line" translate="no">
    <b class="mode ${mode}" .textContent=${t(`mode_${mode}`)}></b>
    <span
      class=${typing ? 'typed' : ''}
      .textContent=${typing ? `:${line.length > LINE_TAIL ? '…' : ''}${line.slice(-LINE_TAIL).replace(/\s/g, ' ')}` : ''}
    ></span>
    <span class="offered" .textContent=${offered}></span>
    <b class="pending" .textContent=${pending}></b>
    <span class="place" .textContent=${`r${rowOf(cell) + 1}c${colOf(cell) + 1}`}></span>
  </div>`;
}
