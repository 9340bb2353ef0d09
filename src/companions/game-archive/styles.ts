import { css } from 'lit';

export const styles = css`
  /* Six weeks, in any language, and also while the game is still to come. */
  :host {
    height: 396px;
  }
  .frame {
    gap: 4px;
    padding: 6px 8px 4px;
  }
  h2 {
    line-height: 1.2;
    text-align: center;
  }
  header,
  .legend,
  .legend span {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 4px;
  }
  .legend {
    justify-content: center;
    gap: min(14px, 2.5%);
    color: var(--_muted);
    height: 24px;
    font-size: 12px;
    line-height: 1;
  }
  button[aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
  table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 2px;
    font: inherit;
    color: inherit;
  }
  th {
    height: 24px;
    padding: 0;
    color: var(--_muted);
    font-size: 12px;
    font-weight: 600;
    line-height: 1;
  }
  td {
    height: 44px;
    padding: 0;
  }
  td button {
    flex-direction: column;
    justify-content: start;
    gap: 1px;
    width: 100%;
    min-width: 0;
    padding: 6px 0 0;
    border-color: transparent;
    vertical-align: top;
  }
  td button:disabled {
    background: none;
  }
  td button[aria-current] {
    color: var(--_accent);
    text-decoration: underline;
  }
  [aria-selected='true'] button {
    border-color: var(--_accent);
    box-shadow: inset 0 0 0 1px var(--_accent);
  }
  td .glyph,
  .legend .glyph {
    width: 14px;
    height: 14px;
    stroke-width: 3.5;
  }
  .marks,
  .marks span {
    display: flex;
  }
  .solved .glyph {
    color: var(--_success);
  }
  .played .glyph {
    color: var(--_special);
  }
  .begun .glyph {
    color: var(--_warning);
  }
  .locked .glyph {
    color: var(--_muted);
    stroke-width: 2.5;
  }
  @media (forced-colors: active) {
    [aria-selected='true'] button {
      border: 3px solid Highlight;
    }
  }
`;
