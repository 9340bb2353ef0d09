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
    display: block;
    height: 100%;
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
  .error {
    color: var(--_danger);
    overflow-wrap: anywhere;
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      transition: none !important;
    }
  }
`;

/** The games' colours and font, for a companion or the hub. */
export const panelStyles = [frame, paletteStyles(SHELL_PALETTE)];
