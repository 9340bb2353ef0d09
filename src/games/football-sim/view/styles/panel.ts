import { css } from 'lit';

export const panelStyles = css`
  .sides,
  .panel {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px 24px;
    width: 100%;
  }
  .sides {
    column-gap: 12px;
  }
  /* A long name goes under its shirt, where it has the whole column. */
  .sides .team {
    flex-wrap: wrap;
    row-gap: 0;
    font-size: 14px;
  }
  .panel {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 250px), 1fr));
    align-items: center;
  }
  .figures > div {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    margin-bottom: 4px;
    font-size: 13px;
  }
  .figures b {
    width: 44px;
    text-align: left;
  }
  .figures span + b {
    text-align: right;
  }
  .figures div div {
    display: flex;
    gap: 2px;
    width: 100%;
    height: 4px;
    background: var(--_background);
  }
  .figures i {
    background: var(--shirt);
    box-shadow: 0 0 1px var(--_text);
  }
  figure {
    margin: 0;
  }
  figure svg {
    border-radius: 4px;
    background: var(--_pitch);
    fill: none;
    stroke: var(--_chalk);
  }
  figure path {
    opacity: 0.4;
  }
  rect {
    fill: var(--shirt);
    stroke: var(--_ink);
    stroke-width: 0.3%;
  }
  rect.goal {
    stroke: var(--_star);
    stroke-width: 1.3%;
  }
  .figures {
    width: 100%;
  }
  .keys li:not(:has(kbd)) {
    grid-column: 1 / -1;
    width: 100%;
  }
  .log {
    width: 100%;
    padding: 0;
    list-style: none;
    text-align: left;
  }
`;
