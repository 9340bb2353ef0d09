import { css } from 'lit';

export const bars = css`
  .hud,
  .viewer {
    display: flex;
    align-items: center;
    min-width: 0;
    padding: 0 4px;
    background: var(--_surface);
  }
  .hud {
    position: relative;
    height: 48px;
    padding-left: 14px;
  }
  .stats {
    display: flex;
    flex: 1;
    /* Leaves room inside the clip for stacked accents, as in ĐIỂM. */
    align-self: stretch;
    align-items: center;
    gap: clamp(10px, 3.6cqw, 28px);
    min-width: 0;
    overflow: hidden;
    white-space: nowrap;
  }
  /* A screen brings more tools. A figure that no longer fits goes out of sight whole, on a line of its own. */
  .frame:not(.busy) .stats:has(> .stat) {
    flex-wrap: wrap;
  }
  .stat {
    display: grid;
    align-content: center;
    height: 100%;
    line-height: 1.15;
  }
  .stat small {
    color: var(--_muted);
    font-size: 10px;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
  .stat b {
    font-size: 17px;
  }
  .stat.alert b {
    color: var(--_danger);
  }
  .standing {
    position: absolute;
    right: 12px;
    bottom: 0;
    color: var(--_muted);
    font-size: 10px;
    line-height: 13px;
    pointer-events: none;
  }
  .standing.ranked {
    color: var(--_success);
  }
  @container (width < 520px) {
    .busy .spare {
      display: none;
    }
  }
`;
