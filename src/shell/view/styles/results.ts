import { css } from 'lit';

/** What a game's own screens may show of a score. */
export const results = css`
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
