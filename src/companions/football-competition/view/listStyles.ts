import { css } from 'lit';

/** The bracket, a round's matches and the roll of honour. */
export const listStyles = css`
  .bracket {
    --pitch: 58px;
    --gutter: 10px;
    display: grid;
    grid-auto-columns: minmax(168px, 1fr);
    grid-auto-flow: column;
  }
  .bracket h3 {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 5px 0;
    background: var(--_background);
    color: var(--_muted);
    font-size: 12px;
    text-align: center;
  }
  .bracket ol {
    position: relative;
    z-index: 0;
    height: calc(var(--rows) * var(--pitch));
  }
  .bracket li {
    position: absolute;
    top: calc(var(--row) * var(--pitch));
    width: 100%;
    padding: 0 var(--gutter);
  }
  .fed::after,
  .feeds::after {
    content: '';
    position: absolute;
    inset: 50% var(--gutter) auto;
    z-index: -1;
    border-top: 1px solid var(--_muted);
  }
  .fed::after {
    left: 0;
  }
  .feeds::after {
    right: 0;
  }
  .fed::before {
    content: '';
    position: absolute;
    top: calc(50% - var(--span) * var(--pitch) / 2);
    left: 0;
    height: calc(var(--span) * var(--pitch) + 1px);
    border-left: 1px solid var(--_muted);
  }
  .bracket .tie {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 1px;
    width: 100%;
    height: 50px;
    padding: 0 6px;
    border: 1px solid var(--_border);
    border-radius: 8px;
    background: var(--_surface);
    font-size: 13px;
    font-weight: 400;
    line-height: 20px;
  }
  .bracket .mine,
  .fixture.mine {
    border-color: var(--_accent);
    box-shadow: 0 0 0 1px var(--_accent);
  }
  .side {
    display: flex;
    justify-content: space-between;
    gap: 4px;
    white-space: nowrap;
  }
  .winner {
    font-weight: 700;
  }
  .loser,
  .loser * {
    color: var(--_muted);
    font-weight: 400;
  }
  .pager {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0 4px;
  }
  .pager [aria-disabled='true'] {
    opacity: 0.35;
  }
  .panel h4 {
    padding: 0 12px 2px;
  }
  .fixtures {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 0 10px 10px;
  }
  .fixture {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(34px, auto) minmax(0, 1fr);
    align-content: center;
    gap: 0 4px;
    width: 100%;
    padding: 4px 6px;
    border-color: transparent;
    font-size: 13px;
    font-weight: 400;
  }
  .fixture .team:first-child {
    flex-direction: row-reverse;
  }
  .fixture small {
    grid-column: 1 / -1;
    font-size: 12px;
  }
  .honours li {
    padding: 8px 14px;
    border-bottom: 1px solid var(--_surface);
  }
  .honours .team {
    font-size: 17px;
    font-weight: 700;
  }
`;
