import { css } from 'lit';
import { sheetStyles } from './sheetStyles.js';
import { tableStyles } from './tableStyles.js';

const panel = css`
  /* The page cannot know how many rows will come, so they scroll in a panel that never changes its size. */
  :host {
    height: 460px;
  }
  .frame {
    display: flex;
    flex-direction: column;
    gap: 8px;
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
    align-items: center;
    justify-content: space-between;
    min-height: 44px;
  }
  .frame > .head {
    flex-wrap: wrap;
    margin-block: -10px -6px;
  }
  .head h2[tabindex]:focus,
  .head h3[tabindex]:focus {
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
  .bar,
  .tabs,
  .dates {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .bar {
    gap: 8px;
    margin-top: -4px;
    border-bottom: 1px solid var(--_border);
  }
  .bar button {
    padding: 0 8px;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--_muted);
    font-size: 14px;
    white-space: nowrap;
    outline-offset: -2px;
  }
  .bar .tabs [aria-pressed='true'] {
    box-shadow: inset 0 -3px var(--_accent);
    color: var(--_text);
  }
  .bar .league {
    padding-right: 0;
  }
  .bar .chosen {
    color: var(--_accent);
  }
  .league span,
  .leagues span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .dates {
    white-space: nowrap;
  }
  .dates time {
    margin-inline: -10px;
  }
  .head > :last-child:not(:first-child) {
    margin-right: -12px;
  }
  [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
  .rows .chooser {
    width: auto;
    background: var(--_surface);
  }
  .empty {
    text-align: center;
  }
  .links {
    display: flex;
    justify-content: space-between;
    gap: 0 8px;
    margin-block: -8px -12px;
  }
  button.link {
    padding: 0 2px;
    border: 0;
    background: none;
    color: var(--_muted);
    font-size: 13px;
    font-weight: 400;
    text-decoration: underline;
    outline-offset: -4px;
  }
`;

export const styles = [panel, tableStyles, sheetStyles];
