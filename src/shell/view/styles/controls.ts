import { css } from 'lit';
import { buttons } from './buttons.js';

const others = css`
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

export const controls = [buttons, others];
