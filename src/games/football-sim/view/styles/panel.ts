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
  /* With nothing under it, a team would pass for the label of the button below. */
  [part='scorers'] > :not(:has(.note))::after {
    content: '–';
    content: '–' / '';
    color: var(--_muted);
  }
  .clips {
    max-height: max(112px, 100cqh - 400px);
    column-gap: 0;
    overflow: auto;
  }
  .clips .scorer {
    display: flex;
    align-items: center;
    justify-content: center;
    line-height: 1.15;
  }
  .scorer button {
    flex: none;
    min-width: 36px;
    color: var(--_accent);
  }
  /* A long name goes under its shirt, where it has the whole column. */
  .sides .team {
    flex-wrap: wrap;
    row-gap: 0;
    font-size: 14px;
  }
  .panel {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 250px), 1fr));
    align-items: start;
  }
  .figures > div {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    margin-bottom: 4px;
    font-size: 13px;
  }
  .figures b {
    min-width: 44px;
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
  .plan {
    border-radius: 4px;
    background: var(--_pitch);
    fill: none;
    stroke: var(--_chalk);
  }
  .plan path {
    opacity: 0.4;
  }
  .plan line {
    opacity: 0.7;
  }
  .plan circle {
    fill: var(--_ink);
    stroke: var(--shirt);
    stroke-width: 1.2;
  }
  figure text,
  .plan text {
    fill: var(--_chalk);
    stroke: none;
    font-size: 4.2px;
    font-weight: 700;
    text-anchor: middle;
  }
  [part='xg-race'] {
    grid-column: 1 / -1;
    justify-self: center;
    width: min(100%, 420px);
  }
  figure .race text {
    fill: var(--_muted);
    font-size: 5px;
  }
  .race path {
    fill: none;
    stroke: var(--shirt);
    stroke-width: 1.4;
  }
  .race .axes {
    stroke: var(--_border);
  }
  .race .edge {
    stroke: var(--_text);
    stroke-width: 1.9;
    opacity: 0.5;
  }
  .dashed path {
    stroke-dasharray: 3 1.5;
  }
  .race circle {
    fill: var(--shirt);
    stroke: var(--_star);
  }
  .sides .sheet .team {
    flex-flow: column;
  }
  .sheet .team span {
    max-width: 100%;
    white-space: nowrap;
  }
  .sheet ul {
    max-width: 230px;
    margin: 6px auto;
    padding: 0;
    list-style: none;
    font-size: 14px;
    text-align: left;
  }
  .sheet li {
    padding-left: 26px;
    overflow-wrap: anywhere;
  }
  .sheet li b {
    display: inline-block;
    width: 22px;
    margin-left: -26px;
    text-align: right;
  }
  .sheet li .note {
    display: inline-block;
    margin-left: 6px;
  }
  .sheet li svg {
    display: inline;
    width: 12px;
    margin-right: 2px;
    fill: var(--_text);
    fill-rule: evenodd;
    vertical-align: -1px;
  }
  .sheet li .yellow {
    fill: var(--_star);
  }
  .sheet li :is(.red, .off, .own_goal) {
    fill: var(--_danger);
  }
  .sheet li .on {
    fill: var(--_success);
  }
  .sheet .plan {
    max-width: 230px;
    margin: 4px auto;
  }
  .plan rect {
    fill: var(--shirt);
    stroke: var(--_ink);
    stroke-width: 0.3%;
  }
  .plan rect.goal {
    stroke: var(--_star);
    stroke-width: 1.3%;
  }
  .figures {
    width: 100%;
  }
  .kicks {
    position: absolute;
    inset: 8px auto auto 8px;
    display: grid;
    grid-template-columns: minmax(0, auto) 1fr;
    gap: 2px 12px;
    max-width: calc(100% - 16px);
    padding: 6px 12px;
    border-radius: 8px;
    background: var(--_surface);
    font-size: 14px;
    pointer-events: none;
  }
  .kicks .team {
    justify-content: start;
  }
  .kicks .note {
    grid-column: 1 / -1;
  }
  .log {
    width: 100%;
    padding: 0;
    list-style: none;
    text-align: left;
  }
`;
