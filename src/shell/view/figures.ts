// The stars and figures of a result. A first move needs neither, so a screen that has them adds `sheetStyles`.
import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../core/math.js';
import type { Translate } from '../kernel/texts/text.js';
import type { Content } from './widgets.js';

export const MAX_STARS = 3;

export const stars = (count: number, label: string): TemplateResult =>
  html`<span class="row stars" role="img" aria-label=${label}>
    ${range(MAX_STARS).map(
      (i) =>
        html`<svg class="glyph star ${i < count ? 'on' : ''}" viewBox="0 0 24 24" .style=${`--i:${i}`}>
          <path d="m12 2 3 6.5 7 1-5 5 1.2 7L12 18l-6.2 3.5L7 14.5l-5-5 7-1z" />
        </svg>`,
    )}
  </span>`;

/** A label and its figure, on the result screen. */
export type Figure = readonly [label: string, value: string | number];

export const figureTable = (t: Translate, figures: readonly Figure[], part = 'breakdown'): Content =>
  figures.length
    ? html`<table part=${part}>
        ${figures.map(
          ([label, value]) =>
            html`<tr>
              <th scope="row">${label}</th>
              <td>${t.number(value)}</td>
            </tr>`,
        )}
      </table>`
    : nothing;
