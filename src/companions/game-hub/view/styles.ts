import { css } from 'lit';
import { paletteStyles } from '../../../shell/view/styles/theme.js';
import { cardStyles } from './cardStyles.js';
import { PALETTE } from './scenes.js';

/* The cards share one height, whatever their number and their state, so that a placeholder can hold the hub's place. */
const layout = css`
  :host {
    --_height: 540px;
    overflow: auto;
  }
  .frame {
    container: hub / inline-size;
  }
  .frame > .error {
    padding: 14px;
  }
  h2 {
    outline: none !important;
  }
  .cards {
    display: flex;
    flex-direction: column;
    height: min(var(--_height), 100svh);
    min-height: 100%;
    max-height: 100%;
    border: 1px solid var(--_border);
    border-radius: inherit;
  }
  .day,
  .heading p,
  .progress,
  .farewell,
  .bar {
    display: flex;
    align-items: center;
    gap: 4px 12px;
  }
  .day {
    flex-wrap: wrap;
    justify-content: space-between;
    padding: 12px 14px 0;
  }
  .heading {
    flex: 999 1 300px;
  }
  .day h2 {
    font-size: 24px;
    font-weight: 800;
    line-height: 1.2;
  }
  .day p {
    color: var(--_muted);
    font-size: 14px;
  }
  .heading p {
    flex-wrap: wrap;
    row-gap: 0;
  }
  .progress,
  .farewell {
    flex: 1 0 auto;
    max-width: 100%;
    justify-content: space-between;
  }
  .farewell button {
    min-width: 0;
  }
  .pips {
    display: flex;
    flex: 1;
    min-width: 100px;
    gap: 4px;
  }
  .pips i {
    flex: 1;
    border: 3px solid var(--_border);
    border-radius: 3px;
  }
  .pips .done {
    border-color: var(--_success);
  }
  label,
  textarea {
    width: 100%;
    font: inherit;
  }
  .open {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 12px;
  }
  .bar {
    height: 44px;
    justify-content: space-between;
    padding-right: 14px;
  }
  .bar button {
    flex: none;
    padding-left: 8px;
    border-color: transparent;
    background: none;
    color: var(--_accent);
    outline-offset: -3px;
  }
  .bar h2 {
    overflow: hidden;
    font-size: 15px;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .play .error {
    padding: 0 14px 8px;
  }
  .beside {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .open:not(.accompanied) .beside {
    display: none;
  }
  @media (min-height: 500px) {
    .play ::slotted(*) {
      max-height: calc(100svh - 44px);
    }
  }
  @container hub (min-width: 900px) {
    .cards {
      padding: 10px;
    }
    .day h2 {
      font-size: 30px;
    }
    .accompanied {
      grid-template-columns: minmax(0, 1fr) clamp(340px, 32%, 400px);
    }
    .beside {
      padding: 44px 12px 12px 0;
    }
  }
`;

export const styles = [paletteStyles(PALETTE), layout, cardStyles];
