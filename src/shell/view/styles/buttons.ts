import { css } from 'lit';

/** Plain and main buttons, their icons, and the ring of focus. */
export const buttons = css`
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: 44px;
    min-height: 44px;
    padding: 0 14px;
    border: 1px solid var(--_border);
    border-radius: 10px;
    background: var(--_surface);
    color: inherit;
    font: inherit;
    font-weight: 600;
    line-height: 1.15;
    cursor: pointer;
    touch-action: manipulation;
    transition: scale 0.1s;
  }
  @media (hover: hover) {
    button:enabled:hover {
      border-color: var(--_accent);
    }
  }
  button:enabled:active {
    scale: 0.96;
  }
  :focus-visible:not(.frame, .card) {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }
  button.primary {
    min-width: 140px;
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 17px;
  }
  .glyph {
    width: 20px;
    height: 20px;
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
`;
