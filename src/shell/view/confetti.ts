import { css, html, type TemplateResult } from 'lit';
import { range } from '../../core/math.js';

const CONFETTI_COLORS = ['accent', 'success', 'star', 'danger', 'special'];
const CONFETTI_PIECES = 40;
/** Steps of the golden ratio spread the pieces evenly, and never in a visible pattern. */
const CONFETTI_STEP_PERCENT = 61.8;
const CONFETTI_DELAY_STEP_MS = 137;
const CONFETTI_LAST_DELAY_MS = 900;

function confettiPiece(i: number): TemplateResult {
  const left = (i * CONFETTI_STEP_PERCENT) % 100;
  const color = CONFETTI_COLORS[i % CONFETTI_COLORS.length];
  const delay = (i * i * CONFETTI_DELAY_STEP_MS) % CONFETTI_LAST_DELAY_MS;
  return html`<i .style=${`left:${left}%;background:var(--_${color});animation-delay:${delay}ms`}></i>`;
}

export const confetti = (): TemplateResult =>
  html`<div class="confetti" part="confetti">${range(CONFETTI_PIECES).map(confettiPiece)}</div>`;

export const confettiStyles = css`
  .confetti {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .confetti i {
    position: absolute;
    top: -16px;
    width: 7px;
    height: 12px;
    border-radius: 2px;
    animation: fall 2s ease-in;
  }
  @keyframes fall {
    to {
      translate: 30px 105cqh;
      rotate: 1 1 1 900deg;
    }
  }
`;
