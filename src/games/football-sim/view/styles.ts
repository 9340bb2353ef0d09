import { css } from 'lit';

export const stageStyles = css`
  :host {
    --_height: clamp(590px, 56cqw + 92px, 780px);
  }
  .play {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    background: var(--_surface);
  }
  .field {
    grid-area: 1 / 1;
    position: relative;
    overflow: hidden;
  }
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
  .team path + path {
    stroke: none;
  }
  .away path + path {
    stroke: var(--trim);
    stroke-width: 2.2;
  }
  .scoreboard .away {
    flex-direction: row-reverse;
  }
  .field .toast {
    display: flex;
    inset: 8px auto auto 8px;
    translate: none;
    padding: 3px 12px;
    font-size: 13px;
  }
  .cheer {
    position: absolute;
    inset: auto 0 12px;
    display: grid;
    margin: 0;
    padding: 6px;
    border-block: 4px solid var(--shirt);
    background: var(--_surface);
    text-align: center;
    font-weight: 600;
    pointer-events: none;
    animation: sweep 0.3s ease-out;
  }
  .cheer b {
    font: italic 900 clamp(24px, 8cqmin, 44px) / 1 var(--arcade-font, system-ui);
    text-transform: uppercase;
  }
  .rerun {
    position: absolute;
    inset: 0 0 auto;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 8px;
  }
  .rerun b {
    padding: 4px 12px;
    border-radius: 6px;
    background: var(--_accent);
    color: var(--_on-accent);
    font-style: italic;
    text-transform: uppercase;
  }
  .bar {
    grid-row: 2;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 0 4px;
  }
  .bar p {
    flex: 1;
    max-height: 36px;
    margin: 0 10px;
    overflow: hidden;
    font-size: 14px;
    line-height: 18px;
  }
  .bar [aria-pressed='true'] {
    color: var(--_accent);
  }
  .bar [aria-pressed='true'] path {
    fill: currentColor;
  }
  .pad {
    grid-area: 1 / 1;
    z-index: 1;
    display: flex;
    align-items: end;
    justify-content: space-between;
    padding: 10px 14px;
    opacity: 0.85;
    pointer-events: none;
  }
  .stick,
  .pad button {
    border-radius: 50%;
    pointer-events: auto;
    touch-action: none;
  }
  .stick {
    width: 112px;
    padding: 29px;
    border: 2px solid var(--_border);
    background: var(--_background);
  }
  .stick i {
    display: block;
    height: 50px;
    border: 1px solid transparent;
    border-radius: 50%;
    background: var(--_accent);
  }
  .buttons {
    display: grid;
    grid: 58px 58px / 58px 58px;
    gap: 6px;
  }
  .pad button {
    padding: 0;
    background: var(--_background);
    font-size: 13px;
  }
  .pad :is(.down, button:last-child) {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  @container (aspect-ratio < 1) {
    .pad {
      grid-row: 3;
      align-items: center;
      padding-top: 0;
      opacity: 1;
    }
  }
  @container (height < 340px) and (aspect-ratio > 1) {
    .play:has(.pad) .bar {
      display: none;
    }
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
    .scoreboard small {
      grid-area: 2 / 1 / 3 / 4;
      padding: 0;
      background: none;
      font-size: 12px;
      text-align: center;
    }
    .viewing {
      flex-wrap: wrap;
      column-gap: 16px;
    }
    .viewing p {
      flex-basis: 100%;
      height: 36px;
      margin-top: 6px;
      align-content: center;
      text-align: center;
    }
  }
  @keyframes sweep {
    from {
      translate: -100%;
    }
  }
`;

export const panelStyles = css`
  .sides,
  .panel {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px 24px;
    width: 100%;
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
