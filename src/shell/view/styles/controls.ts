import { css } from 'lit';

export const controls = css`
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
  button:disabled {
    opacity: 0.45;
    cursor: default;
  }
  .card {
    outline: none;
  }
  .card:focus-visible {
    border-color: var(--_accent);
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
  button.icon {
    padding: 0;
    border-color: transparent;
    background: none;
    color: var(--_muted);
    outline-offset: -4px;
  }
  button[aria-pressed='true']:not(.icon) {
    border-color: var(--_accent);
    box-shadow: inset 0 0 0 1px var(--_accent);
    color: var(--_accent);
  }
  .chooser {
    display: flex;
    flex-wrap: wrap;
    width: 280px;
    border-radius: 10px;
    background: var(--_background);
  }
  .chooser button {
    flex: 1;
    padding: 0 6px;
    min-width: max-content;
    border-color: transparent;
    background: none;
    font-size: 14px;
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
  kbd {
    display: inline-block;
    min-width: 22px;
    margin: 1px;
    padding: 0 5px;
    border: 1px solid var(--_border);
    border-bottom-width: 2px;
    border-radius: 5px;
    background: var(--_background);
    color: var(--_text);
    font: 12px/18px var(--_mono);
    text-align: center;
    white-space: nowrap;
  }
  progress,
  input {
    accent-color: var(--_accent);
  }
  @media (forced-colors: active) {
    button[aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
`;
