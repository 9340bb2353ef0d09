import { css } from 'lit';

/** The tables, and the chart of the odds. */
export const tableStyles = css`
  table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
    font-size: 14px;
  }
  caption:not(.unseen) {
    padding: 10px 10px 0;
    font-weight: 700;
    text-align: left;
  }
  th,
  td {
    height: 32px;
    padding: 0 2px;
    font-weight: 400;
    text-align: center;
  }
  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    width: 28px;
    height: 28px;
    background: var(--_background);
    color: var(--_muted);
    font-size: 12px;
  }
  thead .name {
    width: auto;
  }
  thead .word {
    width: 58px;
  }
  thead .word.roomy {
    width: 96px;
  }
  thead .difference {
    width: 38px;
  }
  thead .recent {
    width: 80px;
  }
  thead .spread {
    width: 28%;
  }
  .name,
  tbody th {
    text-align: left;
  }
  tbody tr > * {
    border-top: 1px solid var(--_surface);
  }
  tr.mine {
    background: var(--_surface);
  }
  td.place {
    color: var(--_muted);
  }
  .top .place {
    box-shadow: inset 3px 0 var(--_success);
  }
  .strong {
    font-weight: 700;
  }
  .roomy,
  .wide {
    display: none;
  }
  .form {
    display: flex;
    gap: 1px;
    padding: 0 3px;
  }
  .form i {
    flex: 0 1 15px;
    border-radius: 3px;
    background: var(--_muted);
    color: var(--_on-accent);
    font: 700 9px/16px var(--arcade-font, system-ui, sans-serif);
  }
  .form .won {
    background: var(--_success);
  }
  .form .lost {
    background: var(--_danger);
  }
  .odds tr > :first-child {
    padding-left: 10px;
  }
  .odds thead .name:first-child {
    width: 42%;
  }
  .chance {
    display: flex;
    align-items: center;
    gap: 5px;
    white-space: nowrap;
  }
  .chance i {
    width: calc((100% - 46px) * var(--share));
    min-width: 2px;
    height: 14px;
    border-radius: 0 4px 4px 0;
    background: var(--_accent);
  }
  .places {
    display: flex;
    height: 16px;
    margin-right: 6px;
    outline: 1px solid var(--_border);
  }
  .places i {
    flex: 1;
    background: var(--_special);
  }
  @container (min-width: 440px) {
    .roomy {
      display: table-cell;
    }
  }
  @container (min-width: 540px) {
    .wide {
      display: table-cell;
    }
    thead th {
      width: 36px;
    }
    .odds thead .name:first-child {
      width: 30%;
    }
  }
`;
