import { css } from 'lit';
import { confettiStyles } from '../../../shell/view/confetti.js';
import { cardStyles } from './cardStyles.js';
import { listStyles } from './listStyles.js';
import { tableStyles } from './tableStyles.js';

const panel = css`
  /* The page cannot know how many rows will come, so they scroll in a panel that never changes its size. */
  :host {
    height: 620px;
  }
  .frame {
    container-type: inline-size;
    position: relative;
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
  }
  .frame > .error {
    padding: 14px;
  }
  .body,
  .sheet {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    min-height: 0;
  }
  .body {
    overflow: auto;
  }
  .body[inert] {
    visibility: hidden;
  }
  .sheet {
    position: absolute;
    inset: 0;
  }
  .sheet:focus-visible,
  .next:focus-visible,
  .panel:focus-visible,
  .tabs button:focus-visible {
    outline-offset: -2px !important;
  }
  .content {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: 4px 10px 12px;
    overflow: auto;
  }
  header {
    display: flex;
    flex: none;
    align-items: center;
    min-height: 50px;
    padding: 2px 4px 2px 14px;
  }
  header > :first-child {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 10px;
  }
  h3,
  h4,
  ol,
  ul {
    margin: 0;
    padding: 0;
    font-size: inherit;
    list-style: none;
  }
  h4,
  small,
  .note {
    color: var(--_muted);
    font-size: 13px;
  }
  progress {
    width: 100%;
  }
  .tabs {
    display: flex;
    flex: none;
    padding: 0 4px;
    overflow-x: auto;
    border-bottom: 1px solid var(--_border);
    scrollbar-width: none;
  }
  .tabs button {
    flex: 1 0 auto;
    padding: 0 4px;
    border: 0;
    border-bottom: 3px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--_muted);
    font-size: 13px;
    white-space: nowrap;
  }
  .tabs.crowded button {
    padding: 0 2px;
    font-size: min(15px, 3.3cqw);
  }
  .tabs [aria-selected='true'] {
    border-color: var(--_accent);
    color: var(--_text);
  }
  .panel {
    position: relative;
    flex: 1 1 auto;
    min-height: 140px;
    overflow: auto;
    scrollbar-width: thin;
  }
  .panel > .note {
    position: sticky;
    left: 0;
    padding: 8px 14px;
  }
  .team {
    position: relative;
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
  }
  .team > span,
  .clipped {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .own {
    font-weight: 700;
  }
  .unknown {
    color: var(--_muted);
    font-weight: 400;
  }
  .crest {
    flex: none;
    width: 18px;
    height: 20px;
    stroke: var(--_muted);
    stroke-width: 1.5;
  }
  @container (min-width: 480px) {
    .tabs button {
      font-size: 15px;
    }
  }
  @container (min-width: 860px) {
    .body {
      display: grid;
      grid-template: auto auto minmax(0, 1fr) / 350px minmax(0, 1fr);
      padding-right: 10px;
    }
    .body > header {
      grid-column: 1 / -1;
    }
    .next {
      grid-row: 2 / 4;
      align-self: start;
    }
  }
  @media (forced-colors: active) {
    .tabs [aria-selected='false'] {
      border-color: Canvas;
    }
    .places,
    .chance i {
      forced-color-adjust: none;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .confetti {
      display: none;
    }
  }
`;

export const styles = [confettiStyles, panel, cardStyles, tableStyles, listStyles];
