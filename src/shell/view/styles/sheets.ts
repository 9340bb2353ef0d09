import { css } from 'lit';

/** For the screens that come with late code, a game's own too: long ones, and those with a score or a table. */
export const sheetStyles = css`
  /* A long screen keeps its way out in sight as it scrolls. */
  .wide .corner {
    position: sticky;
    top: -12px;
    z-index: 1;
    order: -1;
    align-self: end;
    margin: -12px -8px -42px 0;
    background: var(--_surface);
    outline-offset: -2px;
  }
  h3 {
    color: var(--_muted);
    font-size: 11px;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .keys.listed {
    display: grid;
    width: 100%;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 280px), 1fr));
    text-align: left;
  }
  .listed li {
    display: flex;
    align-items: baseline;
    gap: 8px;
  }
  .listed li > span {
    flex: none;
    width: 104px;
    text-align: right;
  }
  .score {
    font-size: clamp(30px, 9cqmin, 44px);
    line-height: 1;
  }
  .star {
    width: 30px;
    height: 30px;
    stroke: var(--_muted);
    stroke-width: 1.2;
  }
  .star.on {
    fill: var(--_star);
    stroke: var(--_warning);
    animation: pop 0.4s calc(0.3s + var(--i) * 0.15s) backwards;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font: inherit;
    font-size: 13px;
    color: inherit;
  }
  td,
  th {
    padding: 1px 6px;
    font-weight: inherit;
    text-align: right;
    white-space: nowrap;
  }
  th {
    width: 100%;
    max-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    text-align: left;
    color: var(--_muted);
  }
  @keyframes pop {
    from {
      scale: 0;
      rotate: -60deg;
    }
    70% {
      scale: 1.3;
    }
  }
`;
