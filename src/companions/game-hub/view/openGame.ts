import { html, nothing } from 'lit';
import type { Translate } from '../../../shell/kernel/texts/text.js';
import { icon, type Content } from '../../../shell/view/widgets.js';
import type { Card } from '../cards.js';

const BACK = 'M15 5l-7 7 7 7';

/** One game under a bar with the way back, and beside it whatever goes with it. */
export const openGame = (t: Translate, { title, member }: Card, hasFailed: boolean, onBack: () => void): Content =>
  html`<div class="open ${member.beside.length ? 'accompanied' : ''}">
    <div class="play">
      <div class="bar">
        <button type="button" part="button back-button" @click=${onBack}>
          ${icon(BACK)}<span .textContent=${t('hub_back')}></span>
        </button>
        <h2 part="title" tabindex="-1" .textContent=${title}></h2>
      </div>
      ${hasFailed ? html`<p class="error" part="error" role="alert">${t('hub_not_loaded')}</p>` : nothing}
      <slot></slot>
    </div>
    <slot class="beside"></slot>
  </div>`;
