import { css } from 'lit';

export const tableStyles = css`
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
  th:focus-visible {
    outline-offset: -2px;
  }
  .who {
    display: flex;
    /* In a narrow table, "you" goes below the name and leaves it the width. */
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 6px;
    padding-block: 3px;
    line-height: 1.2;
  }
  bdi {
    /* Names often differ only in their last word, so they wrap before they are cut. */
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    overflow: hidden;
    overflow-wrap: anywhere;
    white-space: normal;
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
  .score,
  .points,
  th + .time {
    color: inherit;
    font-size: inherit;
    font-weight: 700;
  }
  .replay {
    padding: 0;
  }
  .replay small {
    display: inline-block;
    width: 44px;
    font-size: inherit;
    text-align: center;
  }
  .replay button {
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
  .days span {
    display: inline-flex;
    align-items: end;
    gap: 2px;
    height: 18px;
    vertical-align: middle;
  }
  .days i {
    width: 4px;
    height: calc(2px + var(--share) * 16px);
    border-radius: 1px;
    background: var(--_border);
    forced-color-adjust: none;
  }
  .days .played {
    background: var(--_accent);
  }
`;
