import { css } from 'lit';
import { paletteStyles, SHELL_PALETTE } from '../shell/view/styles/theme.js';

const frame = css`
  :host {
    display: block;
    box-sizing: border-box;
    min-width: 280px;
    white-space: normal !important;
  }
  /* The natural width, for a parent that shrinks to fit. The frame is contained, so its content has no say. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 420px);
  }
  :host([hidden]) {
    display: none;
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  .frame {
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    direction: ltr;
    box-sizing: border-box;
    contain: inline-size;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
    height: 100%;
    padding: 14px;
    overflow: auto;
    border: 1px solid var(--_border);
    border-radius: var(--arcade-radius, 14px);
    font: 15px/1.4 var(--arcade-font, system-ui, -apple-system, 'Segoe UI', sans-serif);
    font-variant-numeric: tabular-nums;
    color: var(--_text);
    background: var(--_background);
    color-scheme: dark;
    -webkit-tap-highlight-color: transparent;
    -webkit-text-size-adjust: 100%;
  }
  .frame.light {
    color-scheme: light;
  }
  h2,
  p {
    margin: 0;
  }
  h2 {
    font-size: 18px;
  }
  .error {
    color: var(--_danger);
    overflow-wrap: anywhere;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      transition: none !important;
    }
  }
`;

/** The games' colours and font, around a panel that is as tall as its content. */
export const panelStyles = [frame, paletteStyles(SHELL_PALETTE)];
