import { css } from 'lit';
import { confettiStyles } from '../../../shell/index.js';

export const broadcastStyles = css`
  ${confettiStyles}
  .field .toast {
    display: flex;
    inset: 8px auto auto 8px;
    translate: none;
    padding: 3px 12px;
    font-size: 13px;
  }
  .cheer {
    position: absolute;
    inset: auto 0 12px;
    display: grid;
    margin: 0;
    padding: 6px;
    border-block: 4px solid var(--shirt);
    background: var(--_surface);
    text-align: center;
    font-weight: 600;
    pointer-events: none;
    animation: sweep 0.3s ease-out;
  }
  .cheer b {
    font: italic 900 clamp(24px, 8cqmin, 44px) / 1 var(--arcade-font, system-ui);
    text-transform: uppercase;
  }
  .rerun {
    position: absolute;
    inset: 0 0 auto;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 8px;
  }
  .rerun b {
    padding: 4px 12px;
    border-radius: 6px;
    background: var(--_accent);
    color: var(--_on-accent);
    font-style: italic;
    text-transform: uppercase;
  }
  /* A replay's label stands over the foot of the stage. */
  .frame:has(.viewer) .bar {
    padding-bottom: 16px;
  }
  .bar [aria-pressed='true'] {
    color: var(--_accent);
  }
  .bar [aria-pressed='true'] path {
    fill: currentColor;
  }
  @keyframes sweep {
    from {
      translate: -100%;
    }
  }
`;
