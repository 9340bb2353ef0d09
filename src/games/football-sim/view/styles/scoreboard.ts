import { css } from 'lit';

export const scoreboardStyles = css`
  .scoreboard {
    display: grid;
    grid-auto-flow: column;
    align-items: center;
    gap: 0 10px;
    line-height: 1.2;
  }
  .scoreboard b {
    font-size: 22px;
  }
  .scoreboard small {
    padding: 3px 8px;
    border-radius: 6px;
    background: var(--_background);
    font-size: 14px;
    font-weight: 600;
  }
  .team {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: 0;
    font-weight: 700;
  }
  .team span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .team svg {
    flex: none;
    width: 22px;
    fill: var(--shirt);
    stroke: var(--_muted);
    stroke-width: 0.7;
  }
  .stripes {
    stroke: none;
  }
  .away .stripes {
    stroke: var(--trim);
    stroke-width: 2.2;
  }
  .scoreboard .away {
    flex-direction: row-reverse;
  }
  @container (width < 460px) {
    .scoreboard {
      flex: 1;
      grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
      gap: 0 6px;
      font-size: 13px;
    }
    .scoreboard b {
      font-size: 19px;
    }
    /* A shoot-out's score, or the tools that come with a screen, would leave each name a letter or two. */
    :is(.scoreboard:has(.long), .frame:not(.busy) .scoreboard) .team span {
      display: none;
    }
    .scoreboard small {
      grid-area: 2 / 1 / 3 / 4;
      padding: 0;
      background: none;
      font-size: 12px;
      text-align: center;
    }
  }
  @container (width < 320px) {
    .scoreboard .team span {
      display: none;
    }
  }
`;
