import { css, html, type TemplateResult } from 'lit';
import type { Translate } from '../../../shell/index.js';
import { cellName } from '../engine/puzzle/grid.js';
import type { Sim } from '../engine/types.js';

/** A pasted puzzle is longer than the line, and its end is where the typing is. */
const LINE_TAIL = 28;

function typedText(line: string): string {
  const tail = line.slice(-LINE_TAIL).replace(/\s/g, ' ');
  return line.length > LINE_TAIL ? `:…${tail}` : `:${tail}`;
}

/** The rest of the first completion, then the last word of each other one. */
function completionsText(sim: Sim): string {
  const { line } = sim;
  const [first = line, ...others] = sim.tools().completionsOf(sim);
  return [first.slice(line.length), ...others.map((other) => other.split(' ').at(-1))].join('  ');
}

export function statusLine(t: Translate, sim: Sim): TemplateResult {
  const { mode, line, pending, cell } = sim;
  const typing = mode === 'command';
  return html`<div class="status-line" part="status-line" translate="no">
    <b class="mode ${mode}" .textContent=${t(`mode_${mode}`)}></b>
    <span class=${typing ? 'typed' : ''} .textContent=${typing ? typedText(line) : ''}></span>
    <span class="offered" .textContent=${typing ? completionsText(sim) : ''}></span>
    <b class="pending" .textContent=${pending}></b>
    <span class="place" .textContent=${cellName(cell)}></span>
  </div>`;
}

/** With the cursor of edit mode. */
export const statusLineStyles = css`
  .cell.editing:not(.invalid-move) {
    outline: 4px double var(--_warning);
    outline-offset: -4px;
    animation: glow 0.7s infinite alternate;
  }
  @keyframes glow {
    to {
      box-shadow: inset 0 0 14px var(--_star);
    }
  }
  .status-line {
    grid-area: line;
    display: flex;
    background: var(--_surface);
    font: 13px/26px var(--_mono);
    white-space: pre;
    overflow: hidden;
  }
  .mode {
    margin-right: 8px;
    padding: 0 12px 0 14px;
    background: var(--_accent);
    color: var(--_on-accent);
    text-transform: uppercase;
  }
  .mode.edit {
    background: var(--_warning);
  }
  .mode.notes {
    background: var(--_success);
  }
  .mode.visual {
    background: var(--_special);
  }
  .mode.command {
    background: var(--_text);
  }
  .typed {
    box-shadow: 0 -2px var(--_accent) inset;
  }
  .offered {
    flex: 1;
    min-width: 0;
    overflow: hidden;
    color: var(--_muted);
  }
  .place {
    padding: 0 14px 0 10px;
    color: var(--_muted);
  }
`;
