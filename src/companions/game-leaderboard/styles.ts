import { css } from 'lit';

export const styles = css`
  /* The page cannot know how many rows will come, so they scroll in a panel that never changes its size. */
  :host {
    height: 460px;
  }
  .frame {
    display: flex;
    flex-direction: column;
  }
  .rows {
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
    min-height: 72px;
    overflow: auto;
    scrollbar-width: thin;
    /* Clear of the player's own row. */
    scroll-padding-block: 46px;
  }
  .rows:has(.empty) {
    align-content: center;
  }
  .rows:focus-visible {
    outline: 2px solid var(--_accent);
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 10px;
  }
  h2:focus {
    outline: none;
  }
  time,
  label,
  thead,
  .time,
  .note,
  .empty {
    color: var(--_muted);
    font-size: 13px;
  }
  .status {
    display: grid;
    flex: none;
    align-items: center;
    /* Two lines, so that a longer message moves nothing. */
    min-height: 52px;
    padding: 6px 12px;
    border-left: 3px solid var(--_accent);
    border-radius: 8px;
    background: var(--_surface);
    font-size: 14px;
  }
  .status.good {
    border-color: var(--_success);
    color: var(--_success);
    font-weight: 600;
  }
  .status.warning {
    border-color: var(--_warning);
    color: var(--_warning);
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 4px 8px;
  }
  label {
    grid-column: 1 / -1;
  }
  input {
    min-height: 44px;
    padding: 0 12px;
    border: 1px solid var(--_muted);
    border-radius: 10px;
    background: var(--_surface);
    color: inherit;
    /* iOS zooms in on a field with smaller text. */
    font: inherit;
    font-size: 16px;
  }
  .empty {
    padding: 18px 0;
    text-align: center;
  }
  table {
    position: relative;
    width: 100%;
    border-collapse: collapse;
    color: inherit;
    font: inherit;
  }
  th,
  td {
    padding: 0 5px;
    font-weight: inherit;
    text-align: right;
    white-space: nowrap;
  }
  tbody tr {
    height: 36px;
    border-top: 1px solid color-mix(in srgb, var(--_border) 50%, transparent);
  }
  tbody .gap {
    border-top: 3px dotted var(--_muted);
  }
  tbody th,
  .name {
    width: 100%;
    max-width: 0;
    text-align: left;
  }
  .who {
    display: flex;
    /* In a narrow table, "you" goes below the name and leaves it the width. */
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 6px;
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .place {
    padding-left: 4px;
    color: var(--_muted);
    font-size: 13px;
    text-align: center;
  }
  .place b {
    display: inline-block;
    min-width: 24px;
    border-radius: 12px;
    line-height: 24px;
  }
  .podium b {
    background: color-mix(in srgb, var(--_star) 22%, var(--_background));
    box-shadow: inset 0 0 0 1.5px var(--_star);
    color: var(--_text);
  }
  .score {
    font-weight: 700;
  }
  .actions {
    padding: 0;
  }
  .actions button {
    vertical-align: middle;
  }
  [aria-current] {
    position: sticky;
    inset-block: 0;
    background: var(--_surface);
    color: var(--_accent);
    font-weight: 700;
  }
  small {
    color: var(--_muted);
    font-weight: 400;
  }
  .links,
  .confirm {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 8px;
  }
  .links {
    margin-block: -6px -10px;
  }
  .confirm {
    justify-content: end;
    row-gap: 8px;
  }
  .confirm p {
    width: 100%;
  }
  button.link {
    padding: 0 2px;
    border: 0;
    background: none;
    color: var(--_muted);
    font-size: 13px;
    font-weight: 400;
    text-decoration: underline;
  }
  button.danger {
    color: var(--_danger);
  }
`;
